package console

import (
	"bufio"
	"context"
	"log/slog"
	"strings"
	"testing"

	"parlor/bot/app"
	"parlor/commands"
	"parlor/storage/storagetest"
)

// scripted returns a console that has shown a board, and what it prints from then on.
func scripted(t *testing.T, lines string) (*console, *strings.Builder) {
	out, render := new(strings.Builder), testRenderer(false)
	c := &console{
		ids: snowflakes{now: render.now}, names: render.names, render: render,
		device: &transcript{Writer: out, lines: bufio.NewReader(strings.NewReader(lines))},
	}
	c.member, c.mailbox.ids = c.names.member(firstMember), &c.ids
	c.app = app.New(app.Config{
		Store: storagetest.Open(t, storagetest.Location(t)), Now: render.now, Tiles: render.tiles(),
		Sender: &c.mailbox, CardSender: &c.cards, Shards: ownShard, Log: slog.New(slog.DiscardHandler),
	})
	board := commands.Card("", "From **3** to 9", 0, commands.Row{commands.Button("Guess", "guess")})
	c.chat.put(&message{Message: board, id: 1, channel: c.names.channel(mainChannel).ID})
	return c, out
}

func (c *console) takeLine(ctx context.Context, t *testing.T) {
	t.Helper()
	line, err := c.read(ctx)
	if err != nil {
		t.Fatal(err)
	}
	c.execute(ctx, tidy(line))
}

func TestAFormShowsWhatIsNewBeforeItsPrompt(t *testing.T) {
	for want, modal := range map[string]commands.Modal{
		"  Not 5\n\nNumber> \n": {Text: "Not **5**", Label: "Number"},
		"Number> \n":            {Text: "From 3 to 9", Label: "Number"},
		"Number (was 12)> \n":   {Label: "Number", Value: "12"},
	} {
		c, out := scripted(t, "\n")
		c.form = &form{modal: modal}
		if c.takeLine(t.Context(), t); out.String() != want || c.form != nil {
			t.Errorf("got %q and the form %v, want %q and none", out, c.form, want)
		}
	}
}

func TestAnEmptyLineSkipsTheOptionalInput(t *testing.T) {
	c, out := scripted(t, "crane\n\n")
	c.form = &form{modal: commands.Modal{ID: "unknown", Text: "Clues", Label: "Word", OptionalLabel: "Hint"}}
	c.takeLine(t.Context(), t)
	c.takeLine(t.Context(), t)
	// The router's refusal shows that the form was sent.
	if want := "  Clues\n\nWord> crane\nHint (Enter skips)> \n  " + commands.ErrOutdated.Error(); !strings.HasPrefix(out.String(), want) {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestAShrunkBoardPrintsNothingAndLosesItsButtons(t *testing.T) {
	c, out := scripted(t, "")
	if err := c.mailbox.Edit(t.Context(), c.chat.last().channel, 1, commands.Message{Content: "Moved below."}); err != nil {
		t.Fatal(err)
	}
	if c.runDueJobs(t.Context()); out.Len() > 0 || c.chat.last().hasControls() {
		t.Errorf("printed %q and kept %v", out, c.chat.last().Rows)
	}
}
