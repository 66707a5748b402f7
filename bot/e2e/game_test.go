package e2e_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/bot/discordtest"
	"parlor/engines/domain"
	"parlor/storage"
)

const (
	apology = "I can't use my database right now"
	// exitTimeout is how long a player keeps trying one move.
	exitTimeout = 30 * time.Second
)

// repeated are the refusals of a move that was made before.
var repeated = []string{"already thrown", "already tried", "already over", "moved on", "not your turn", "no game here"}

// game is a script as two players play it. They play no other, so all their results are its own.
type game struct {
	script
	w       *world
	players [2]player
	board   discordtest.Message
	// left are the moves still to make, and ending is what the last board shows.
	left   []move
	ending string
	// persistent players try again when they get no answer or an apology.
	persistent bool
}

func (w *world) newGame(s script) *game {
	n := int(w.dealt.Add(1))
	server := 1 + n%4
	const firstPlayer = 100_000
	return &game{script: s, w: w, players: [2]player{w.Player(firstPlayer+2*n).In(server, n), w.Player(firstPlayer+2*n+1).In(server, n)}}
}

// newGames plays each script up to its last move.
func (w *world) newGames(scripts []script) (games []*game) {
	w.t.Helper()
	for _, s := range scripts {
		g := w.newGame(s)
		check(w.t, g.playUntil(1))
		games = append(games, g)
	}
	return games
}

func (g *game) types(p player, options with) func() answer {
	return func() answer { return p.Command(g.command, options) }
}

func (g *game) presses(p player, button string) func() answer {
	return func() answer { return p.Click(g.board, button) }
}

// fills opens the modal once, and sends that one however often it is called.
func (g *game) fills(text string) func() answer {
	var asked answer
	return func() answer {
		if asked.Kind != discordtest.Asked {
			asked = g.players[0].Click(g.board, "Guess")
			if asked.Kind != discordtest.Asked {
				return asked
			}
		}
		return g.players[0].Submit(asked.Modal, text)
	}
}

// playUntil plays until so many moves are left.
func (g *game) playUntil(left int) (err error) {
	if g.board.ID == 0 {
		if err := g.make(g.opening(g)); err != nil {
			return err
		}
		g.left, err = g.moves(g)
		if err != nil {
			return err
		}
		g.ending = g.left[len(g.left)-1].shows
	}
	for ; len(g.left) > left; g.left = g.left[1:] {
		if err := g.make(g.left[0]); err != nil {
			return err
		}
	}
	return nil
}

// make plays a move. Every board follows from all the moves before it, so one that was lost or
// played twice shows here, or else in the audit.
func (g *game) make(m move) error {
	// Of two processes, only one answers a typed move. Both answer a click.
	a, unsure := m.act(), g.w.overlapping && !g.typed
	for began := time.Now(); g.persistent && failed(a) && time.Since(began) < exitTimeout; a = m.act() {
		unsure = unsure || !errors.Is(a.Err, discordtest.ErrOffline)
		time.Sleep(10 * time.Millisecond)
	}
	if unsure && slices.ContainsFunc(repeated, func(refusal string) bool { return shows(a, refusal) == nil }) {
		return nil
	}
	if err := shows(a, m.shows); err != nil {
		return fmt.Errorf("/%s of player %d, %d moves from the end: %w", g.command, g.players[0].Number, len(g.left), err)
	}
	g.board = a.Message
	g.w.seen.Add(1)
	return nil
}

func failed(a answer) bool {
	return errors.Is(a.Err, discordtest.ErrNoAnswer) || errors.Is(a.Err, discordtest.ErrOffline) || shows(a, apology) == nil
}

type secret struct {
	Secret int
	Answer string
}

// peeking keeps to one peek at a time. Closing a store drops all this process's locks on its file,
// and another peek could then delete the log under a bot that is starting.
var peeking sync.Mutex

// secret peeks at the stored game. It leaves no connection open, which would spare a restarted bot
// SQLite's recovery.
func (g *game) secret() (s secret, err error) {
	id, err := strconv.ParseInt(strings.Split(g.board.Controls()[0].ID, ":")[2], 36, 64)
	if err != nil {
		return s, err
	}
	peek := func() error {
		peeking.Lock()
		defer peeking.Unlock()
		store, err := storage.Open(g.w.t.Context(), g.w.location)
		if err != nil {
			return err
		}
		defer store.Close()
		stored, err := store.FindGame(g.w.t.Context(), domain.GameID(id))
		if err != nil {
			return fmt.Errorf("the game behind a board: %w", err)
		}
		return json.Unmarshal(stored.State, &s)
	}
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if err := peek(); !errors.Is(err, domain.ErrUnavailable) || time.Since(began) > exitTimeout {
			return s, err
		}
	}
}
