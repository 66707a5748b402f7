package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// challenges picks an opponent from a page's menu of members.
func (m member) challenges(page answer, opponent member) answer {
	m.w.t.Helper()
	menu := slices.IndexFunc(page.controls(), func(c commands.Control) bool { return c.Type == discordgo.UserSelectMenuComponent })
	r := m.clicking(page, page.controls()[menu].ID)
	r.Input, r.Picked.Member = fmt.Sprint(opponent.ID), opponent.Member
	return m.w.serve(r)
}

func TestASoloGameBegunFromHelpIsPrivate(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	for _, level := range []string{"Easy", "Medium", "Perfect"} {
		board := alice.presses(alice.types("/help game:ttt"), level).is(commands.Ephemeral).shows("(" + strings.ToLower(level) + ")")
		again := alice.presses(alice.givesUp(alice.marks(board, 1).is(commands.Update)), "Play again").is(commands.Ephemeral)
		alice.givesUp(again)
	}
	alice.presses(alice.picks(alice.types("/help game:rps"), "5"), "Play the bot").is(commands.Ephemeral).shows("Best of 5", "Computer")
	alice.inDM().types("/help game:ttt").hides("challenge to")
}

func TestChallengesFromHelp(t *testing.T) {
	for _, game := range []string{"ttt", "rps"} {
		w := newWorld(t)
		alice, bob, carol := w.trio()
		page := alice.types("/help game:" + game)
		carol.presses(carol.types("/settings"), "Refuse challenges")
		alice.challenges(page, carol).refused("turned challenges off")
		alice.challenges(page, alice).refused("yourself")
		alice.challenges(page, w.member("otherbot")).refused("Other bots")
		muted := alice
		muted.muted = true
		muted.challenges(page, bob).refused("can't send messages")
		muted.presses(page, "Post a challenge to anyone").refused("can't send messages")

		bob.presses(alice.challenges(page, bob).pings(true).hides("already under way"), "Decline")
		open := alice.presses(page, "Post a challenge to anyone").pings(false).hides("already under way")
		carol.presses(open, "Accept").shows("carol", "Give up")
		alice.presses(page, "Post a challenge to anyone").shows("carol", "already under way")
	}
}

func TestGuessFromHelp(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	page := alice.types("/help game:guess")
	board := alice.presses(page, "Post a game from 0 to 100").is(commands.Public).shows("between 0 and 100:")
	alice.presses(page, "Post a game from 0 to 1000").shows("between 0 and 100:", "already under way")
	board = alice.fills(board, "Guess", "0")
	if got, want := alice.presses(board, "Guess").modal.Text, "A number from **1** to **100**\n🔼 **0** · too low"; got != want {
		t.Errorf("the modal shows %q, want %q", got, want)
	}
	alice.types("/settings colors:text")
	w.serve(alice.clicking(page, "guess:play")).is(commands.Ephemeral).shows("From **1** to **100**").hides("🟩")
}
