package app_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

// duel returns the board of an accepted challenge.
func duel(challenger, opponent member, command string) answer {
	challenger.w.t.Helper()
	return opponent.presses(challenger.types(command+" opponent:"+opponent.Name), "Accept").is(commands.Update)
}

// beats plays a whole match.
func (m member) beats(opponent member) answer {
	m.w.t.Helper()
	return opponent.presses(m.presses(duel(m, opponent, "/rps rounds:1"), "Paper"), "Rock")
}

func TestAllNinePairsAgreeEverywhere(t *testing.T) {
	w := newWorld(t)
	verdicts := map[string]string{"RockScissors": "Rock wins", "PaperRock": "Paper wins", "ScissorsPaper": "Scissors win"}
	throws := []string{"Rock", "Paper", "Scissors"}
	for i := range 9 {
		first, second := throws[i/3], throws[i%3]
		alice, bob := w.member("alice").on(i+1), w.member("bob").on(i+1)
		board := bob.presses(alice.presses(duel(alice, bob, "/rps rounds:1"), first), second)
		winner, loser := "alice", "bob"
		switch {
		case first == second:
			board.shows("Tie", "Round 2")
			alice.types("/history game:rps").shows("No finished games")
			continue
		case verdicts[first+second] == "":
			winner, loser = loser, winner
		}
		board.shows(verdicts[first+second]+verdicts[second+first]+" · **"+winner+"**", "**"+winner+"** wins")
		alice.types("/history game:rps").shows("**" + winner + "** beat " + loser)
		alice.types("/ranking game:rps").shows(winner + " · **1** · 1–0–0").hides(loser)
	}
}

func TestThrowsStayHidden(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/rps opponent:bob move:rock").refused("would see")
	board := duel(alice, bob, "/rps")
	alice.types("/rps move:rock").is(commands.Ephemeral).shows("**alice** has thrown")
	alice.presses(board, "Paper").refused("already thrown")
	carol.presses(board, "Paper").refused("isn't your game")
	if public := bob.types("/rps").is(commands.Public); strings.Contains(public.Embed.Description, "🪨") {
		t.Errorf("the throw shows:\n%s", public)
	}
	bob.presses(bob.presses(bob.types("/privacy"), "Delete"), "Cancel").shows("Your data")
	bob.presses(bob.types("/privacy"), "Export").hides("hidden")
}

func TestARoundDecidedInPrivateReachesThePublicBoard(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := alice.presses(duel(alice, bob, "/rps"), "Rock")
	bob.types("/rps move:p").is(commands.Ephemeral).shows("Paper wins")
	w.pass(3 * time.Second)
	board = board.now().shows("Paper wins", "Round 2")

	// A click in the meantime saves the call.
	alice.types("/rps move:r")
	bob.types("/rps move:s")
	alice.presses(board, "Rock").is(commands.Update).shows("Round 3: make your throw")
	if w.pass(3 * time.Second); w.senderCalls != 1 {
		t.Errorf("made %d calls", w.senderCalls)
	}
}

func TestSimultaneousThrowsBothCount(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := duel(alice, bob, "/rps")
	rock, paper := board.button("Rock").ID, board.button("Paper").ID
	w.together(alice.clicking(board, rock), bob.clicking(board, paper), alice.clicking(board, rock), bob.clicking(board, paper))
	board.now().shows("alice **0–1** bob", "Round 2: make your throw")
}

func TestRPSAgainstTheBot(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice").inDM()
	alice.types("/rps move:lizard").refused("Cheater! Please only use 'rock', 'paper', or 'scissors'!")
	alice.types("/rps rounds:2").refused("must be odd")
	board := alice.types("/rps move:sissors rounds:5").is(commands.Public).shows("Best of 5", "Round 2")
	for !strings.Contains(board.String(), "wins!") {
		board = alice.presses(board, "Rock").is(commands.Update)
	}
	alice.types("/ranking game:rps").shows("Nobody has won")
	alice.types("/stats game:rps").shows("Played **1**", "** Computer")
	alice.presses(board, "Play again").shows("Best of 5", "Round 1")
}

func TestMoveSuggestions(t *testing.T) {
	w := newWorld(t)
	for typed, want := range map[string]string{"": "rock paper scissors", "P": "paper", "sissors": "scissors", "x": "rock paper scissors"} {
		r := w.member("alice").request(commands.Autocomplete, "rps")
		r.Input = typed
		var got []string
		for _, s := range w.serve(r).is(commands.ShowSuggestions).suggestions {
			got = append(got, s.Value)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q suggests %v", typed, got)
		}
	}
}

func TestAnInitialOfTwoThrowsIsRefused(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/settings language:de")
	alice.types("/rps move:S").refused("ganze Wort")
	alice.types("/rps move:Stein").shows("🪨")
	bob.types("/rps move:s").shows("✂")
}
