package storage

import (
	"testing"
)

// RowCounts lets the package's other tests see what no query of the product would show.
func (s *Store) RowCounts(t *testing.T, where string, tables ...string) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, table := range tables {
		var count int
		if err := s.reader(t.Context()).query(`SELECT count(*) FROM ` + table + ` WHERE ` + where).into(&count); err != nil {
			t.Fatal(err)
		}
		if count > 0 {
			counts[table] = count
		}
	}
	return counts
}
