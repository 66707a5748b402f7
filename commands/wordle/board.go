package wordle

import (
	"context"
	"fmt"
	"strconv"

	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// board is what one view may see of a game.
type board struct {
	domain.Header
	mode          mode
	language      words.Code
	day           calendar.Day
	hard, unsaved bool
	race          domain.GameID

	rows []wordle.Row
	// by is the seat that made each guess.
	by       []int
	keyboard map[rune]wordle.Mark
	// locked is whether the letters are left out, because the viewer can still play this word.
	locked bool
	// revealed is the answer of a game that is over and not locked.
	revealed wordle.Word
	// list says which words of a finished game may be printed.
	list wordlist.List

	painter paint.Painter
	// inWords is whether a public board also tells each row in words.
	inWords bool
	// refused is a guess that was just refused, which the Guess button brings back.
	refused string
	// progress is set on the player's own finished daily.
	progress progress
}

func (c *command) Board(ctx context.Context, v view.View, g game) (view.Board, error) {
	b, err := c.boardFor(ctx, v, g)
	if err == nil && g.Over() && b.mode == daily && !b.locked && !v.Archived {
		b.progress, err = c.findProgress(ctx, v, g)
	}
	return b, err
}

// Boards implements table.Batcher.
func (c *command) Boards(ctx context.Context, v view.View, games []game) (boards []view.Board, err error) {
	spoils, err := c.findSpoilers(ctx, v, games...)
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		boards = append(boards, c.shownBoard(v, g, spoils(g)))
	}
	return boards, nil
}

// boardFor returns the board with its letters, unless they would spoil the viewer's own puzzle.
func (c *command) boardFor(ctx context.Context, v view.View, g game) (board, error) {
	spoils, err := c.findSpoilers(ctx, v, g)
	if err != nil {
		return board{}, err
	}
	return c.shownBoard(v, g, spoils(g)), nil
}

func (c *command) shownBoard(v view.View, g game, spoils bool) board {
	b := c.lockedBoard(v, g)
	switch {
	case !g.Over():
		b.locked, b.rows, b.keyboard = false, g.State.Rows(), g.State.Keyboard()
	case !spoils:
		b.list = todaysList(v.Scope, b.language)
		b.locked, b.rows, b.revealed = false, b.list.ShownRows(g.State.Game), g.State.Answer
	}
	return b
}

// lockedBoard returns the board with its colours alone.
func (c *command) lockedBoard(v view.View, g game) board {
	s := g.State
	b := board{
		Header: g.Header, mode: s.Mode, language: s.Language, day: s.Day, hard: s.Hard, unsaved: s.Unsaved, race: s.Race,
		by: s.By, locked: true, painter: c.painter(v, s), inWords: s.InWords && !v.Private,
	}
	for _, row := range s.Rows() {
		b.rows = append(b.rows, wordle.Row{Pattern: row.Pattern})
	}
	return b
}

func (b board) won() bool { return len(b.rows) > 0 && b.rows[len(b.rows)-1].Pattern.Solved() }

// player returns the seat that found the word or, if none did, the starter's.
func (b board) player() domain.Seat {
	if b.won() {
		return b.Seats[b.by[len(b.by)-1]]
	}
	return b.Seats[0]
}

// score gives tries as they are shared: 4/6, X/6, and a star for hard mode.
func (b board) score() string {
	tries, star := "X", ""
	if b.won() {
		tries = strconv.Itoa(len(b.rows))
	}
	if b.hard {
		star = "*"
	}
	return fmt.Sprintf("%s/%d%s", tries, wordle.Tries, star)
}
