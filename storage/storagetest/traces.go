package storagetest

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"
)

// Traces lists where a database still has any of the names or ids: in the bytes of SQLite's file
// and its log, or in any column on PostgreSQL. An id must be long enough for SQLite to give it 8 bytes.
func Traces(t testing.TB, location string, names []string, ids ...int64) (found []string) {
	t.Helper()
	sought := map[string][]byte{}
	for _, name := range names {
		sought[name] = []byte(name)
	}
	for _, id := range ids {
		sought[fmt.Sprint(id)] = fmt.Append(nil, id)
		sought[fmt.Sprint(id, " in base 36")] = strconv.AppendInt(nil, id, 36)
		sought[fmt.Sprint(id, " in binary")] = binary.BigEndian.AppendUint64(nil, uint64(id))
		sought[fmt.Sprint(-id, " in binary")] = binary.BigEndian.AppendUint64(nil, uint64(-id))
	}
	read := files
	if strings.HasPrefix(location, "postgres") {
		read = tables
	}
	places, err := read(location)
	must(t, err)
	for place, content := range places {
		for what, needle := range sought {
			if bytes.Contains(content, needle) {
				found = append(found, what+" in "+place)
			}
		}
	}
	return found
}

func files(path string) (map[string][]byte, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	log, err := os.ReadFile(path + "-wal")
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return map[string][]byte{"the file": file, "the log": log}, err
}

func tables(address string) (map[string][]byte, error) {
	db, err := sql.Open("pgx", address)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var everything []byte
	err = db.QueryRow(`SELECT schema_to_xml(current_schema(), TRUE, FALSE, '')`).Scan(&everything)
	return map[string][]byte{"a table": everything}, err
}
