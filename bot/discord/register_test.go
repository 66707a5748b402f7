package discord

import (
	"regexp"
	"testing"

	dt "parlor/bot/discordtest"
)

func TestTheRouterLearnsTheCommandsIDsWhetherOrNotTheyChanged(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	var mentions [2]string
	for run := range mentions {
		b := newBot(t, d, nil)
		equal(t, "the mention at first", b.router.Mention("count"), "/count")
		b.start().awaitTiles()
		dt.Await(t, "the id", func() bool { return regexp.MustCompile(`^</count:\d+>$`).MatchString(b.router.Mention("count")) })
		mentions[run] = b.router.Mention("count")
		b.stop()
	}
	equal(t, "registrations", len(d.Calls(dt.CallPutCommands)), 1)
	equal(t, "the mention after a restart", mentions[1], mentions[0])
}
