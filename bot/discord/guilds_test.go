package discord

import (
	"database/sql"
	"fmt"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestRemovalsAreNotedAndOutagesAreNot(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	d := newDiscord(t, dt.Options{Shards: 2})
	b := newBot(t, d, storagetest.Open(t, file))
	for n := 1; n <= 4; n++ {
		equal(t, "adding a server", b.setup.Store.ChangeServer(t.Context(), domain.ServerID(dt.ServerID(n)), domain.ServerChange{}, time.Now()), nil)
	}
	db, err := sql.Open("sqlite", file)
	equal(t, "opening", err, nil)
	defer db.Close()
	awaitLeft := func(want string) {
		t.Helper()
		dt.Await(t, "the servers left to be "+want, func() bool {
			var left string
			query := fmt.Sprintf(`SELECT group_concat(((id - %d) >> 22) ORDER BY id) FROM servers WHERE left_at > 0`, dt.ServerID(0))
			return db.QueryRow(query).Scan(&left) == nil && left == want
		})
	}

	d.Kick(1) // while the bot is not running
	b.start().ready()
	awaitLeft("1")
	d.Outage(2)
	d.Kick(4)
	awaitLeft("1,4")
	d.Invite(1)
	awaitLeft("4")
}
