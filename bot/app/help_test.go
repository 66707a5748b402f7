package app_test

import (
	"strings"
	"testing"

	"parlor/commands"
)

func TestEveryButtonOfTheMenuAnswersInPrivate(t *testing.T) {
	manager := newWorld(t).member("manager")
	titles := map[string]string{"Play Wordle": "Wordle", "Settings": "Your settings", "Privacy": "Your data", "Set up": "erver"}
	for _, button := range manager.types("/help").shows("Welcome to Parlor, manager!", "[Set up]").controls() {
		title, named := titles[button.Label]
		if !named {
			title = button.Label
		}
		if a := manager.presses(manager.types("/help"), button.Label); !a.private || !strings.Contains(a.Embed.Title, title) {
			t.Errorf("%s opens:\n%s", button.Label, a)
		}
	}
}

func TestAGamesPageLeadsBackToTheMenu(t *testing.T) {
	alice := newWorld(t).member("alice")
	page := alice.presses(alice.types("/help"), "Rock-paper-scissors").is(commands.Update).shows("Rock blunts scissors")
	alice.presses(page, "Back").is(commands.Update).shows("Welcome").hides("setup")
}

func TestTheMenusCommandsCanBeTappedOnceTheirIDsAreKnown(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.types("/help").shows("/wordle /ttt").hides("</")
	w.app.Router.SetCommandIDs(map[string]string{"wordle": "11", "stats": "12"})
	alice.types("/help").shows("</wordle:11> /ttt", "</stats:12>")
}
