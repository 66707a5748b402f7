package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/commands"
	"parlor/engines/domain"
)

// exchange is a request with its reply, not yet shown.
type exchange struct {
	commands.Reply
	command string
	// source is the message whose control was used, and id is for the reply if it is a new message.
	source  *message
	id      domain.MessageID
	refused bool
	// followUps come after a deferred reply.
	followUps []commands.Message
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
		if reply.Mode == commands.FollowUp {
			e.followUps = append(e.followUps, reply.Message)
		} else {
			e.Reply = reply
		}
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
		c.form = &form{modal: e.Modal, source: e.source}
		return
	case commands.Ephemeral, commands.Completion:
		m.owner = c.member.ID
	case commands.Update:
		m.id, m.channel, m.owner = e.source.id, e.source.channel, e.source.owner
	}
	c.show(m)
	for _, followUp := range e.followUps {
		c.show(&message{Message: followUp, id: domain.MessageID(c.ids.next()), channel: m.channel, owner: m.owner})
	}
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
