package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"modernc.org/sqlite"
)

const (
	ownerOnlyFile   = 0o600
	ownerOnlyFolder = 0o700

	// The byte at journalOffset of SQLite's header is walJournal in a file that uses a log.
	journalOffset = 18
	walJournal    = 2
)

var (
	errMoved       = errors.New("was removed or replaced while Parlor ran, so nothing more is saved: put it back, or restart Parlor")
	errOverwritten = errors.New("was overwritten while Parlor ran, so nothing more is saved: stop Parlor, then restore the backup again")
)

// identity is the file that a path should name.
type identity struct {
	path string
	file os.FileInfo
}

// sqliteFile is the file that a path named at the start. SQLite would go on writing to it after
// the path has come to name another file, or none.
type sqliteFile struct {
	driver.Connector
	path string
	// handle stays open, since closing any descriptor of a file drops the process's locks on it.
	handle *os.File
	// known is the file, then its -wal and -shm files. It is nil until the file uses a log.
	known atomic.Pointer[[]identity]
}

// openFile opens the file at an absolute path, which it creates if need be.
func openFile(path string) (*sqliteFile, error) {
	// Look at the log before the file, since another process may be creating them in the other order.
	log, err := os.Stat(path + "-wal")
	hasLog := err == nil && log.Size() > 0
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return nil, errFolder(path)
	case errors.Is(err, os.ErrNotExist) && hasLog:
		return nil, fmt.Errorf("%s is missing, but its latest moves are in %[1]s-wal: put it back, or remove that too to start afresh", path)
	}
	if err := createPrivately(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	connector, err := sqlite.NewConnector(sqliteAddress(path))
	if err != nil {
		return nil, err
	}
	handle, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return &sqliteFile{Connector: connector, path: path, handle: handle}, nil
}

func errFolder(path string) error {
	return fmt.Errorf("%s is a folder, and the database is a file (Docker makes a folder when it mounts a file that is missing)", path)
}

// createPrivately makes a new empty file, whose permissions SQLite copies to its other files.
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), ownerOnlyFolder); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, ownerOnlyFile)
	if err != nil {
		return err
	}
	return file.Close()
}

// Connect refuses a file that has been replaced, to which SQLite would apply the old one's log.
func (f *sqliteFile) Connect(ctx context.Context) (driver.Conn, error) {
	if err := f.verify(); err != nil {
		return nil, err
	}
	return f.Connector.Connect(ctx)
}

func (f *sqliteFile) newPool() *sql.DB { return sql.OpenDB(f) }

// rememberLog notes the file and those beside it, which last while the reader's connection is open.
func (f *sqliteFile) rememberLog(reader *querier) error {
	// A connection opens the log, or creates it, at its first read.
	if err := reader.exec(`SELECT count(*) FROM sqlite_schema`); err != nil {
		return err
	}
	info, err := f.handle.Stat()
	if err != nil {
		return err
	}
	// SQLite keeps the other files beside a link's target.
	target, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	known := []identity{{f.path, info}}
	for _, path := range []string{target + "-wal", target + "-shm"} {
		beside, err := os.Stat(path)
		if err != nil {
			return err
		}
		known = append(known, identity{path, beside})
	}
	f.known.Store(&known)
	return nil
}

func (f *sqliteFile) forgetLog() {
	fileAlone := (*f.known.Load())[:1]
	f.known.Store(&fileAlone)
}

func (f *sqliteFile) knowsLog() bool { return len(*f.known.Load()) > 1 }

// verify fails unless a restart would find what is written now.
func (f *sqliteFile) verify() error {
	known := f.known.Load()
	if known == nil {
		return nil
	}
	// A backup that is copied over the file keeps its identity, but has no log.
	var journal [1]byte
	if _, err := f.handle.ReadAt(journal[:], journalOffset); err != nil || journal[0] != walJournal {
		return fmt.Errorf("%s %w", f.path, errOverwritten)
	}
	// Windows lets nobody remove or replace a file that SQLite has open.
	if runtime.GOOS == "windows" {
		return nil
	}
	for _, was := range *known {
		is, err := os.Stat(was.path)
		if errors.Is(err, os.ErrNotExist) || err == nil && !os.SameFile(was.file, is) {
			return fmt.Errorf("%s %w", was.path, errMoved)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
