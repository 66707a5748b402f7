package app_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/setup"
)

func TestTheWelcomeIsPostedOnceAndItsButtonsWork(t *testing.T) {
	w := newWorld(t)
	alice, manager := w.member("alice"), w.member("manager")
	w.check(w.store.UpdateCard(t.Context(), setup.Welcome(alice.on(2).server, 0, monday, w.now())))
	for range 2 {
		w.check(w.store.UpdateCard(t.Context(), setup.Welcome(alice.server, 1, monday, w.now())))
		w.pass(time.Minute)
		w.restart()
	}
	if len(w.cards) != 1 {
		t.Fatalf("%d posts", len(w.cards))
	}
	welcome := answer{w: w, message: *w.cards[0]}
	alice.presses(welcome, "Play").is(commands.Ephemeral).shows("Wordle")
	alice.presses(welcome, "Set up").refused("Manage Server")
	manager.presses(welcome, "Set up").is(commands.Ephemeral).shows("Server settings")
}

func TestSettingTheChannelPostsOnePlayCard(t *testing.T) {
	w := newWorld(t)
	manager := w.member("manager")
	for range 2 {
		manager.types("/setup channel:games")
		w.pass(time.Second)
		if len(w.cards) != 1 {
			t.Fatalf("%d posts", len(w.cards))
		}
	}
	manager.presses(answer{w: w, message: *w.cards[0]}, "Play").is(commands.Ephemeral).shows("Wordle")
}

func TestThePanelSetsEverything(t *testing.T) {
	w := newWorld(t)
	manager := w.member("manager")
	panel := manager.types("/setup").shows("Today card: **on**", "**nobody**").hides("Reset all results")
	pick := func(menu int, picked commands.Option) answer {
		r := manager.clicking(panel, panel.controls()[menu].ID)
		r.Picked = picked
		return w.serve(r).is(commands.Update)
	}
	pick(0, commands.Option{Channel: commands.Channel{ID: 8, BotPermissions: new(int64(0))}}).shows("in <#8>", "In <#8> I lack")
	manager.picks(panel, "20").shows("**20:00**")
	pick(2, commands.Option{Role: commands.Role{ID: 5}}).shows("pings: <@&5>", "Mention Everyone")
	pinging := pick(2, commands.Option{Role: commands.Role{ID: 6, Mentionable: true}}).hides("Mention Everyone")
	manager.presses(pinging, "Ping nobody").shows("**nobody**")
	manager.presses(panel, "Hide Today card").shows("Today card: **off**")
	manager.types("/setup today:true").shows("Today card: **on**")

	zones := manager.presses(panel, "Time zone")
	manager.fills(zones, "Search", "utc+1").shows("**UTC+1**")
	manager.fills(zones, "Search", "Atlantis").refused("don't know")
	manager.picks(manager.fills(zones, "Search", "Australia"), "Australia/Perth").shows("**Australia/Perth**")
	manager.picks(panel, "ca").shows("Llengua")
}

func TestAPlayerWhoHasLeftIsVoidedByName(t *testing.T) {
	w := newWorld(t)
	manager, gone := w.member("manager"), w.member("Zoë")
	for n := range 25 {
		w.member(fmt.Sprint("player", n)).solves("daily", 1)
	}
	gone.solves("daily", 1)
	page := manager.presses(manager.types("/setup"), "Void or reset")
	found := manager.fills(page, "Find a player", "zoe")
	names := found.controls()[1]
	r := manager.clicking(found, names.ID)
	r.Input = names.Options[0].Value
	manager.presses(w.serve(r).shows("**Zoë**"), "Void results").shows("**Zoë** are void")
	manager.fills(page, "Find a player", "zoe").refused("No player")
}
