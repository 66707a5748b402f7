package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// alternate has two players mark squares in turn.
func alternate(board answer, first, second member, squares ...int) answer {
	board.w.t.Helper()
	for i, square := range squares {
		board = [...]member{first, second}[i%2].marks(board, square).is(commands.Update)
	}
	return board
}

func TestTicTacToeFromChallengeToRematch(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	challenge := alice.types("/ttt opponent:bob").is(commands.Public).shows(commands.Mention(bob.ID))
	again := alice.types("/ttt opponent:bob").shows("Accept")
	board := bob.presses(challenge, "Accept").shows(commands.Mention(alice.ID)).hides(commands.Mention(bob.ID))
	if len(challenge.Ping) != 1 || challenge.Ping[0] != bob.ID || again.Ping != nil || board.Ping != nil {
		t.Errorf("pinged %d, %d and %d", challenge.Ping, again.Ping, board.Ping)
	}

	board = alternate(board, alice, bob, 1, 2, 5, 3, 9).shows("**alice** wins", "alice **1–0** bob", "❌ ⭕ ⭕\n⬜ ❌ ⬜\n⬜ ⬜ ❌")
	for i, square := range board.controls()[:9] {
		if lit := square.Style == discordgo.SuccessButton; lit != (i%4 == 0) || !square.Disabled {
			t.Errorf("square %d: %+v", i+1, square)
		}
	}

	alice.presses(board, "Rematch").is(commands.Update).shows("**alice** wants a rematch")
	alice.presses(board, "Rematch").refused("asked already")
	rematch := bob.presses(board, "Rematch").is(commands.Public).shows("⭕ " + commands.Mention(bob.ID))
	alternate(rematch, bob, alice, 1, 2, 3, 5, 4, 6, 8, 7, 9).shows("draw", "bob **0–1** alice · 1 tied")
	alice.presses(board, "Rematch").refused("already started")
	bob.presses(board, "Rematch").refused("already started")
	alice.types("/history game:ttt result:drawn").shows("bob tied alice").hides("`2`")
}

func TestTicTacToeByTypingAlone(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/ttt row:1 column:1").refused("no game here")
	alice.types("/ttt opponent:bob sign:e")
	alice.types("/ttt row:1 column:1").refused("has to be accepted")
	bob.types("/ttt opponent:alice sign:E").refused("has that sign")
	bob.types("/ttt opponent:alice sign:s").shows("your turn")
	alice.types("/ttt row:1").refused("both `row` and `column`")
	alice.types("/ttt row:4 column:1").refused("from 1 to 3")
	for _, row := range []string{"1", "2"} {
		alice.types("/ttt column:1 row:" + row)
		bob.types("/ttt column:2 row:" + row)
	}
	// Side by side, these two letters would be the flag of Spain.
	alice.types("/ttt row:3 column:1").shows("**alice** wins", "🇪 🇸").hides("🇪🇸")
}

func TestWrongClicksGetAReasonAndChangeNothing(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/ttt opponent:alice").refused("yourself")
	alice.types("/ttt opponent:otherbot").refused("Other bots")
	alice.types("/ttt opponent:bob difficulty:easy").refused("for playing the computer")
	alice.types("/ttt sign:XO").refused("one visible character")
	alice.inDM().types("/ttt opponent:bob").refused("Nobody else can see")
	challenge := alice.types("/ttt opponent:bob")
	alice.presses(challenge, "Accept").refused("your own challenge")
	for _, label := range []string{"Accept", "Decline", "Cancel", "Accept with my sign"} {
		carol.presses(challenge, label).refused("isn't yours")
	}

	empty := bob.presses(challenge, "Accept")
	board := alice.marks(empty, 5)
	revision := w.gameOf(board).Revision
	carol.marks(board, 1).refused("isn't your game")
	carol.presses(board, "Give up").refused("isn't your game")
	alice.marks(board, 1).refused("not your turn")
	bob.marks(board, 5).refused("taken")
	alice.marks(empty, 5).refused("moved on")
	alice.presses(challenge, "Cancel").refused("moved on")
	if w.gameOf(board).Revision != revision {
		t.Error("a refusal changed the game")
	}
	bob.givesUp(board).shows("**bob** gave up", "**alice** wins")
	bob.marks(board, 1).refused("already over")
}

func TestAnOlderCopyRedraws(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	older := duel(alice, bob, "/ttt")
	oldest, newer := alice.types("/ttt"), alice.types("/ttt row:2 column:2")
	bob.marks(older, 1).is(commands.Update).shows("[1] [2] [3]\n[4] [X] [6]").hides("⬜")
	bob.givesUp(newer)
	alice.marks(oldest, 1).is(commands.Update).shows("**alice** wins")
}

func TestOneGameOfAKindForEachMemberInAChannel(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	incoming := alice.types("/ttt opponent:bob")
	own := duel(bob, carol, "/ttt")
	bob.presses(incoming, "Accept").refused("already have a game")
	bob.types("/ttt opponent:alice").shows("carol", "already under way")
	bob.types("/ttt opponent:carol").hides("already under way")
	duel(bob, carol, "/rps")
	duel(bob.in(2), carol.in(2), "/ttt")
	bob.givesUp(own)
	bob.presses(incoming, "Accept").shows("your turn")
}

func TestAnOpenChallenge(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	challenge := alice.types("/ttt sign:O").shows("Play the bot").hides("<@")
	bob.presses(challenge, "Play the bot").refused("Only the challenger")
	bob.fills(challenge, "Accept with my sign", "⭕").refused("has that sign")
	w.together(bob.filling(challenge, "Accept with my sign", "🐱"), carol.clicking(challenge, challenge.button("Accept").ID))
	if seats := w.gameOf(challenge).Seats; len(seats) != 2 {
		t.Errorf("seated %v", seats)
	}
}

func TestTicTacToeAgainstTheComputer(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	board := alice.picks(alice.presses(alice.types("/ttt"), "Play the bot").shows("(medium)"), "perfect").shows("(perfect)")
	for !strings.Contains(board.String(), "Play again") {
		free := slices.IndexFunc(board.controls(), func(c commands.Control) bool { return c.Style == discordgo.SecondaryButton })
		board = alice.marks(board, free+1)
	}
	board.hides("**alice** wins")
	alice.givesUp(alice.presses(board, "Play again").shows("(perfect)")).shows("**Computer** wins")
	alice.types("/ttt opponent:bot row:1 column:1").shows("❌", "⭕", "your turn")
	alice.inDM().types("/ttt").shows("Computer")
	alice.in(2).types("/ttt")
	alice.in(2).types("/ttt difficulty:easy").shows("(easy)")
}

func TestPlayersOwnSettingsInADuel(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/settings sign:🐱")
	bob.types("/settings sign:*")
	carol.types("/settings sign:🐱")
	duel(alice, bob, "/ttt").shows(`🐱 alice · \* bob`)
	duel(alice.in(2), carol.in(2), "/ttt").shows("🐱 alice · ⭕ carol")
	carol.presses(carol.types("/settings"), "Refuse challenges").is(commands.Update).shows("**refused**")
	alice.types("/rps opponent:carol").refused("turned challenges off")
}
