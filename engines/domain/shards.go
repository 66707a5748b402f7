package domain

import "slices"

// Shards is the part of all servers that one process serves. With no IDs, it is all of them.
type Shards struct {
	Count int
	IDs   []int
}

// ShardShift is how many low bits of a server's id Discord's formula for its shard leaves out.
const ShardShift = 22

// Shard returns which of count shards serves the server. The first gets all direct messages.
func (s ServerID) Shard(count int) int {
	if s.IsDirectMessage() {
		return 0
	}
	return int(int64(s) >> ShardShift % int64(count))
}

// All reports whether these are all the shards.
func (s Shards) All() bool { return len(s.IDs) == 0 || len(s.IDs) == s.Count }

// Owns reports whether one of these shards serves the server.
func (s Shards) Owns(server ServerID) bool {
	return s.All() || slices.Contains(s.IDs, server.Shard(s.Count))
}
