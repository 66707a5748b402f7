package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/commands"
)

// form is a modal that waits for its lines.
type form struct {
	modal  commands.Modal
	source *message
	// input is the first input's line, once it has been typed.
	input string
}

// prompt names the input that is next. A prefilled value is only quoted, since an empty line cancels.
func (f *form) prompt() string {
	switch {
	case f.input != "":
		return tidy(f.modal.OptionalLabel) + " (Enter skips)"
	case f.modal.Value != "":
		return fmt.Sprintf("%s (was %s)", tidy(f.modal.Label), tidy(f.modal.Value))
	}
	return tidy(f.modal.Label)
}

// introduceForm prints the open modal's text before its first prompt, unless the last message says it all.
func (c *console) introduceForm() {
	if c.form.input != "" {
		return
	}
	intro := &message{Message: commands.Message{Content: c.form.modal.Text}, channel: c.names.channel(mainChannel).ID}
	shown := c.render.words(c.chat.last())
	if slices.ContainsFunc(c.render.words(intro), func(word string) bool { return !slices.Contains(shown, word) }) {
		fmt.Fprint(c.device, c.render.message(intro, c.device.width()))
	}
}

// words lists what a message shows, without its colours.
func (r renderer) words(m *message) []string {
	return strings.Fields(escapeCode.ReplaceAllString(r.message(m, 0), ""))
}

// fill takes a line for the open modal's next input. An empty line for the first closes the modal.
func (c *console) fill(ctx context.Context, line string) {
	switch {
	case c.form.input != "":
		c.submit(ctx, c.form.input, line)
	case line == "":
		c.form = nil
	case c.form.modal.OptionalLabel != "":
		c.form.input = line
	default:
		c.submit(ctx, line, "")
	}
}

// submit sends the open modal.
func (c *console) submit(ctx context.Context, input, optional string) {
	open := c.form
	c.form = nil
	r := commands.Request{Type: commands.ModalSubmit, Name: open.modal.ID, Input: input, OptionalInput: optional}
	c.deliver(c.serve(ctx, r, open.source))
}
