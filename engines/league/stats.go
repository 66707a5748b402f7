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

// Stats is how a player has done in one kind of game.
type Stats struct {
	domain.Score
	Streak Streak
	// WinsByTries counts the games won with each number of tries.
	WinsByTries map[int]int
}
