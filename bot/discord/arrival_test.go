package discord

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/engines/domain"
)

func TestOnlyAJoinIsWelcomedAndOnlyOnce(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	d.Kick(2)
	d.Kick(3)
	first := newBot(t, d, nil).start().ready()
	second := newBot(t, d, first.setup.Store).start().ready()
	awaitWelcomes := func(want ...int) {
		t.Helper()
		dt.Await(t, fmt.Sprint("welcomes in servers ", want), func() bool {
			cards, err := first.setup.Store.ListDueCards(t.Context(), domain.Shards{}, time.Now())
			var got []int
			for _, c := range cards {
				equal(t, "the channel", int64(c.Channel), int64(c.Server)+1)
				got = append(got, int((int64(c.Server)-dt.ServerID(0))>>22))
			}
			slices.Sort(got)
			return err == nil && slices.Equal(got, want)
		})
	}

	d.Outage(1)
	d.EndOutage(1)
	d.Invite(2)
	awaitWelcomes(2)

	d.Close(4009) // the sessions are over, so both identify again
	first.awaitCount("reconnected", 1)
	second.awaitCount("reconnected", 1)
	first.ready()
	d.Kick(2)
	d.Invite(2)
	d.Invite(3)
	awaitWelcomes(2, 2, 3)
}

func TestOnlyTheNamedRoleMayBePinged(t *testing.T) {
	for want, m := range map[string]commands.Message{
		"{[] [] [5]}":        {Content: "<@&5> @everyone", PingRole: 5},
		"{[everyone] [] []}": {Content: "@everyone", PingRole: 1},
		"{[] [] []}":         {Content: "@everyone"},
	} {
		equal(t, m.Content, fmt.Sprint(newMentionsBody(m)), want)
	}
}

func TestPicksAreResolved(t *testing.T) {
	data := gjson.Parse(`{"resolved": {"roles": {"5": {"id": "5", "mentionable": true}}, "channels": {"6": {"id": "6"}}}}`)
	equal(t, "the role", readPick(data, "5"), commands.Option{Role: commands.Role{ID: 5, Mentionable: true}})
	equal(t, "the channel", readPick(data, "6"), commands.Option{Channel: commands.Channel{ID: 6}})
}
