package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/commands"
)

func TestPlayGoesOnAfterEveryUpset(t *testing.T) {
	t.Parallel()
	send := func(packet string) func(*dt.Discord) { return func(d *dt.Discord) { d.Send(packet) } }
	closeWith := func(code int) func(*dt.Discord) { return func(d *dt.Discord) { d.Close(code) } }
	drop := (*dt.Discord).Drop
	upsets := map[string]struct {
		upset   func(*dt.Discord)
		then    dt.Fault
		resumes bool
	}{
		"dropped socket":               {upset: drop, resumes: true},
		"reconnect":                    {upset: send(dt.PacketReconnect), resumes: true},
		"invalid but resumable":        {upset: send(dt.PacketResume), resumes: true},
		"invalid session":              {upset: send(dt.PacketInvalid)},
		"close 1001":                   {upset: closeWith(1001), resumes: true},
		"close 4000":                   {upset: closeWith(4000), resumes: true},
		"close 4007":                   {upset: closeWith(4007)},
		"close 4009":                   {upset: closeWith(4009)},
		"reconnect in place of hello":  {drop, dt.Fault{Call: dt.Hello, Packet: dt.PacketReconnect, Lost: true}, true},
		"reconnect in place of ready":  {closeWith(4009), dt.Fault{Call: dt.Identifying, Packet: dt.PacketReconnect, Lost: true}, false},
		"ack before resumed":           {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketAck}, true},
		"heartbeat wanted before":      {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketHeartbeat}, true},
		"resume turned down":           {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketInvalid, Lost: true}, false},
		"resumes that keep on failing": {drop, dt.Fault{Call: dt.Resume, Code: 4000, Times: 100}, false},
	}
	// Most of each case is discordgo's sleep, so all run at once whatever the number of cores.
	together(t, upsets, func(t *testing.T, name string) {
		c := upsets[name]
		d, b := running(t)
		if c.then.Call != "" {
			d.Inject(c.then)
		}
		c.upset(d)
		b.awaitCount("reconnected", 1)
		plays(t, d.Player(1))
		equal(t, "online", b.Online(), true)
		equal(t, "resumed", len(d.Identifies()) == 1, c.resumes)
	})
}

func TestSilenceEndsALink(t *testing.T) {
	t.Parallel()
	faults := map[string]dt.Fault{
		"no hello": {Call: dt.Hello, Lost: true},
		"no ready": {Call: dt.Identifying, Lost: true},
		"no ack":   {Call: dt.Heartbeat, Lost: true},
	}
	together(t, faults, func(t *testing.T, name string) {
		d := newDiscord(t, dt.Options{})
		d.Inject(faults[name])
		b := newBot(t, d, nil)
		b.waits.silence = time.Second
		b.start().awaitLog(errSilent.Error())
		plays(t, b.ready().discord.Player(1))
	})
}

func TestMissedAcksEndALinkThatStillCarriesEvents(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{Heartbeat: 400 * time.Millisecond})
	b := newBot(t, d, nil)
	b.waits.silence = time.Second
	b.start().ready()
	dt.Await(t, "acknowledged heartbeats", func() bool { return len(d.Calls(dt.Heartbeat)) > 3 })
	equal(t, "disconnections before the fault", b.logged("disconnected"), 0)

	d.Inject(dt.Fault{Call: dt.Heartbeat, Lost: true, Times: 100})
	dt.Await(t, "the link to end", func() bool {
		d.Outage(1)
		return b.logged(errNoAck.Error()) > 0
	})
	equal(t, "identifies", len(d.Identifies()), 1)
}

func TestDiscordgoGivingUpLeavesTheSessionResumable(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{Heartbeat: 100 * time.Millisecond})
	d.Inject(dt.Fault{Call: dt.Heartbeat, Lost: true, Times: 100})
	b := newBot(t, d, nil)
	b.waits.silence = time.Hour
	b.start().awaitCount("reconnected", 1)
	equal(t, "identifies", len(d.Identifies()), 1)
}

func TestResumeReplaysAtTheAddressThatReadyGave(t *testing.T) {
	t.Parallel()
	d, b := running(t)
	board := answered(t, d.Player(1).Command("count"), dt.Posted)
	d.Drop()
	answered(t, d.Player(1).Click(board, "Add"), dt.Updated)
	equal(t, "dials of the resume address", len(d.Calls("HELLO resume")), 1)
	equal(t, "replies", len(d.Calls(dt.CallReply)), 2)
	// The replayed click is answered before the resume is complete.
	b.awaitCount("reconnected", 1)

	d.Inject(dt.Fault{Call: "HELLO resume", Code: 4000, Times: 100})
	d.Drop()
	b.awaitCount("reconnected", 2)
	equal(t, "dials of the first address", len(d.Calls("HELLO gateway")), 2)
	equal(t, "identifies", len(d.Identifies()), 1)
}

