package storage

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"parlor/engines/domain"
)

// applicationKey names the Discord application in the table of the database's own facts.
const applicationKey = "application"

// ErrOtherApplication refuses a token. Under it the bot would be in none of the stored servers,
// and would take that for having been removed from them.
var ErrOtherApplication = errors.New("this database belongs to another Discord application")

// BindApplication records the application that uses the database, or fails with
// ErrOtherApplication if that is another.
func (s *Store) BindApplication(ctx context.Context, id int64) error {
	var owner int64
	// Reading first lets the bot start while the database is locked or full.
	err := s.reader(ctx).query(getMeta, applicationKey).into(&owner)
	if errors.Is(err, domain.ErrNotFound) {
		err = s.write(ctx, func(q *querier) error {
			if err := checkOldEnough(q, id); err != nil {
				return err
			}
			q.queue(addMeta, applicationKey, strconv.FormatInt(id, 10))
			return q.query(getMeta, applicationKey).into(&owner)
		})
	}
	if err == nil && owner != id {
		return otherApplication(strconv.FormatInt(owner, 10), id)
	}
	return err
}

// checkOldEnough protects a database of release 0.1.0, which recorded no application. Discord's ids
// rise with time, so an application whose id is above the newest game's has played none of them.
func checkOldEnough(q *querier, id int64) error {
	// The terminal's server has a lower id than any of Discord's.
	const onDiscord = `abs(server) > 4294967296 AND id > abs(server)`
	newest := id
	if err := q.query(`SELECT id FROM games WHERE ` + onDiscord + ` ORDER BY id DESC LIMIT 1`).intoIfAny(&newest); err != nil {
		return err
	}
	if newest < id {
		return otherApplication("its games are older than this one", id)
	}
	return nil
}

func otherApplication(owner string, id int64) error {
	return fmt.Errorf("%w (%s), and DISCORD_TOKEN is that of application %d. Use the other's token, or another DATABASE_URL. "+
		"To move over deliberately, run \"parlor adopt %[3]d\": a server that does not invite the new bot within %d days loses its data",
		ErrOtherApplication, owner, id, int(KeptAfterLeaving.Hours()/24))
}

// Adopt gives a database to an application. It neither creates nor migrates one.
func Adopt(ctx context.Context, location string, id int64) error {
	db, err := openExisting(ctx, location)
	if err != nil {
		return err
	}
	return errors.Join(querierOn(ctx, db).exec(setMeta, applicationKey, strconv.FormatInt(id, 10)), db.Close())
}
