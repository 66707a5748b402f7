package storage

import (
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// writeConn is the one connection that writes. It connects when it is first needed.
type writeConn struct {
	file    *sqliteFile
	readers *readPool

	db         *sql.DB
	conn       *sql.Conn
	statements *prepared
}

// begin opens a transaction.
func (c *writeConn) begin() (*querier, error) {
	q, err := c.tryBegin()
	if primaryCode(err) == sqlite3.SQLITE_READONLY {
		// A process's connections share the log's index, which stays read-only until all have closed.
		// The last of them to close may remove the log.
		c.file.forgetLog()
		c.disconnect()
		c.readers.drain()
		q, err = c.tryBegin()
	}
	if err != nil || c.file.knowsLog() {
		return q, err
	}
	return q, c.file.rememberLog(querierOn(q.ctx, c.readers.db))
}

func (c *writeConn) tryBegin() (*querier, error) {
	q, err := c.connect()
	if err != nil {
		return q, err
	}
	return q, q.exec(`BEGIN IMMEDIATE`)
}

func (c *writeConn) connect() (*querier, error) {
	if err := c.checkFile(); err != nil {
		return nil, err
	}
	ctx := context.Background()
	if c.conn == nil {
		db := c.file.newPool()
		conn, err := db.Conn(ctx)
		if err != nil {
			return nil, errors.Join(err, db.Close())
		}
		c.db, c.conn, c.statements = db, conn, &prepared{source: conn}
	}
	return querierOn(ctx, c.statements), nil
}

// checkFile fails if the path no longer names the file. It then empties the log into the file,
// so that one which was moved is whole, and a restart cannot apply the log to its replacement.
func (c *writeConn) checkFile() error {
	err := c.file.verify()
	if errors.Is(err, errMoved) {
		// The next write, or closing, tries again.
		_, _ = c.readers.db.Exec(truncateLog)
	}
	return err
}

func (c *writeConn) disconnect() {
	if c.conn == nil {
		return
	}
	c.statements.close()
	// Every commit was synced, so a failure to close loses nothing.
	_ = c.conn.Close()
	_ = c.db.Close()
	c.conn = nil
}
