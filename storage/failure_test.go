package storage_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func TestAMistakeInAQueryIsNoOutage(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	for query, args := range map[string][]any{
		`SELEKT 1`:                             nil,
		`SELECT missing FROM games`:            nil,
		`SELECT id FROM missing`:               nil,
		`SELECT id FROM games WHERE id = $1`:   nil,
		`SELECT id FROM servers WHERE id = $1`: {struct{}{}},
		`INSERT INTO parlor (name, value) VALUES ('key', '') RETURNING name`: nil,
		`INSERT INTO parlor (name, value) VALUES ('new', $1) RETURNING name`: {nil},
	} {
		for _, err := range []error{store.ExecForTest(t.Context(), query, args...), store.ReadForTest(t.Context(), func() {}, query, args...)} {
			if err == nil || errors.Is(err, domain.ErrUnavailable) || !strings.Contains(err.Error(), "a bug") {
				t.Errorf("%s: got %v", query, err)
			}
		}
	}
}

func TestAPanicInAWriteFailsThatWriteAlone(t *testing.T) {
	store := storagetest.Open(t, storagetest.SQLite(t))
	errs := sideBySide(20, func(i int) error {
		if i%2 == 0 {
			return store.PanicForTest(t.Context(), `INSERT INTO servers (id, league) VALUES (1, 1) RETURNING id`)
		}
		return store.Check(t.Context())
	})
	for i, err := range errs {
		if (err != nil) != (i%2 == 0) || errors.Is(err, domain.ErrUnavailable) {
			t.Errorf("write %d: %v", i, err)
		}
	}
	if left := store.RowCounts(t, "TRUE", "servers"); len(left) > 0 {
		t.Errorf("the panic left %v", left)
	}
}

// blockReads keeps some reads unfinished until release is called.
func blockReads(t *testing.T, store *storage.Store, count int) (release func()) {
	var begun, ended sync.WaitGroup
	released := make(chan struct{})
	begun.Add(count)
	for range count {
		ended.Go(func() {
			block := func() {
				begun.Done()
				<-released
			}
			if err := store.ReadForTest(t.Context(), block, `SELECT value FROM parlor WHERE name = 'key'`); err != nil {
				t.Error(err)
			}
		})
	}
	begun.Wait()
	return func() {
		close(released)
		ended.Wait()
	}
}

func TestAReadThatWaitsForAConnectionKeepsItsDeadline(t *testing.T) {
	store := storagetest.Open(t, storagetest.SQLite(t))
	release := sync.OnceFunc(blockReads(t, store, 4))
	defer time.AfterFunc(10*time.Second, release).Stop()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := store.FindGame(ctx, 1); !errors.Is(err, context.DeadlineExceeded) || !errors.Is(err, domain.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
	release()
	if _, err := store.FindGame(t.Context(), 1); !errors.Is(err, domain.ErrNotFound) {
		t.Errorf("then got %v", err)
	}
}
