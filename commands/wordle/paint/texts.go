package paint

import (
	"parlor/commands/text"
	"parlor/engines/wordle"
)

var (
	markNames = map[wordle.Mark]text.Text{
		wordle.Correct: text.New("wordle.mark_correct", "in place"),
		wordle.Present: text.New("wordle.mark_present", "elsewhere"),
		wordle.Absent:  text.New("wordle.mark_absent", "absent"),
	}
	usedHeading  = text.New("wordle.used_heading", "Used letters")
	letterGroups = map[wordle.Mark]text.Text{
		wordle.Correct: text.New("wordle.letter_groups_correct", "In place: **{letters}**"),
		wordle.Present: text.New("wordle.letter_groups_present", "Elsewhere: **{letters}**"),
		wordle.Absent:  text.New("wordle.letter_groups_absent", "Not in the word: {letters}"),
	}
)
