package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/wordle/tiles"
)

// wrongWords are accepted in English, and are never the answer.
var wrongWords = []string{"aahed", "soare", "roate", "vlogs", "maths", "comms"}

// solves wins an English game with the given number of tries.
func (m member) solves(mode string, tries int) answer {
	m.w.t.Helper()
	command := "/wordle language:en mode:" + mode
	secret := m.w.secret(m.types(command))
	for _, word := range wrongWords[:tries-1] {
		m.types(command + " guess:" + word).shows("Round")
	}
	return m.types(command + " guess:" + secret).shows("Congratulations")
}

func TestWordleBoard(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("en", "THOSE")
	board := alice.types("/wordle").is(commands.Ephemeral).shows("Wordle #39", "⬜⬜⬜⬜⬜", "Round 1 of 6 · 6 tries left")
	first := alice.presses(board, "Guess").modal.ID
	board = alice.fills(board, "Guess", " Geese ").is(commands.Update).shows("⬛⬛⬛🟩🟩", "**GEESE**", "In place: **E S**", "Not in the word: G")
	if alice.presses(board, "Guess").modal.ID == first {
		t.Error("two guesses share a modal")
	}
	for entry, reason := range map[string]string{"cat": "five letters", "cr4ne": "only letters", "qqqqq": "not in the English", "GEESE": "already tried"} {
		alice.types("/wordle guess:" + entry).refused(reason)
	}
	bob.presses(board, "Guess").refused("isn't your game")
	alice.in(2).types("/wordle guess:those").shows("Congratulations", "in 2 tries", "Streak: **1**", "Next word", "[Share] [Practice]")
	alice.types("/wordle").shows("Congratulations")
	alice.types("/wordle mode:daily guess:crane").refused("already played")

	for _, word := range wrongWords {
		board = bob.types("/wordle guess:" + word)
	}
	board.shows("The word was **THOSE**")
	bob.presses(board, "Review").shows("Skill", "Luck", "best:", "1 of 1 solved it")
}

func TestCatalanAsPeopleTypeIt(t *testing.T) {
	w := newWorld(t)
	w.member("alice").rig("ca", "MAGIC")
	for i, typed := range []string{"magic", "MÀGIC", "ma\u0300gic"} {
		player := w.member(fmt.Sprint("player", i))
		player.types("/wordle language:ca hard:true guess:màgia")
		board := player.types("/wordle guess:" + typed).shows("Congratulations! **MÀGIC**")
		if url := board.button("Meaning").URL; url != "https://ca.wiktionary.org/wiki/m%C3%A0gic#Catal%C3%A0" {
			t.Errorf("the meaning is at %s", url)
		}
	}
	alice := w.member("alice").on(2)
	alice.rig("ca", "PLAÇA")
	alice.types("/wordle language:ca guess:placa").shows("🟩🟩🟩⬛🟩")
	alice.types("/wordle guess:plac\u0327a").shows("Congratulations")
	alice.types("/history word:Plaça").shows("PLAÇA")
}

func TestHardMode(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.rig("en", "CYNIC")
	untouched := alice.presses(alice.types("/wordle"), "Hard mode: off").shows("Hard mode: on")
	alice.types("/wordle guess:occur")
	alice.types("/wordle guess:chain").refused("contain **C** 2 times")
	alice.types("/wordle hard:false").refused("can't be changed")
	alice.presses(untouched, "Hard mode: on").is(commands.Update).shows("OCCUR", "Hard mode")
	alice.types("/wordle guess:civic").shows("Round 3")
	alice.types("/wordle guess:occur").refused("already tried")
	alice.types("/wordle guess:tonic").refused("letter 1 must be **C**")
	alice.presses(alice.types("/wordle guess:cynic"), "Share").shows("Wordle #39 · 3/6*")
	alice.types("/wordle mode:practice").shows("Hard mode: on")
	alice.types("/wordle mode:channel").shows("Hard mode: off")
}

func TestTheWordlesLanguageIsRememberedAndDefaultsToTheInterfaces(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/wordle language:ca mode:practice guess:porta")
	alice.types("/wordle").shows("Wordle #39 · Catalan")
	alice.types("/wordle language:en mode:practice").refused("another language")
	bob.types("/settings language:ca")
	bob.types("/wordle").shows("Wordle #39 · Català")
	carol.picks(carol.types("/wordle mode:practice"), "ca").is(commands.Update).shows("Practice · Catalan")
	carol.on(2).types("/wordle").shows("Wordle #39 · Catalan")
}

func TestOffTheRecord(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/wordle mode:daily save:false").refused("always recorded")
	board := alice.types("/wordle save:false guess:aahed").shows("Practice", "Off the record")
	secret := w.secret(board)
	alice.types("/wordle mode:practice save:true").refused("before the first guess")
	board = alice.types("/wordle guess:" + secret)
	alice.presses(board, "Review").shows("Skill")
	alice.types("/history").shows("No finished games")
	alice.presses(alice.types("/privacy"), "Export").hides(secret)
	w.pass(24 * time.Hour)
	alice.presses(board, "Review").refused("no longer here")
	alice.presses(board, "Play again").shows("Off the record")

	bob.types("/wordle mode:practice guess:aahed")
	bob.types("/wordle save:false").refused("before the first guess")
}

func TestAChannelSolvesOneBoard(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := alice.types("/wordle mode:channel").is(commands.Public)
	var guesses []commands.Request
	for _, word := range wrongWords[:4] {
		guesses = append(guesses, w.member(word+"-fan").filling(board, "Guess", word))
	}
	for i, a := range w.together(guesses...) {
		a.shows(strings.ToUpper(wrongWords[i]))
	}
	bob.presses(board, "Give up").refused("Only the player who started")
	bob.fills(board, "Guess", w.secret(board)).shows("**bob** found", "in 5 tries")
	alice.types("/history mode:channel result:won").shows("**bob**")
	alice.types("/ranking").shows("Nobody has won")

	for _, word := range wrongWords {
		board = alice.types("/wordle mode:channel guess:" + word)
	}
	board.shows("The word was")
	alice.types("/stats").shows("No finished games")
}

func TestTilesAndTheColorBlindStyle(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("en", "ABIDE")
	bob.types("/settings colors:colorblind")
	alice.types("/wordle guess:speed").shows("⬛⬛🟨⬛🟨")
	bob.types("/wordle guess:aside").shows("🟧⬛🟧🟧🟧")

	w.installTiles()
	tile := func(letter rune, state tiles.State) string {
		return w.tiles.Markup()[tiles.Tile{Letter: letter, State: state}]
	}
	alice.types("/wordle").shows(tile('E', tiles.Present)+tile('E', tiles.Absent), tile('Q', tiles.Unused), tile(0, tiles.Blank)).hides("⬛")
	bob.types("/wordle").shows(tile('A', tiles.CorrectShaped))
	alice.types("/wordle language:ca").shows(tile('Ç', tiles.Unused))
	bob.presses(bob.types("/wordle guess:abide"), "Share").shows("🟧⬛🟧🟧🟧").hides("<:")
}
