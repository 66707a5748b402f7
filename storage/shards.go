package storage

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/engines/domain"
)

// inShards is an SQL condition that a server column belongs to these shards: domain.Shards.Owns in SQL.
func inShards(s domain.Shards, column string) string {
	if s.All() {
		return "TRUE"
	}
	ids := make([]string, len(s.IDs))
	for i, id := range s.IDs {
		ids[i] = strconv.Itoa(id)
	}
	return fmt.Sprintf("(CASE WHEN %[1]s < 0 THEN 0 ELSE (%[1]s >> %[4]d) %% %[2]d END) IN (%[3]s)",
		column, s.Count, strings.Join(ids, ","), domain.ShardShift)
}
