package discord

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
)

func TestCommandsAreRegisteredOnlyWhenTheyChange(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	for run, c := range []struct{ most, puts int }{{1e9, 1}, {1e9, 1}, {9, 2}} {
		b := newBot(t, d, nil)
		try := command(counter().Run, commands.IntOption("n", about, 0, c.most), commands.TextOption("mode", about, "a", "b"), commands.SuggestedOption("s", about))
		try.ForManagers = true
		b.router.Add(try)
		b.start().awaitTiles()
		b.stop()
		equal(t, fmt.Sprint("registrations after run ", run), len(d.Calls(dt.CallPutCommands)), c.puts)
		equal(t, "invite links", b.logged("client_id=900000000000000001&scope=bot+applications.commands&permissions=274877926400"), 1)
	}
	count, try := d.Commands()[0], d.Commands()[1]
	equal(t, "/count", fmt.Sprint(count.Installs, count.Contexts, count.DefaultMemberPermissions), "[0] [0 1] <nil>")
	equal(t, "/try", fmt.Sprint(try.Installs, try.Contexts, *try.DefaultMemberPermissions), "[0] [0] 32")
}

func TestPlayDoesNotWaitForTheCommands(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	d.Inject(dt.Fault{Call: dt.CallPutCommands, Status: http.StatusInternalServerError, Times: 1e6})
	b := newBot(t, d, nil).start()
	dt.Await(t, "the gateway", b.Online)
	plays(t, d.Player(1))
	b.awaitCount("register_commands failed", mostRefusals+1)
	d.Heal()
	b.ready()
}

func TestOnlyMissingTilesAreUploadedAndEachOnce(t *testing.T) {
	t.Parallel()
	missing := tiles.All()[:10]
	d := newDiscord(t, dt.Options{GlobalLimit: 100}, missing...)
	d.Inject(dt.Fault{Call: dt.CallUploadEmoji, Lost: true})
	d.Inject(dt.Fault{Call: dt.CallUploadEmoji, Status: http.StatusTooManyRequests, RetryAfter: 200 * time.Millisecond})
	first := newBot(t, d, nil)
	second := newBot(t, d, first.setup.Store)
	first.start()
	second.start().awaitTiles()
	first.awaitTiles()
	uploads := d.Calls(dt.CallUploadEmoji)
	equal(t, "uploads, one of them limited", len(uploads), len(missing)+1)
	equal(t, "retry_after honoured", uploads[2].At.Sub(uploads[1].At) >= 200*time.Millisecond, true)
	equal(t, "emojis", len(d.Emojis()), len(tiles.All()))
}

func TestAnotherProcessTakesOverTheUploads(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{}, tiles.All()[:20]...)
	first := newBot(t, d, nil)
	first.waits.emoji.Lease = 5 * time.Minute
	first.start()
	dt.Await(t, "an upload", func() bool { return len(d.Calls(dt.CallUploadEmoji)) > 0 })
	first.stop()
	newBot(t, d, first.setup.Store).start().awaitTiles()
	equal(t, "emojis", len(d.Emojis()), len(tiles.All()))
}

func TestRefusedUploadsAreGivenUp(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{}, tiles.All()...)
	d.Inject(dt.Fault{Call: dt.CallUploadEmoji, Status: http.StatusBadRequest, Code: 30008, Times: 100})
	b := newBot(t, d, nil).start().ready()
	b.awaitLog("will not try again")
	plays(t, d.Player(1))
	equal(t, "uploads", len(d.Calls(dt.CallUploadEmoji)), mostRefusals)
	equal(t, "tiles", len(b.setup.Tiles.Markup()), 0)
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	d.AddEntryPoint()
	for range 2 {
		b := newBot(t, d, nil).start().ready()
		b.awaitTiles()
		b.stop()
	}
	equal(t, "registrations", len(d.Calls(dt.CallPutCommands)), 1)
}

func TestADeletedTileIsUploadedAgain(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil)
	b.waits.tileCheck = 50 * time.Millisecond
	b.start().awaitTiles()
	green := tiles.Tile{Letter: 'Ç', State: tiles.Correct}
	before := b.setup.Tiles.Markup()[green]
	d.DeleteEmoji(green.Name())
	dt.Await(t, "a new tile", func() bool {
		now := b.setup.Tiles.Markup()[green]
		return now != "" && now != before
	})
	equal(t, "uploads", len(d.Calls(dt.CallUploadEmoji)), 1)
}

func TestALongWaitToUploadIsLogged(t *testing.T) {
	t.Parallel()
	faults := map[string]dt.Fault{
		"refused": {Call: dt.CallUploadEmoji, Status: http.StatusTooManyRequests, RetryAfter: time.Hour},
		"used up": {Call: dt.CallUploadEmoji, Exhausted: time.Hour},
	}
	together(t, faults, func(t *testing.T, name string) {
		d := newDiscord(t, dt.Options{}, tiles.All()[:2]...)
		d.Inject(faults[name])
		newBot(t, d, nil).start().awaitLog("Discord limits the uploads of tiles")
		equal(t, "uploads", len(d.Calls(dt.CallUploadEmoji)), 1)
	})
}
