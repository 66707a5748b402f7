package storage

import (
	"context"
	"errors"
	"strconv"
)

// BindApplication records the Discord application that the database belongs to, and refuses any other.
func (s *Store) BindApplication(ctx context.Context, id int64) error {
	return s.write(ctx, func(q session) error {
		err := q.exec(`INSERT INTO parlor (name, value) VALUES ('application', $1) ON CONFLICT DO NOTHING`, strconv.FormatInt(id, 10))
		if err != nil {
			return err
		}
		var bound int64
		if err := q.query(getMeta, "application").into(&bound); err != nil || bound == id {
			return err
		}
		return errors.New("this database belongs to another Discord application")
	})
}
