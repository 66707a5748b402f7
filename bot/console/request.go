package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/commands"
	"parlor/engines/domain"
)

// form is a modal that waits for its line.
type form struct {
	modal  commands.Modal
	source *message
}

// exchange is a request with its reply, not yet shown.
type exchange struct {
	commands.Reply
	command string
	// source is the message whose control was used, and id is for the reply if it is a new message.
	source  *message
	id      domain.MessageID
	refused bool
}

// serve completes a request as Discord would, and has the router answer it.
func (c *console) serve(ctx context.Context, r commands.Request, source *message) exchange {
	r.ID, r.ServerID, r.Channel = domain.RequestID(c.ids.next()), server, c.names.channel(mainChannel)
	r.Member, r.Manager, r.Bot = c.member, true, c.names.member(botName).ID
	if source != nil {
		r.Source = commands.Source{
			ID: source.id, Private: source.owner != domain.Nobody,
			HasControl: slices.ContainsFunc(slices.Concat(source.Rows...), func(control commands.Control) bool { return control.ID == r.Name }),
		}
	}
	e := exchange{source: source, id: domain.MessageID(c.ids.next())}
	e.command, _, _ = strings.Cut(r.Name, ":")
	e.refused = commands.Refused == c.app.Router.Serve(ctx, &r, func(reply commands.Reply) (domain.MessageID, error) {
		e.Reply = reply
		return e.id, nil
	})
	return e
}

// deliver shows a reply.
func (c *console) deliver(e exchange) {
	m := &message{Message: e.Message, id: e.id, channel: c.names.channel(mainChannel).ID}
	m.board = m.Embed != nil && m.hasControls() && c.chat.isGame(e.command)
	switch e.Mode {
	case commands.ShowModal:
		c.form = &form{e.Modal, e.source}
		return
	case commands.Ephemeral:
		m.owner = c.member.ID
	case commands.Update:
		m.id, m.channel, m.owner = e.source.id, e.source.channel, e.source.owner
	}
	c.show(m)
}

// command runs a slash command, given without its slash.
func (c *console) command(ctx context.Context, line string) {
	r, err := parseCommand(line, c.definitions, c.names)
	if err != nil {
		c.note("Not run: %v.", err)
		return
	}
	c.deliver(c.serve(ctx, r, nil))
}

// submit answers the open modal. An empty line closes it.
func (c *console) submit(ctx context.Context, line string) {
	open := c.form
	c.form = nil
	if line != "" {
		c.deliver(c.serve(ctx, commands.Request{Type: commands.ModalSubmit, Name: open.modal.ID, Input: line}, open.source))
	}
}

// plainLine takes a line as a move on the board last shown or, failing that, as a button.
func (c *console) plainLine(ctx context.Context, line string) {
	named, isLabel := c.find(line, exactly)
	isLabel = isLabel && !isNumber(line)
	// The answer to a question just asked is no move, though it may be a word too.
	answers := isLabel && named.message == c.chat.last() && !named.message.board
	if board := c.chat.newest(c.member.ID, (*message).isBoard); !answers && board != nil && board.Shorthand != nil {
		if r, fits := parseMove(line, board.Shorthand, c.definitions, c.names); fits {
			// A refusal costs nothing, so "give up" can be a bad guess first and a button after.
			if e := c.serve(ctx, r, nil); !e.refused || !isLabel {
				c.deliver(e)
				return
			}
		}
	}
	word, _, _ := strings.Cut(line, " ")
	switch {
	case isLabel:
		c.activate(ctx, named)
	case isNumber(line):
		c.press(ctx, line)
	case definitionOf(word, c.definitions) != nil:
		c.command(ctx, line)
	default:
		c.note("%q is no move or button here. Type help to see what you can do.", line)
	}
}

// show prints a message, and saves its file.
func (c *console) show(m *message) {
	c.chat.put(m)
	fmt.Fprint(c.device, c.render.message(m, c.device.width()))
	if m.File != nil {
		c.save(m.File)
		m.File = nil
	}
}

// note prints a line of the terminal's own.
func (c *console) note(format string, args ...any) {
	fmt.Fprintln(c.device, c.render.paint(faint, printable(fmt.Sprintf(format, args...))))
}
