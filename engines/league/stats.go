package league

import "parlor/engines/domain"

// Tally is a player's score in one kind of game, against one rival or with one number of tries.
type Tally struct {
	Rival domain.UserID
	// Name is the rival's, and empty unless that is a member.
	Name string
	// Tries is 0 for games that were not won.
	Tries int
	domain.Score
}

// TallyOf returns what one of a record's results adds to the player's statistics, if it counts there.
func TallyOf(record *domain.Record, result domain.Result) (tally Tally, counts bool) {
	tally = Tally{Rival: result.Rival, Score: result.Outcome.Score()}
	if result.Outcome == domain.Won {
		tally.Tries = record.Tries
	}
	return tally, !record.HistoryOnly && tally.Played() > 0
}

// Stats is how a player has done in one kind of game.
type Stats struct {
	domain.Score
	Streak Streak
	// WinsByTries counts the games won with each number of tries.
	WinsByTries map[int]int
}

// Add counts a tally's games.
func (s *Stats) Add(t Tally) {
	s.Won += t.Won
	s.Lost += t.Lost
	s.Drawn += t.Drawn
	if s.WinsByTries == nil {
		s.WinsByTries = map[int]int{}
	}
	s.WinsByTries[t.Tries] += t.Won
}
