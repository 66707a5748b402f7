package storage

import (
	"fmt"
	"strconv"
	"strings"
)

// Shards is the part of all servers that one process serves. With no IDs, it is all of them.
type Shards struct {
	Count int
	IDs   []int
}

// owns is an SQL condition that a server column belongs to these shards, by Discord's formula.
func (s Shards) owns(column string) string {
	if len(s.IDs) == 0 || len(s.IDs) == s.Count {
		return "TRUE"
	}
	ids := make([]string, len(s.IDs))
	for i, id := range s.IDs {
		ids[i] = strconv.Itoa(id)
	}
	return fmt.Sprintf("(CASE WHEN %[1]s < 0 THEN 0 ELSE (%[1]s >> 22) %% %[2]d END) IN (%[3]s)",
		column, s.Count, strings.Join(ids, ","))
}
