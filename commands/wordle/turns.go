package wordle

import (
	"time"

	"parlor/commands"
	"parlor/commands/text"
)

// guessGap is how long a member's guess on a channel's board leaves the next one to others.
const guessGap = time.Minute

var othersFirst = text.New("wordle.others_first",
	"The last guess was yours. You can guess again {when}, or as soon as someone else has.")

// mayGuess keeps one member from using up a channel's tries. Its starter, in seat 0, is free to.
func (s state) mayGuess(seat int, now time.Time) error {
	from := s.GuessedAt.time().Add(guessGap)
	if seat != 0 && s.begun() && s.By[len(s.By)-1] == seat && now.Before(from) {
		return commands.Refuse(othersFirst, commands.Relative(from))
	}
	return nil
}
