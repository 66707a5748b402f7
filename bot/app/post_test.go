package app_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

// playedYesterday returns a world at 08:00 on a Tuesday, with a post due at 09:00.
func playedYesterday(t *testing.T) *world {
	w := newWorld(t)
	w.member("manager").types("/setup channel:games").shows("<#9> at **09:00**")
	w.member("alice").rig("en", "ABIDE")
	w.member("alice").solves("daily", 2)
	w.at("2027-02-09T08:00:00Z")
	return w
}

func (w *world) hasPosted(count int) (last answer) {
	w.t.Helper()
	if len(w.posts) != count {
		w.t.Fatalf("made %d posts, want %d", len(w.posts), count)
	}
	if count > 0 {
		last = answer{w: w, message: *w.posts[count-1]}
		w.checkReply(commands.Reply{Mode: commands.Public, Message: last.Message})
	}
	return last
}

func TestTheDailyPost(t *testing.T) {
	w := playedYesterday(t)
	alice, bob, carol := w.trio()
	w.pass(time.Hour - time.Second)
	w.hasPosted(0)
	w.pass(time.Second)
	post := w.hasPosted(1).shows("Wordle #39 (English) was **ABIDE**", "`2/6` alice 👑", "streak: 1 day").hides("<@", "week")

	secret := w.secret(bob.presses(post, "Play").is(commands.Ephemeral))
	post.hides(secret)
	bob.types("/wordle guess:" + secret)
	carol.types("/wordle guess:aahed")
	alice.beats(bob)
	w.at("2027-02-10T09:00:00Z")
	w.hasPosted(2).shows("`1/6` bob 👑", "`X/6` carol", "streak: 2 days")
	w.at("2027-02-11T09:00:00Z")
	w.hasPosted(3).shows("Nobody finished yesterday's word", "[Play]")
	w.at("2027-02-15T09:00:00Z")
	w.hasPosted(4).shows("Last week's winners", "🥇 bob · **6**\n🥈 alice · **5**", "🥇 alice · **1**")
}

func TestThePostIsMadeOnceWhateverRestartsHappen(t *testing.T) {
	w := playedYesterday(t)
	w.pass(time.Hour)
	w.skip(time.Minute)
	w.restart()
	w.member("manager").types("/setup hour:10")
	w.pass(2 * time.Hour)
	w.hasPosted(1)

	w = playedYesterday(t)
	w.skip(2 * time.Hour)
	w.restart()
	w.pass(0)
	w.hasPosted(1)

	w = playedYesterday(t)
	w.skip(48 * time.Hour)
	w.member("alice").solves("daily", 1)
	w.skip(26 * time.Hour)
	w.restart()
	w.pass(0)
	w.pass(time.Minute)
	w.hasPosted(1).shows("Wordle #42")
}

func TestTwoProcessesPostOnce(t *testing.T) {
	w := playedYesterday(t)
	processes := []*world{w, w.another()}
	w.skip(time.Hour)
	var ticking sync.WaitGroup
	for _, process := range processes {
		ticking.Go(func() {
			if err := process.app.Tick(context.Background()); err != nil {
				t.Error(err)
			}
		})
	}
	if ticking.Wait(); w.senderCalls != 1 {
		t.Errorf("made %d calls", w.senderCalls)
	}
}

func TestAFailedPostIsRetriedOnlyWhileItCannotRepeat(t *testing.T) {
	for _, c := range []struct {
		delivered bool
		outage    time.Duration
		posts     int
	}{{false, time.Minute, 1}, {true, time.Minute, 1}, {true, 2 * time.Hour, 1}, {false, 2 * time.Hour, 0}} {
		w := playedYesterday(t)
		w.senderErr, w.deliverAnyway = errors.New("502"), c.delivered
		w.skip(time.Hour)
		if err := w.app.Tick(context.Background()); err == nil {
			t.Error("the failure was not reported")
		}
		w.senderErr = nil
		w.restart()
		w.pass(c.outage)
		w.pass(time.Hour)
		w.hasPosted(c.posts)
	}
}

