package discord

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/bot/discord/gateway"
	dt "parlor/bot/discordtest"
	"parlor/commands"
)

func TestPlayGoesOnAfterEveryUpset(t *testing.T) {
	t.Parallel()
	send := func(packet string) func(*dt.Discord) { return func(d *dt.Discord) { d.Send(packet) } }
	closeWith := func(code int) func(*dt.Discord) { return func(d *dt.Discord) { d.Close(code) } }
	drop := (*dt.Discord).Drop
	upsets := map[string]struct {
		disrupt func(*dt.Discord)
		then    dt.Fault
		resumes bool
	}{
		"dropped socket":               {disrupt: drop, resumes: true},
		"reconnect":                    {disrupt: send(dt.PacketReconnect), resumes: true},
		"invalid but resumable":        {disrupt: send(dt.PacketResume), resumes: true},
		"invalid session":              {disrupt: send(dt.PacketInvalid)},
		"close 1001":                   {disrupt: closeWith(1001), resumes: true},
		"close 4000":                   {disrupt: closeWith(4000), resumes: true},
		"close 4007":                   {disrupt: closeWith(4007)},
		"close 4009":                   {disrupt: closeWith(4009)},
		"reconnect in place of hello":  {drop, dt.Fault{Call: dt.Hello, Packet: dt.PacketReconnect, Lost: true}, true},
		"a long one in place of hello": {drop, dt.Fault{Call: dt.Hello, Packet: dt.PacketReconnect + strings.Repeat(" ", 139-len(dt.PacketReconnect)), Lost: true}, true},
		"ack before hello":             {drop, dt.Fault{Call: dt.Hello, Packet: dt.PacketAck}, true},
		"reconnect in place of ready":  {closeWith(4009), dt.Fault{Call: dt.Identifying, Packet: dt.PacketReconnect, Lost: true}, false},
		"ack before resumed":           {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketAck}, true},
		"heartbeat wanted before":      {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketHeartbeat}, true},
		"resume turned down":           {drop, dt.Fault{Call: dt.Resume, Packet: dt.PacketInvalid, Lost: true}, false},
		"resumes that keep on failing": {drop, dt.Fault{Call: dt.Resume, Code: 4000, Times: 100}, false},
	}
	together(t, upsets, func(t *testing.T, name string) {
		c := upsets[name]
		d, b := running(t)
		if c.then.Call != "" {
			d.Inject(c.then)
		}
		before := time.Now()
		c.disrupt(d)
		b.awaitCount("reconnected", 1)
		plays(t, d.Player(1))
		equal(t, "online", b.Online(), true)
		equal(t, "resumed", len(d.Identifies()) == 1, c.resumes)
		equal(t, "counted as a loss", b.lostSince(before), !c.resumes)
	})
}

func TestEachStageHasItsOwnLimit(t *testing.T) {
	t.Parallel()
	const limit = time.Second
	cases := map[string]struct {
		step    string
		shorten func(*gateway.Timing)
	}{
		"sent no hello":        {dt.Hello, func(t *gateway.Timing) { t.Hello = limit }},
		"did not become ready": {dt.Identifying, func(t *gateway.Timing) { t.Ready = limit }},
		"went silent":          {dt.Heartbeat, func(t *gateway.Timing) { t.Heartbeat, t.Silence = limit/10, limit }},
	}
	together(t, cases, func(t *testing.T, reason string) {
		d := newDiscord(t, dt.Options{})
		d.Inject(dt.Fault{Call: cases[reason].step, Lost: true})
		b := newBot(t, d, nil)
		cases[reason].shorten(&b.waits.gateway)
		b.start().awaitLog(reason)
		plays(t, b.ready().discord.Player(1))
	})
}

func TestUptimeFollowsTheAcks(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{Heartbeat: 50 * time.Millisecond})
	b := newBot(t, d, nil).start().ready()
	confirmedAfter := func(moment time.Time) bool {
		elapsed := time.Since(moment)
		return b.Uptime().Until < elapsed
	}
	healthy := time.Now()
	dt.Await(t, "an ack", func() bool { return confirmedAfter(healthy) })
	equal(t, "a loss while healthy", b.lostSince(healthy), false)

	d.Stall(time.Hour)
	stalled := time.Now()
	time.Sleep(300 * time.Millisecond)
	equal(t, "confirmed during a stall", confirmedAfter(stalled), false)
}

func TestMissedAcksEndAConnectionThatStillCarriesEvents(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{Heartbeat: 400 * time.Millisecond})
	b := newBot(t, d, nil)
	b.waits.gateway.Silence = time.Second
	b.start().ready()
	dt.Await(t, "acknowledged heartbeats", func() bool { return len(d.Calls(dt.Heartbeat)) > 3 })
	equal(t, "disconnections before the fault", b.logged("disconnected"), 0)

	d.Inject(dt.Fault{Call: dt.Heartbeat, Lost: true, Times: 100})
	dt.Await(t, "the connection to end", func() bool {
		d.Outage(1)
		return b.logged("not acknowledged") > 0
	})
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

func TestRepeatedFailuresBackOff(t *testing.T) {
	t.Parallel()
	const failures = 8
	d := newDiscord(t, dt.Options{})
	d.Inject(dt.Fault{Call: dt.Hello, Code: 4000, Times: failures})
	b := newBot(t, d, nil).start().ready()
	dials := d.Calls(dt.Hello)
	for i := 1; i < failures; i++ {
		least := b.waits.gateway.Reconnect.First << (i - 1) * 3 / 4
		if gap := dials[i+1].At.Sub(dials[i].At); gap < least {
			t.Errorf("dial %d came after %v, want at least %v", i+1, gap, least)
		}
	}
}

func TestFatalClosesEndServe(t *testing.T) {
	t.Parallel()
	for code, want := range map[int]error{
		4004: ErrBadToken, 4010: gateway.ErrBadShard, 4011: gateway.ErrMoreShards,
		4012: gateway.ErrOldRelease, 4013: gateway.ErrOldRelease, 4014: gateway.ErrOldRelease,
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			d, b := running(t)
			d.Close(code)
			equal(t, "once connected", b.result(), want)
			equal(t, "online", b.Online(), false)

			d.Inject(dt.Fault{Call: dt.Identifying, Code: code})
			equal(t, "at the start", newBot(t, d, b.setup.Store).start().result(), want)
			equal(t, "identifies", len(d.Identifies()), 2)
		})
	}
}

func TestShutdownFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	entered, release := make(chan struct{}), make(chan struct{})
	d, b := running(t, command(func(ctx context.Context, r *commands.Request) error {
		close(entered)
		<-release
		return cmp.Or(ctx.Err(), r.Reply(commands.Say("finished")))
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
	b.waits.drain = 10 * time.Millisecond
	b.router.Add(command(func(_ context.Context, _ *commands.Request) error {
		close(entered)
		<-release
		return commands.ErrAnswered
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
