package app_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestMalformedRequestsAreRefused(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/chess").refused("no longer works")
	alice.types("/ttt size:4").refused("no such option")
	alice.types("/wordle mode:speed").refused("one of: daily, practice, channel")
	alice.types("/wordle hard:maybe").refused("true or false")
	alice.types("/guess max:1000000001").refused("from 1 to 1000000000")
	alice.types("/wordle guess:" + strings.Repeat("a", 4000)).refused("too long")
	alice.fills(alice.types("/guess"), "Guess", strings.Repeat("1", 4000)).refused("too long")
	r := alice.typing("/ttt")
	r.Options["opponent"] = commands.Option{Type: discordgo.ApplicationCommandOptionString, Text: "bob"}
	w.serve(r).refused("takes a member")

	board := duel(alice, bob, "/ttt")
	square := board.controls()[0].ID
	alice.on(2).marks(board, 1).refused("no longer here")
	w.serve(alice.clicking(board, strings.Replace(square, "ttt", "rps", 1))).refused("no longer here")
	for _, id := range []string{"", "ttt", "ttt:move", "ttt:fly:1", "ttt:move:!", square + "z", "ranking:page", "history:open:1"} {
		w.serve(alice.clicking(board, id)).refused("no longer works")
	}
	alice.marks(board, 1).shows("[X] [2] [3]")
}

func TestEveryCommandWorksInADirectMessage(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice").inDM()
	for _, c := range w.app.Router.Definitions() {
		if a := alice.types("/" + c.Name); (a.status == commands.Refused) != c.ForManagers {
			t.Errorf("/%s: %s", c.Name, a)
		}
	}
}

func TestLimitsOnOnePlayer(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	var last answer
	for channel := range domain.ChannelID(25) {
		last = alice.in(channel + 10).types("/rps")
	}
	alice.types("/wordle").refused("25 games open")
	alice.presses(bob.types("/ttt"), "Accept").refused("25 games open")
	alice.givesUp(last)
	alice.types("/wordle").shows("Round 1")

	w.app.Router.Unlimited = false
	for _, allowed := range []int{60, 5, 5} {
		for range allowed {
			alice.types("/help").is(commands.Ephemeral)
		}
		alice.types("/help").refused("Wait a moment")
		bob.types("/help").is(commands.Ephemeral)
		w.skip(time.Second)
	}
}

func TestAPanicCostsOneApologyAndNoLock(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	board := alice.types("/rps")
	*w.chance = *rand.New(sourceFunc(func() uint64 { panic("no dice") }))
	if a := w.try(alice.clicking(board, board.button("Rock").ID)).shows("Sorry"); a.status != commands.Failed || !a.private {
		t.Errorf("got %s", a.status)
	}
	*w.chance = *rand.New(rand.NewPCG(1, 2))
	alice.presses(board, "Rock").shows("Round 2")
}

type sourceFunc func() uint64

func (f sourceFunc) Uint64() uint64 { return f() }

// overwrite replaces a game's stored state behind the App's back.
func (w *world) overwrite(board answer, state string) {
	w.t.Helper()
	g := w.gameOf(board)
	g.Revision, g.State = g.Revision+1, []byte(state)
	_, err := w.store.SaveChange(context.Background(), domain.Change{Game: g})
	w.check(err)
}

func TestOneDamagedGameStopsNoOther(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	clicked, typed, idle, sound := alice.types("/rps"), alice.types("/guess"), alice.types("/wordle guess:aahed"), bob.types("/rps move:rock")
	w.overwrite(clicked, `{"match":`)
	w.overwrite(typed, `{"max":-5}`)
	w.overwrite(idle, `[]`)
	w.restart()
	alice.presses(clicked, "Rock").refused("damaged")
	alice.types("/rps").shows("Round 1")
	alice.types("/guess").shows("between 0 and 1000")
	w.pass(24 * time.Hour)
	if w.gameOf(sound).Ending != domain.TimedOut {
		t.Error("the sound game did not expire")
	}
}

// SQLite lets a column hold anything.
func TestADamagedRowIsADamagedGame(t *testing.T) {
	t.Setenv(storagetest.PostgresVariable, "")
	w := newWorld(t)
	alice := w.member("alice")
	board := alice.types("/rps")
	alice.types("/ttt")
	db, err := sql.Open("sqlite", w.location)
	w.check(err)
	_, err = db.Exec(`UPDATE games SET revision = 'many'`)
	w.check(errors.Join(err, db.Close()))
	w.restart()
	alice.presses(board, "Rock").refused("damaged")
	w.pass(time.Hour)
	alice.types("/rps").shows("Round 1")
	if open, err := w.store.CountOpenGames(t.Context(), domain.Shards{}); open != 3 || err != nil {
		t.Errorf("%d games are kept: %v", open, err)
	}
}

// everyPage returns a message of each kind that has controls.
func everyPage(w *world) []answer {
	alice, bob, _ := w.trio()
	pages := []answer{alice.solves("daily", 2), alice.beats(bob), duel(alice, bob, "/ttt"), w.member("manager").types("/setup")}
	for _, line := range []string{"/guess", "/rps", "/wordle mode:practice", "/history word:crane", "/history", "/ranking", "/stats", "/settings", "/help"} {
		pages = append(pages, alice.types(line))
	}
	return append(pages, bob.in(2).types("/ttt"), alice.presses(pages[0], "Share"))
}

func FuzzControls(f *testing.F) {
	w := newWorld(f)
	pages := everyPage(w)
	for _, page := range pages {
		for _, control := range page.controls() {
			f.Add(control.ID, "crane", false)
		}
	}
	f.Fuzz(func(t *testing.T, id, input string, modal bool) {
		w.t = t
		r := w.member("alice").clicking(pages[0], id)
		if r.Input, r.Manager = input, true; modal {
			r.Type = commands.ModalSubmit
		}
		if w.serve(r).mode == 0 {
			t.Error("no answer")
		}
	})
}

func FuzzStoredStates(f *testing.F) {
	w := newWorld(f)
	starts := []string{
		"/guess number:0 max:1000000000", "/rps move:rock", "/ttt difficulty:perfect row:1 column:1",
		"/wordle mode:practice guess:aahed", "/wordle mode:channel",
	}
	for i, line := range starts {
		f.Add(uint8(i), string(w.gameOf(w.member("alice").types(line)).State))
		f.Add(uint8(i), "{}")
	}
	f.Fuzz(func(t *testing.T, game uint8, state string) {
		if w.t = t; !utf8.ValidString(state) || strings.Contains(state, "\x00") {
			t.Skip("PostgreSQL could not hold it")
		}
		n := w.lastID.Load()
		player, line := w.member(fmt.Sprint(n)).in(domain.ChannelID(n)), starts[int(game)%len(starts)]
		board := player.types(line)
		w.overwrite(board, state)
		player.types(line)
		w.serve(player.clicking(board, board.button("Give up").ID+":yes:"+commands.Number(player.ID)))
	})
}
