package storage_test

import (
	"slices"
	"testing"
	"time"

	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestTheDatabaseAndTheDomainAgreeOnAServersShard(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	shardOf := map[domain.ServerID]int{1<<22 - 1: 0, 1 << 22: 1, 5<<22 + 7: 2, 3 << 60: 0, domain.DirectMessage(1 << 22): 0}
	var id domain.GameID
	for server := range shardOf {
		id++
		game := newGame(id, domain.UserID(id))
		game.Game.Server = server
		_, err := store.SaveChange(t.Context(), game)
		must(t, err)
	}
	for shard := range 3 {
		shards := domain.Shards{Count: 3, IDs: []int{shard}}
		due, err := store.ListDueGames(t.Context(), shards, time.Now(), domain.DueGame{}, 10)
		must(t, err)
		for server, want := range shardOf {
			listed := slices.ContainsFunc(due, func(g domain.DueGame) bool { return g.Server == server })
			if listed != (shard == want) || shards.Owns(server) != listed {
				t.Errorf("server %d on shard %d: listed %t, owned %t", server, shard, listed, shards.Owns(server))
			}
		}
	}
}
