package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/engines/domain"
)

func TestEveryModeOfReplyTakesOneCall(t *testing.T) {
	t.Parallel()
	replies, seen := make(chan commands.Reply, 1), make(chan commands.Request, 1)
	posted := make(chan domain.MessageID, 1)
	try := command(func(_ context.Context, r *commands.Request) error {
		seen <- *r
		reply := <-replies
		id, err := r.ReplyWithID(reply)
		if reply.NeedsID {
			posted <- id
		}
		return err
	}, commands.SuggestedOption("text", about))
	try.Autocomplete = func(r *commands.Request) (suggestions []commands.Suggestion) {
		for word := range strings.FieldsSeq(r.Input) {
			suggestions = append(suggestions, commands.Suggestion{Name: word, Value: word + "!"})
		}
		return suggestions
	}
	d, _ := running(t, try)
	ann, bob := d.Player(1), d.Player(2)

	replies <- commands.Reply{Mode: commands.Public, NeedsID: true, Message: commands.Message{
		Content: fmt.Sprintf("@everyone <@%d> <@%d>", ann.ID(), bob.ID()), Ping: []domain.UserID{domain.UserID(bob.ID())},
		Embed: &discordgo.MessageEmbed{Title: "Title"},
		Rows:  []commands.Row{{commands.Button("Go", "try:it")}, {}},
		File:  &commands.File{Name: `a "b".json`, ContentType: "application/json", Data: []byte("{}")},
	}}
	board := answered(t, ann.Command("try"), dt.Posted)
	equal(t, "the bot's id", int64((<-seen).Bot), dt.BotID)
	equal(t, "the message's id", int64(<-posted), board.ID)
	equal(t, "private", board.Private(), false)
	equal(t, "pings", fmt.Sprint(board.Pings), fmt.Sprint([]int64{bob.ID()}))
	equal(t, "files", fmt.Sprintf("%s", board.Files), `[{a "b".json application/json {}}]`)

	replies <- commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		ID: "try:it", Title: "Guess", Text: "**Clues**", Label: "Word", Value: "crxne", OptionalLabel: "Why", MaxLength: 9,
	}}
	asked := bob.Click(board, "Go")
	answered(t, asked, dt.Asked)
	equal(t, "the source", (<-seen).Source, commands.Source{ID: domain.MessageID(board.ID), HasControl: true})
	equal(t, "the input's length", asked.Modal.Labels()[0].Input.MaxLength, 9)
	equal(t, "the text on top", asked.Modal.Components[0].Content, "**Clues**")
	word, why := asked.Modal.Labels()[0], asked.Modal.Labels()[1]
	equal(t, "the first input", fmt.Sprint(word.Label, *word.Input.Required, word.Input.Value), fmt.Sprint("Word", true, "crxne"))
	equal(t, "the second input", fmt.Sprint(why.Label, *why.Input.Required, why.Input.Value), fmt.Sprint("Why", false, ""))

	replies <- commands.Reply{Mode: commands.Update, Message: commands.Message{Content: "over"}}
	board = answered(t, bob.Submit(asked.Modal, "crane", "a hunch"), dt.Updated)
	submitted := <-seen
	equal(t, "the input", submitted.Input, "crane")
	equal(t, "the optional input", submitted.OptionalInput, "a hunch")
	equal(t, "what the update left", fmt.Sprint(board.Text(), board.Rows, board.Files), "over[] []")

	replies <- commands.Say(fmt.Sprintf("<@%d>", bob.ID()))
	whisper := answered(t, ann.In(0, 0).Command("try"), dt.Posted)
	equal(t, "a direct message", (<-seen).ServerID.IsDirectMessage(), true)
	equal(t, "who sees a whisper", whisper.VisibleTo, ann.ID())
	equal(t, "its pings", len(whisper.Pings), 0)

	equal(t, "suggestions", fmt.Sprint(ann.Suggest("try", "text", "a b").Choices), "[{a a!} {b b!}]")
	answered(t, ann.Suggest("try", "text", ""), dt.Suggested)
	equal(t, "calls", len(d.Calls(dt.CallReply)), 6)
}

func TestAReplyIsRepeatedOnlyWhereThatCanHelp(t *testing.T) {
	t.Parallel()
	const wait = 300 * time.Millisecond
	cases := map[string]struct {
		fault   dt.Fault
		calls   int
		outcome string
	}{
		"server error":        {dt.Fault{Status: http.StatusBadGateway, Times: 2}, 3, "answered"},
		"rate limit":          {dt.Fault{Status: http.StatusTooManyRequests, RetryAfter: wait}, 2, "answered"},
		"lost response":       {dt.Fault{Lost: true}, 2, "answered"},
		"answered elsewhere":  {dt.Fault{Status: http.StatusBadRequest, Code: 40060}, 1, "failed"},
		"outage":              {dt.Fault{Status: http.StatusInternalServerError, Times: 100}, rest.Tries, "failed"},
		"rate limit too long": {dt.Fault{Status: http.StatusTooManyRequests, RetryAfter: 5 * time.Second}, 1, "failed"},
		"too late":            {dt.Fault{Status: http.StatusNotFound, Code: 10062}, 1, "failed"},
		"expired token":       {dt.Fault{Status: http.StatusUnauthorized, Code: 50027}, 1, "failed"},
		"forbidden":           {dt.Fault{Status: http.StatusForbidden}, 1, "failed"},
		"no response":         {dt.Fault{Delay: 3200 * time.Millisecond}, 1, "failed"},
	}
	together(t, cases, func(t *testing.T, name string) {
		c := cases[name]
		d, b := running(t)
		c.fault.Call = dt.CallReply
		d.Inject(c.fault)
		before := time.Now()
		go d.Player(1).Command("count")
		b.awaitCount(c.outcome, 1)
		calls := d.Calls(dt.CallReply)
		equal(t, "calls", len(calls), c.calls)
		if c.fault.RetryAfter == wait && calls[1].At.Sub(calls[0].At) < wait {
			t.Error("retry_after was not honoured")
		}
		if len(d.Messages()) > 1 {
			t.Error("the reply was posted twice")
		}
		equal(t, "counted as a loss", b.lostSince(before), name == "outage" || name == "no response")
		equal(t, "another copy suspected", b.logged("a second copy of the bot") > 0, name == "answered elsewhere")
		d.Heal()
		plays(t, d.Player(1))
	})
}

func TestAPanicCostsOneInteraction(t *testing.T) {
	t.Parallel()
	d, b := running(t, command(func(_ context.Context, r *commands.Request) error {
		if r.Type == commands.SlashCommand {
			panic("in the handler")
		}
		_ = r.Reply(commands.Say("sent"))
		panic("afterwards")
	}))
	apology := answered(t, d.Player(1).Command("try"), dt.Posted)
	equal(t, "private", apology.Private(), true)
	answered(t, d.Player(1).ClickID(apology, "try:it"), dt.Posted)
	b.awaitLog("afterwards")
	plays(t, d.Player(1))
}
