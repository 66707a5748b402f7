package app_test

import (
	"flag"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

var update = flag.Bool("update", false, "rewrite the conversations in testdata")

// The conversations show every page as a player reads it, so that a change of wording is seen.
func TestConversations(t *testing.T) {
	for _, language := range []string{"en", "ca"} {
		matchFile(t, "testdata/conversation."+language+".txt", converse(newWorld(t), language))
	}
}

func converse(w *world, language string) string {
	var out strings.Builder
	var last answer
	note := func(what string, a answer) {
		out.WriteString("> " + what + "\n" + a.String() + "\n\n")
		if a.status != commands.Refused {
			last = a
		}
	}
	types := func(m member, lines ...string) {
		for _, line := range lines {
			note(m.Name+" types "+line, m.types(line))
		}
	}
	presses := func(m member, nth int) {
		label := last.controls()[nth-1].Label
		note(m.Name+" presses "+label, m.presses(last, label))
	}

	alice, bob, _ := w.trio()
	w.at("2027-02-14T12:00:00Z")
	types(w.member("manager"), "/setup channel:games timezone:Europe/Madrid language:"+language)
	types(alice, "/help", "/help game:wordle", "/settings", "/privacy")
	presses(alice, 2)

	alice.rig(language, "PIANO")
	types(alice, "/wordle", "/wordle guess:metro", "/wordle guess:qqqqq", "/wordle guess:piano")
	presses(alice, 1)
	presses(bob, 2)
	types(bob, "/wordle guess:radio")
	presses(bob, 2)
	presses(bob, 3)
	presses(bob, 3)

	types(alice, "/guess number:0", "/guess number:1001")
	types(bob, "/guess number:"+w.secret(last))
	types(alice, "/rps opponent:bob rounds:1")
	presses(bob, 1)
	presses(alice, 1)
	presses(bob, 3)
	presses(bob, 1)
	types(alice, "/ttt sign:🐱")
	presses(bob, 1)
	types(alice, "/ttt row:2 column:2")
	presses(bob, 10)
	presses(bob, 11)
	types(bob, "/history", "/history game:rps", "/history game:guess", "/ranking", "/ranking game:ttt", "/stats player:alice", "/stats game:rps")
	w.pass(20 * time.Hour)
	note("the daily post", w.hasPosted(1))
	return out.String()
}

func TestPrivateRepliesFollowThePlayerAndPublicOnesTheServer(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/settings language:ca").shows("Les teves preferències")
	alice.types("/guess").shows("Guess a number")
	alice.types("/guess number:-1").refused("Cal escriure un nombre")
	alice.inDM().types("/guess").shows("Endevina")

	w.member("manager").types("/setup language:ca")
	bob.types("/guess number:-1").refused("Cal escriure un nombre")
	bob.picks(bob.types("/settings").shows("|English"), "en")
	bob.types("/guess number:-1").refused("Invalid input")
	bob.types("/guess").shows("Endevina")
	bob.types("/settings language:server").shows("com el servidor")
}
