package league

import "slices"

// LongestMilestone is the longest streak that is marked.
const LongestMilestone = 365

// LongStreak is the shortest streak that is marked, and whose end is told.
const LongStreak = 7

// IsMilestone reports whether a streak of so many days is marked.
func IsMilestone(days int) bool {
	return slices.Contains([]int{LongStreak, 30, 100, LongestMilestone}, days)
}

// Milestone is a player's streak on the day that it reached a marked length.
type Milestone struct {
	Name string
	Days int
}
