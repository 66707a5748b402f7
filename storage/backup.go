package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// Backup writes a consistent copy of a database, which may be in use, to a new SQLite file that
// only its owner can read. The file takes its name only once it is whole.
func Backup(ctx context.Context, location, file string) error {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already, and a backup never overwrites", file)
	}
	source, err := openExisting(ctx, location)
	if err != nil {
		return err
	}
	defer source.Close()

	if err := os.MkdirAll(filepath.Dir(file), ownerOnlyFolder); err != nil {
		return err
	}
	// The partial file gets a folder, so that SQLite's journals are removed with it.
	scratch, err := os.MkdirTemp(filepath.Dir(file), filepath.Base(file)+".*.partial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	partial, err := os.CreateTemp(scratch, "")
	if err != nil {
		return err
	}
	stopSyncing := keepSyncing(partial)
	if isPostgres(location) {
		err = Copy(ctx, location, partial.Name(), func(Progress) {})
	} else {
		err = vacuumInto(querierOn(ctx, source), partial.Name())
	}
	if err := errors.Join(err, stopSyncing(), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	// Creating the file first keeps the rename from replacing a file that has appeared meanwhile.
	if err := createPrivately(file); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), file); err != nil {
		return errors.Join(err, os.Remove(file))
	}
	return nil
}

// keepSyncing sends a file to disk a little at a time. One sync at the end would make the bot's own
// syncs, and so its moves, wait behind the whole copy: see BenchmarkBeside/backup.
func keepSyncing(file *os.File) (stop func() error) {
	stopping := make(chan struct{})
	var syncing errgroup.Group
	syncing.Go(func() error {
		for {
			select {
			case <-stopping:
				return nil
			case <-time.After(5 * time.Millisecond):
			}
			if err := file.Sync(); err != nil {
				return err
			}
		}
	})
	return func() error {
		close(stopping)
		return syncing.Wait()
	}
}

func vacuumInto(q *querier, path string) error {
	// A relative name that begins with "file:" would be read as a URL.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return q.exec(`VACUUM INTO $1`, absolute)
}
