package wordle

import "fmt"

// HardModeError names the hint that a guess leaves out.
type HardModeError struct {
	Letter   Letter
	Position int // where a green letter must stay, from 1; 0 when the letter is just missing
	Count    int // how many copies of the letter the guess needs
}

func (e HardModeError) Error() string {
	switch {
	case e.Position > 0:
		return fmt.Sprintf("letter %d must be %s", e.Position, e.Letter)
	case e.Count > 1:
		return fmt.Sprintf("guess must contain %d copies of %s", e.Count, e.Letter)
	default:
		return fmt.Sprintf("guess must contain %s", e.Letter)
	}
}

// CheckHard returns a HardModeError unless next keeps each green in place and
// has each revealed letter as often as one row revealed it. As in the original,
// a moved green is reported first, and next may reuse a grey letter or leave a
// yellow where it was.
func CheckHard(rows []Row, next Word) error {
	for _, row := range rows {
		for i, l := range row.Guess {
			if row.Pattern[i] == Correct && next[i] != l {
				return HardModeError{Letter: l, Position: i + 1, Count: revealed(rows, l)}
			}
		}
	}
	for _, row := range rows {
		for i, l := range row.Guess {
			if row.Pattern[i] != Present {
				continue
			}
			if needed := revealed(rows, l); next.count(l) < needed {
				return HardModeError{Letter: l, Count: needed}
			}
		}
	}
	return nil
}

// revealed is the most copies of a letter that any one row has coloured.
func revealed(rows []Row, letter Letter) int {
	most := 0
	for _, row := range rows {
		copies := 0
		for i, l := range row.Guess {
			if l == letter && row.Pattern[i] >= Present {
				copies++
			}
		}
		most = max(most, copies)
	}
	return most
}
