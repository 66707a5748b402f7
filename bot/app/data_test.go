package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/engines/domain"
)

// confirms presses a button that must be red.
func (m member) confirms(question answer, label string) answer {
	m.w.t.Helper()
	if question.button(label).Style != discordgo.DangerButton {
		m.w.t.Errorf("%s is not red", label)
	}
	return m.presses(question, label).is(commands.Update)
}

func (m member) deletesEverything() answer {
	m.w.t.Helper()
	return m.confirms(m.presses(m.types("/privacy"), "Delete"), "Delete everything")
}

func TestExport(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/settings sign:🐱")
	won := w.secret(alice.solves("daily", 2))
	alice.on(2).beats(bob.on(2))
	open := w.secret(alice.inDM().types("/wordle guess:aahed"))

	var export struct {
		Settings struct{ Sign string }
		Games    []struct {
			Game, Result string
			Open         bool
			Board        struct{ Answer string }
		}
	}
	reply := alice.presses(alice.types("/privacy"), "Export").is(commands.Completion).shows("3 games").hides(open, "bob")
	w.check(json.Unmarshal(reply.File.Data, &export))
	want := fmt.Sprintf("{{🐱} [{wordle won false {%s}} {rps won false {}} {wordle  true {}}]}", won)
	if got := fmt.Sprint(export); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDeletion(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/settings sign:🐱")
	card := alice.presses(alice.solves("daily", 1), "Share")
	alice.on(2).solves("practice", 1)
	var last answer
	for range 25 {
		last = alice.beats(bob)
	}
	playing := duel(alice, carol, "/ttt")
	shared := alice.types("/guess number:0")

	// Another process takes the request, while this one has the games in memory.
	alice.through(w.another()).deletesEverything().shows("deleted", "a moment longer")
	w.pass(time.Second)

	for _, line := range []string{"/history", "/history game:rps", "/ranking", "/ranking game:rps", "/stats player:alice", "/stats game:rps", "/guess"} {
		bob.types(line).hides("alice")
		bob.on(2).types(line).hides("alice")
	}
	bob.types("/stats game:rps").shows("**0–25–0** Deleted player")
	bob.presses(bob.types("/history game:rps").shows("`10` 🏆 **Deleted player** beat bob"), "1").hides("alice")
	bob.presses(last, "Rematch").refused("deleted their data")
	bob.presses(card, "See guesses").refused("no longer here")
	carol.marks(playing, 1).refused("no longer here")
	carol.types("/guess number:"+w.secret(shared)).shows("2 guesses used", "**0** · Deleted player")

	alice.presses(alice.types("/privacy"), "Export").shows("0 games").hides("🐱")
	alice.types("/wordle").shows("already played today's word", "[Practice]")
	alice.types("/wordle guess:crane").shows("Practice")
	claim := fmt.Sprintf("wordle daily %d en 20857 %d", alice.server, alice.ID)
	for _, c := range []struct {
		at   string
		kept bool
	}{{"2027-02-09T00:59:59Z", true}, {"2027-02-09T01:00:00Z", false}} {
		w.at(c.at)
		if kept, err := w.store.IsKeyUsed(context.Background(), claim); kept != c.kept || err != nil {
			t.Errorf("at %s the hash of who played is kept: %v, %v", c.at, kept, err)
		}
	}
}

func TestOnlyManagersSetUp(t *testing.T) {
	w := newWorld(t)
	alice, manager := w.member("alice"), w.member("manager")
	alice.types("/setup hour:5").refused("Manage Server")
	manager.inDM().types("/setup").refused("only works in a server")
	page := manager.types("/setup").is(commands.Ephemeral).shows("**UTC**", "**English, following Discord**", "**off**")
	alice.presses(page, "Void or reset").refused("Manage Server")

	manager.types("/setup timezone: new york ").shows(`America/New\_York`)
	manager.types("/setup timezone:GMT+2").shows("**UTC+2**")
	manager.types("/setup timezone:Local").refused("don't know that time zone")
	manager.types("/setup timezone:Cordoba").refused("Several")
	manager.types("/setup hour:0").refused("from 1 to 23")

	r := manager.typing("/setup")
	r.Channel.BotPermissions = new(int64(discordgo.PermissionViewChannel))
	w.serve(r).shows("I lack: **Send Messages, Embed Links**")
	r = manager.request(commands.Autocomplete, "setup")
	r.Input = "madr"
	if got := w.serve(r).suggestions; len(got) != 1 || got[0].Value != "Europe/Madrid" {
		t.Errorf("suggested %v", got)
	}
}

func TestVoidAndReset(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	manager := w.member("manager")
	alice.solves("daily", 1)
	alice.on(2).solves("daily", 1)
	bob.solves("daily", 2)
	alice.beats(bob)

	manager.confirms(manager.picks(manager.presses(manager.types("/setup"), "Void or reset"), fmt.Sprint(alice.ID)), "Void results")
	bob.types("/ranking").shows("bob").hides("alice")
	bob.types("/history").hides("alice")
	bob.types("/history game:rps").shows("**alice** beat bob")
	alice.types("/stats game:rps").shows("No finished games")
	alice.types("/wordle").shows("already played")

	open := duel(alice, bob, "/ttt")
	question := manager.presses(manager.presses(manager.types("/setup"), "Void or reset"), "Reset all results")
	manager.confirms(question, "Reset everything")
	bob.types("/ranking").shows("Nobody has won")
	bob.types("/history game:rps").shows("No finished games")
	bob.givesUp(open)
	manager.presses(question, "Reset everything").refused("no longer works")
	w.pass(time.Second)
	bob.types("/ranking game:ttt").shows("alice · **1**")
	bob.on(2).types("/ranking").shows("alice · **6**")
}

func TestAServersDataGoesThirtyDaysAfterTheBot(t *testing.T) {
	w := newWorld(t)
	alice, ctx := w.member("alice"), context.Background()
	for server := 1; server <= 5; server++ {
		alice.on(server).solves("daily", 1)
	}
	w.check(w.store.MarkServerLeft(ctx, alice.on(1).server, w.now()))
	w.check(w.store.MarkServerLeft(ctx, alice.on(2).server, w.now()))
	// At the next start the second server is back, and the third turns out to have left.
	w.check(w.store.SyncServers(ctx, domain.Shards{}, []domain.ServerID{alice.on(2).server, alice.on(4).server}, w.now()))
	// The fifth has the commands without the bot, and somebody looks at its ranking now and then.
	for day := range 30 {
		w.pass(24 * time.Hour)
		if day == 20 {
			alice.on(5).types("/ranking")
		}
	}
	alice.on(4).presses(alice.on(4).types("/privacy"), "Export").shows("5 games")
	w.pass(time.Hour)
	alice.presses(alice.types("/privacy"), "Export").shows("3 games")
	alice.on(5).types("/ranking period:all").shows("alice")
	alice.on(2).types("/ranking period:all").shows("alice")
	alice.on(3).types("/ranking period:all").hides("alice")
}

func TestTheNewestNameShowsEverywhere(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.beats(bob)
	waiting := duel(alice, bob, "/ttt")
	secret := w.secret(alice.types("/wordle guess:aahed"))
	alice.named("Alicia").types("/wordle guess:" + secret)

	// Her opponent ends a game that she began under the old name.
	bob.givesUp(waiting).shows("Alicia").hides("alice")
	for _, line := range []string{
		"/ranking", "/ranking game:rps", "/ranking game:ttt", "/history", "/history game:rps", "/history game:ttt", "/stats game:rps",
	} {
		bob.types(line).shows("Alicia").hides("alice")
	}
}
