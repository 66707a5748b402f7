package app_test

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"

	"parlor/commands"
	"parlor/commands/wordle/tiles"
)

func (w *world) installTiles() {
	ids := map[string]string{}
	for _, tile := range tiles.All() {
		ids[tile.Name()] = "1234567890123456789"
	}
	w.tiles.Install(ids)
}

var gridEmoji = regexp.MustCompile(`<:\w+:\d+>|[⬜⬛🟨🟩🟧🔵]`)

// hasGrid fails unless the content is so many rows of emojis and nothing else.
func (a answer) hasGrid(rows int) answer {
	a.w.t.Helper()
	if gridEmoji.ReplaceAllString(a.Content, "x")+"\n" != strings.Repeat("xxxxx\n", rows) {
		a.w.t.Fatalf("the content is not %d rows of emojis alone:\n%s", rows, a.Content)
	}
	return a
}

func TestTheGridStandsAloneInTheContent(t *testing.T) {
	w := newWorld(t)
	for server := 1; server <= 2; server++ {
		alice, bob := w.member("alice").on(server), w.member("bob").on(server)
		alice.rig("en", "ABIDE")
		alice.fills(alice.types("/wordle guess:speed").hasGrid(6), "Guess", "qqqqq").hasGrid(6)
		finished := alice.types("/wordle guess:abide").hasGrid(2)
		alice.types("/wordle guess:crane").hasGrid(2).shows("already played")
		alice.presses(finished, "Review").hasGrid(2).shows("Wordle #39 · 2/6")
		alice.presses(finished, "Share").hasGrid(2)
		alice.muted = true
		alice.presses(finished, "Share").hasGrid(2).shows("only you see this")
		bob.types("/wordle mode:channel guess:aahed").hasGrid(6).shows("**AAHED** · bob")
		w.installTiles()
	}
}

func TestARefusedWordIsExplainedOnTheBoardAndComesBack(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.rig("en", "ABIDE")
	board := alice.types("/wordle guess:speed")
	empty := alice.presses(board, "Guess").modal
	if !strings.Contains(empty.Text, "⬛⬛🟨⬛🟨 **SPEED**") || !strings.Contains(empty.Text, "Elsewhere: **D E**") {
		t.Errorf("the modal's clues are:\n%s", empty.Text)
	}
	stored, ids := w.gameOf(board).Revision, map[string]bool{empty.ID: true}
	for _, entry := range []string{"qqqqq", "Speed", "a:b:c", "<@1>", strings.Repeat("😀", 12)} {
		board = alice.fills(board, "Guess", entry).is(commands.Update).shows("⚠️", "Round 2").hides("<@")
		modal := alice.presses(board, "Guess").modal
		if modal.Value != entry || ids[modal.ID] {
			t.Errorf("%q came back as %q in modal %s", entry, modal.Value, modal.ID)
		}
		ids[modal.ID] = true
	}
	if w.gameOf(board).Revision != stored {
		t.Error("a refused word was stored")
	}
	isEmpty := func(a answer) {
		t.Helper()
		if value := a.is(commands.ShowModal).modal.Value; value != "" {
			t.Errorf("the modal holds %q", value)
		}
	}
	tooLong := alice.fills(board, "Guess", strings.Repeat("😀", 100))
	isEmpty(alice.presses(tooLong, "Guess"))
	isEmpty(w.serve(alice.clicking(board, tooLong.button("Guess").ID+":1:"+base64.RawURLEncoding.EncodeToString([]byte("\xff")))))
	alice.types("/wordle guess:aahed")
	isEmpty(alice.presses(board, "Guess"))
}

func TestAWordRefusedOnAPublicBoardStaysPrivate(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := alice.types("/wordle mode:channel")
	refusal := bob.fills(board, "Guess", "qqqqq").is(commands.Ephemeral).shows("not in the English")
	board.now().hides("qqqqq")
	if value := bob.presses(refusal, "Guess").modal.Value; value != "qqqqq" {
		t.Errorf("the modal holds %q", value)
	}
	bob.fills(refusal, "Guess", w.secret(board)).shows("[Post a channel game]")
	w.pass(commands.AnswerLimit)
	board.now().shows("**bob** found")
}

func TestBoardsInWords(t *testing.T) {
	w := newWorld(t)
	w.installTiles()
	alice, bob, _ := w.trio()
	alice.rig("en", "ABIDE")
	alice.types("/settings colors:text")
	const row = "**SPEED**: S absent, P absent, E elsewhere, E absent, D elsewhere"
	board := alice.types("/wordle guess:speed").shows(row, "Elsewhere: **D E**")
	clues := alice.presses(board, "Guess").modal.Text
	finished := alice.types("/wordle guess:abide").shows(row)
	for _, screen := range []string{board.String(), clues, finished.String(), alice.presses(finished, "Review").Content} {
		if gridEmoji.MatchString(screen) || !strings.Contains(screen, row) {
			t.Errorf("not in words:\n%s", screen)
		}
	}
	alice.presses(finished, "Share").hasGrid(2).shows("absent, absent, elsewhere, absent, elsewhere").hides("SPEED", "<:")
	bob.types("/wordle mode:channel guess:aahed").shows("<:")
	alice.types("/wordle mode:channel").hasGrid(6).shows("**AAHED**: A ").hides("<:")
}

func TestOnlyTheFirstBoardOffersTheStyles(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("en", "ABIDE")
	alice.picks(alice.types("/wordle guess:speed"), "colorblind").is(commands.Update).
		shows("⬛⬛🔵⬛🔵", "🟧 in place · 🔵 elsewhere").hides("screen reader")
	alice.types("/help game:wordle").shows("🟧 is a letter in its place").hides("🟨")
	bob.types("/wordle").shows("screen reader")
	bob.types("/wordle guess:abide")
	bob.types("/wordle mode:practice").hides("screen reader")
}

func TestTheLanguageAndHardModeNeedNoTyping(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.picks(alice.types("/wordle").shows("|English", "|Català"), "ca").is(commands.Update).shows("Wordle #39 · Catalan")
	board := alice.types("/wordle mode:channel")
	bob.picks(board, "en").refused("who started")
	alice.presses(alice.picks(board, "en"), "Hard mode: off").is(commands.Update).shows("Channel · English · Hard mode")
}
