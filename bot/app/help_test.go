package app_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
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

func TestTheMenuLeadsBackToEachOpenGame(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.solves("practice", 1)
	alice.types("/help").hides("open game")
	duel(alice, bob, "/ttt")
	alice.types("/guess number:0 max:1000000000")
	bob.types("/guess number:1")

	menu := bob.types("/help").shows("2 open games")
	bob.presses(menu, "Tic-tac-toe · vs alice").shows("alice", "bob")
	carol.types("/help").hides("open game")
	bob.on(2).types("/help").hides("open game")

	alice.types("/wordle mode:practice guess:aahed")
	alice.types("/rps move:rock")
	options := alice.types("/help").shows("4 open games").controls()[0].Options
	if len(options) != 4 {
		t.Fatalf("the menu offers %v", options)
	}
	for _, option := range options {
		title, _, _ := strings.Cut(option.Label, " · ")
		if a := alice.picks(alice.types("/help"), option.Value).shows(title); !a.private || a.status != commands.Answered {
			t.Errorf("%s opens:\n%s", option.Label, a)
		}
	}
	w.skip(30 * 24 * time.Hour)
	alice.types("/help").hides("open game")
}

func TestAPlayerWithTheMostOpenGamesSeesThemAll(t *testing.T) {
	alice := newWorld(t).member("alice")
	for channel := range domain.ChannelID(domain.MaxOpenGames) {
		alice.in(channel + 1).types("/rps move:rock")
	}
	alice.types("/help").shows("25 open games")
}

func TestSettingsWithSeveralValuesAreMenus(t *testing.T) {
	alice := newWorld(t).member("alice")
	page := alice.picks(alice.types("/settings").shows("|English|Català"), "en").is(commands.Update).shows("**English**")
	page = alice.picks(page, "server").shows("following Discord").hides("|Follow Discord")
	alice.picks(page, "colorblind").is(commands.Update).shows("**colour-blind")
}

func TestTheSignIsSetInAModal(t *testing.T) {
	alice := newWorld(t).member("alice")
	page := alice.fills(alice.types("/settings"), "Change sign", "🐱").is(commands.Update).shows("**🐱**")
	alice.fills(page, "Change sign", "cat").refused("sign")
	alice.types("/settings").shows("**🐱**")
}

func TestPrivateChartsFollowThePlayersStyle(t *testing.T) {
	alice := newWorld(t).member("alice")
	alice.solves("daily", 2)
	stats := func() answer { return alice.presses(alice.types("/help"), "Statistics") }
	alice.types("/settings colors:colorblind")
	stats().shows("`2` 🟧")
	alice.types("/stats").shows("`2` 🟩")
	alice.types("/settings colors:text")
	stats().shows("`2` 1")
}