func TestAReplayedInteractionThatHasRunOutIsNotPlayed(t *testing.T) {
	t.Parallel()
	d, b := running(t)
	late := d.Player(1)
	late.Tamper = func(event map[string]any) { event["id"] = "175928847299117063" } // made in 2016
	d.Drop()
	go late.Command("count")
	b.awaitLog(errTooLate.Error())
	equal(t, "replies", len(d.Calls(dt.CallReply)), 0)
}

func TestRepeatedFailuresBackOff(t *testing.T) {
	t.Parallel()
	const failures = 8
	d := newDiscord(t, dt.Options{})
	d.Inject(dt.Fault{Call: dt.Hello, Code: 4000, Times: failures})
	b := newBot(t, d, nil).start().ready()
	dials := d.Calls(dt.Hello)
	for i := 1; i < failures; i++ {
		least := b.waits.reconnect.first << (i - 1) * 3 / 4
		if gap := dials[i+1].At.Sub(dials[i].At); gap < least {
			t.Errorf("dial %d came after %v, want at least %v", i+1, gap, least)
		}
	}
}

func TestFatalClosesEndServe(t *testing.T) {
	t.Parallel()
	for code, want := range fatalCloses {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			d, b := running(t)
			d.Close(code)
			equal[error](t, "once connected", b.result(), want)
			equal(t, "online", b.Online(), false)

			d.Inject(dt.Fault{Call: dt.Identifying, Code: code})
			equal[error](t, "at the start", newBot(t, d, b.setup.Store).start().result(), want)
			equal(t, "identifies", len(d.Identifies()), 2)
		})
	}
}

func TestDialRefusesABadToken(t *testing.T) {
	t.Parallel()
	b := newBot(t, newDiscord(t, dt.Options{}), nil)
	for _, b.setup.Token = range []string{"wrong", "two\nlines", "“quoted”"} {
		_, err := Dial(t.Context(), b.setup)
		equal[error](t, b.setup.Token, err, ErrBadToken)
	}
}

func TestDialWaitsOutAnOutage(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	d.Inject(dt.Fault{Call: dt.CallGateway, Lost: true})
	d.Inject(dt.Fault{Call: dt.CallGateway, Status: http.StatusServiceUnavailable, Times: 3})
	b := newBot(t, d, nil).dial()
	equal(t, "failures", b.count("gateway failed"), 4)

	d.Inject(dt.Fault{Call: dt.CallGateway, Status: http.StatusBadGateway, Times: 100})
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	_, err := Dial(ctx, b.setup)
	equal(t, "given up on request", errors.Is(err, context.Canceled), true)
}

func TestShutdownFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	entered, release := make(chan struct{}), make(chan struct{})
	d, b := running(t, command(func(ctx context.Context, _ *commands.Request) (commands.Reply, error) {
		close(entered)
		<-release
		return commands.Say("finished"), ctx.Err()
	}))
	answer := make(chan dt.Answer)
	go func() { answer <- d.Player(1).Command("try") }()
	<-entered
	b.stop()
	dt.Await(t, "the session to end", func() bool { return len(d.Connected()) == 0 })
	equal(t, "a later command", d.Player(2).Command("count").Err, dt.ErrOffline)
	close(release)
	equal(t, "Serve's result", b.result(), nil)
	equal(t, "replies when Serve returned", b.count("answered"), 1)
	equal(t, "the reply", (<-answer).Message.Content, "finished")
}

func TestShutdownOutwaitsNeitherAHandshakeNorAHandler(t *testing.T) {
	t.Parallel()
	entered, release := make(chan struct{}), make(chan struct{})
	defer close(release)
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil)
	b.waits.silence, b.waits.drain = time.Hour, 10*time.Millisecond
	b.router.Commands = append(b.router.Commands, command(func(context.Context, *commands.Request) (commands.Reply, error) {
		close(entered)
		<-release
		return commands.Reply{}, commands.ErrAnswered
	}))
	b.start().ready()
	go d.Player(1).Command("try")
	<-entered
	d.Inject(dt.Fault{Call: dt.Hello, Lost: true})
	d.Close(4009)
	dt.Await(t, "a second dial", func() bool { return len(d.Calls(dt.Hello)) == 2 })
	b.stop()
	equal(t, "Serve's result", b.result(), nil)
}
