package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/bot/discordtest"
	"parlor/commands/wordle/tiles"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

var popularOpeners = strings.Fields(`ADIEU AUDIO STARE RAISE ARISE CRANE SLATE IRATE HOUSE TRAIN GREAT HEART STEAM AISLE LEAST DREAM
	CRATE TRACE SHARE STORE OCEAN ABOUT EARTH ROAST TEARS SOARE SALET ROATE LATER ALONE MEDIA CANOE PLANT STEAK MOUSE LEARN`)

var englishAnswers = sync.OnceValue(func() []wordle.Word { return words.Find(words.English).Dictionary().Answers() })

// tileMarks gives the mark of each of the standard tiles by its name. A blank one is Unused.
var tileMarks = sync.OnceValue(func() map[string]wordle.Mark {
	marks := map[tiles.State]wordle.Mark{tiles.Absent: wordle.Absent, tiles.Present: wordle.Present, tiles.Correct: wordle.Correct}
	byName := map[string]wordle.Mark{}
	for _, tile := range tiles.All() {
		byName[tile.Name()] = marks[tile.State]
	}
	return byName
})

// marksOn reads a board's tiles, row by row.
func marksOn(board discordtest.Message) (marks []wordle.Mark) {
	for _, emoji := range strings.Split(board.Content, "<:")[1:] {
		name, _, _ := strings.Cut(emoji, ":")
		marks = append(marks, tileMarks()[name])
	}
	return marks
}

// solver is a member who plays the daily by its buttons, knowing only the colours that they are shown.
type solver struct {
	discordtest.Player
	chance *rand.Rand
	// think is the mean pause before each action.
	think time.Duration

	moves, reviews []time.Duration
	// score is their tries or X, once they have finished.
	score    string
	finished time.Time
	err      error
}

// play starts from the Today card, if there is one, and ends with a review.
func (s *solver) play(card discordtest.Message) error {
	a, err := s.do(&s.moves, "Round 1", func() discordtest.Answer {
		if card.ID == 0 {
			return s.Command("wordle")
		}
		return s.Click(card, "Play")
	})
	if err != nil {
		return err
	}
	board, left := a.Message, englishAnswers()
	guess := left[s.chance.IntN(len(left))]
	if s.chance.IntN(2) == 0 {
		guess, _ = wordle.ParseTiles(popularOpeners[s.chance.IntN(len(popularOpeners))]) // they are all words
	}
	for try := 1; ; try++ {
		var colours wordle.Pattern
		board, colours, err = s.guess(board, try, guess)
		if err != nil {
			return err
		}
		if colours.Solved() || try == wordle.Tries {
			s.score, s.finished = "X", time.Now()
			if colours.Solved() {
				s.score = strconv.Itoa(try)
			}
			_, err = s.do(&s.reviews, "Luck", func() discordtest.Answer { return s.Click(board, "Review") })
			return err
		}
		left = fitting(left, guess, colours)
		if len(left) == 0 {
			return errors.New("no word fits the colours that were shown")
		}
		guess = left[s.chance.IntN(len(left))]
	}
}

func (s *solver) guess(board discordtest.Message, try int, word wordle.Word) (next discordtest.Message, colours wordle.Pattern, err error) {
	asked, err := s.do(&s.moves, "", func() discordtest.Answer { return s.Click(board, "Guess") })
	if err != nil {
		return next, colours, err
	}
	if asked.Kind != discordtest.Asked {
		return next, colours, fmt.Errorf("no modal, but: %s", asked.Message.Text())
	}
	a, err := s.do(&s.moves, "Wordle #", func() discordtest.Answer { return s.Submit(asked.Modal, word.String()) })
	marks := marksOn(a.Message)
	if err == nil && (len(marks) < try*wordle.Length || marks[try*wordle.Length-1] == wordle.Unused) {
		err = errors.New("the board lacks the guess's tiles")
	}
	if err != nil {
		return next, colours, err
	}
	return a.Message, wordle.Pattern(marks[(try-1)*wordle.Length:]), nil
}

// do thinks, acts, and notes the time of an answer that shows what it should.
func (s *solver) do(times *[]time.Duration, shows string, act func() discordtest.Answer) (discordtest.Answer, error) {
	time.Sleep(time.Duration((0.5 + s.chance.Float64()) * float64(s.think)))
	a := act().Completed()
	err := showing(a, shows)
	if err == nil {
		*times = append(*times, a.Took)
	}
	return a, err
}

func fitting(all []wordle.Word, guess wordle.Word, colours wordle.Pattern) (left []wordle.Word) {
	for _, word := range all {
		if wordle.Score(guess, word) == colours {
			left = append(left, word)
		}
	}
	return left
}
