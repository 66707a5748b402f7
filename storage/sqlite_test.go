package storage

import (
	"path/filepath"
	"testing"
)

// SQLite ignores a misspelt pragma without a word.
func TestTheWritersPragmasHold(t *testing.T) {
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "parlor.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "busy_timeout": "1500",
	} {
		var got string
		if err := store.write(t.Context(), func(q *querier) error { return q.query("PRAGMA " + pragma).into(&got) }); err != nil || got != want {
			t.Errorf("%s is %s, want %s: %v", pragma, got, want, err)
		}
	}
}
