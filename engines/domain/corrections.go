package domain

import "parlor/engines/calendar"

// Correction is a server's own change to Wordle's dictionaries, and its stored form.
type Correction struct {
	// Word is as it was typed, since each language has its own way to turn that into tiles.
	Word string `json:"word"`
	// BlockedFrom is the first day of a block. It is 0 for a word that is allowed.
	BlockedFrom calendar.Day `json:"blocked_from,omitempty"`
}

// IsBlock reports whether the word is blocked, now or from a day to come, rather than allowed.
func (c Correction) IsBlock() bool { return c.BlockedFrom != 0 }