func TestARefusedPostShowsInSetup(t *testing.T) {
	w := playedYesterday(t)
	manager := w.member("manager")
	w.senderErr = commands.ErrUndeliverable
	w.pass(time.Hour)
	if w.pass(time.Minute); w.senderCalls != 1 {
		t.Errorf("made %d calls", w.senderCalls)
	}
	manager.types("/setup").shows("refused the last post", "Send Messages")
	manager.types("/setup channel:other").hides("refused")
}

func TestThePostCanBeTurnedOff(t *testing.T) {
	w := playedYesterday(t)
	manager := w.member("manager")
	manager.presses(manager.types("/setup"), "Turn the daily post off").is(commands.Update).shows("**off**")
	w.pass(2 * time.Hour)
	w.hasPosted(0)
}

func TestAChangeOfZoneDoesNotPostAWordThatIsInPlay(t *testing.T) {
	w := newWorld(t)
	w.member("alice").solves("daily", 1)
	w.member("bob").types("/wordle guess:aahed")
	w.at("2027-02-09T00:10:00Z")
	w.member("manager").types("/setup channel:games timezone:Tokyo")
	w.pass(49 * time.Minute)
	w.hasPosted(0)
	w.pass(time.Minute)
	w.hasPosted(1).shows("`X/6` bob")
}

func TestABusyDaysPostNamesEveryoneUntilItCannot(t *testing.T) {
	w := newWorld(t)
	w.member("manager").types("/setup channel:games language:ca")
	w.at("2027-02-14T12:00:00Z")
	w.member("alice").rig("en", "ABIDE")
	w.member("alice").rig("ca", "PORTA")
	for i := range 100 {
		player := w.member(fmt.Sprint(i)).named(fmt.Sprintf("%03d%s", i, strings.Repeat("_", 29)))
		player.types("/wordle language:en guess:abide")
		player.types("/wordle language:ca guess:porta")
	}
	w.at("2027-02-15T09:00:00Z")
	post := w.hasPosted(2).shows("era **ABIDE**", "era **PORTA**", " més", "[Juga] [Juga en anglès] [Tothom]")
	if list := w.member("alice").readsAll(post, "Tothom", "Següent"); strings.Count(list, "099") != 3 || strings.Count(list, "…") != 300 {
		t.Errorf("the two puzzles and the podium do not each name everyone:\n%s", list)
	}
}

func TestThePostGoesOnForAWeekOfQuietDays(t *testing.T) {
	w := playedYesterday(t)
	w.pass(time.Hour)
	for range 5 {
		w.pass(24 * time.Hour)
	}
	w.hasPosted(6).shows("Nobody finished")
	// Monday's podium is news, and so a week begins again.
	for range 14 {
		w.pass(24 * time.Hour)
	}
	w.hasPosted(14)
}

func TestThePostTellsOfTiesMilestonesAndChampions(t *testing.T) {
	w := newWorld(t)
	w.at("2027-02-22T12:00:00Z")
	for range 7 {
		for i := range 7 {
			w.member(fmt.Sprint("p", i)).solves("daily", 2)
		}
		w.pass(24 * time.Hour)
	}
	w.member("manager").types("/setup channel:games")
	w.pass(0)
	post := w.hasPosted(1).shows("🏅 7 days in a row: ", "Last week's winners", " · **25**\n", "Last month's champion", " · **35**\n")
	if got := strings.Count(post.String(), "p6"); got != 4 {
		t.Errorf("p6 is named %d times:\n%s", got, post)
	}
}

func TestThePostPingsOnlyTheChosenRole(t *testing.T) {
	w := playedYesterday(t)
	w.pass(time.Hour)
	if post := w.hasPosted(1); post.PingRole != 0 || post.Content != "" {
		t.Errorf("it pings by default:\n%s", post)
	}
	w.check(w.store.ChangeServer(t.Context(), w.member("alice").server, domain.ServerChange{PostRole: new(domain.RoleID(5))}, w.now()))
	w.pass(24 * time.Hour)
	if post := w.hasPosted(2).shows("<@&5>"); post.PingRole != 5 {
		t.Errorf("it pings role %d", post.PingRole)
	}
}
