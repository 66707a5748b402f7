package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/commands"
	"parlor/storage"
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
	id      storage.MessageID
	refused bool
}

// serve completes a request as Discord would, and has the router answer it.
func (s *session) serve(ctx context.Context, r commands.Request, source *message) exchange {
	r.ID, r.Server, r.Channel = storage.RequestID(s.ids.next()), server, s.names.channel(mainChannel)
	r.Member, r.Manager, r.Bot = s.member, true, s.names.member(botName).ID
	if source != nil {
		r.Source = commands.Source{
			ID: source.id, Private: source.owner != storage.Nobody,
			HasControl: slices.ContainsFunc(slices.Concat(source.Rows...), func(c commands.Control) bool { return c.ID == r.Name }),
		}
	}
	e := exchange{source: source, id: storage.MessageID(s.ids.next())}
	e.command, _, _ = strings.Cut(r.Name, ":")
	e.refused = commands.Refused == s.app.Router.Serve(ctx, &r, func(reply commands.Reply) (storage.MessageID, error) {
		e.Reply = reply
		return e.id, nil
	})
	return e
}

// deliver shows a reply.
func (s *session) deliver(e exchange) {
	m := &message{Message: e.Message, id: e.id, channel: s.names.channel(mainChannel).ID}
	m.board = m.Embed != nil && m.hasControls() && s.chat.isGame(e.command)
	switch e.Mode {
	case commands.Ask:
		s.form = &form{e.Modal, e.source}
		return
	case commands.Whisper:
		m.owner = s.member.ID
	case commands.Update:
		m.id, m.channel, m.owner = e.source.id, e.source.channel, e.source.owner
	}
	s.show(m)
}

// command runs a slash command, given without its slash.
func (s *session) command(ctx context.Context, line string) {
	r, err := parseCommand(line, s.definitions, s.names)
	if err != nil {
		s.note("Not run: %v.", err)
		return
	}
	s.deliver(s.serve(ctx, r, nil))
}

// submit answers the open modal. An empty line closes it.
func (s *session) submit(ctx context.Context, line string) {
	open := s.form
	s.form = nil
	if line != "" {
		s.deliver(s.serve(ctx, commands.Request{Kind: commands.Submit, Name: open.modal.ID, Input: line}, open.source))
	}
}

// bare takes a line as a move on the board last shown or, failing that, as a button.
func (s *session) bare(ctx context.Context, line string) {
	named, isLabel := s.find(line, exactly)
	isLabel = isLabel && !isNumber(line)
	// The answer to a question just asked is no move, though it may be a word too.
	answers := isLabel && named.message == s.chat.last() && !named.message.board
	if board := s.chat.newest(s.member.ID, (*message).isBoard); !answers && board != nil && board.Shorthand != nil {
		if r, fits := parseMove(line, board.Shorthand, s.definitions, s.names); fits {
			// A refusal costs nothing, so "give up" can be a bad guess first and a button after.
			if e := s.serve(ctx, r, nil); !e.refused || !isLabel {
				s.deliver(e)
				return
			}
		}
	}
	word, _, _ := strings.Cut(line, " ")
	switch {
	case isLabel:
		s.activate(ctx, named)
	case isNumber(line):
		s.press(ctx, line)
	case definitionOf(word, s.definitions) != nil:
		s.command(ctx, line)
	default:
		s.note("%q is no move or button here. Type help to see what you can do.", line)
	}
}

// show prints a message, and saves its file.
func (s *session) show(m *message) {
	s.chat.put(m)
	fmt.Fprint(s.device, s.page.message(m, s.device.width()))
	if m.File != nil {
		s.save(m.File)
		m.File = nil
	}
}

// note prints a line of the terminal's own.
func (s *session) note(format string, args ...any) {
	fmt.Fprintln(s.device, s.page.paint(faint, printable(fmt.Sprintf(format, args...))))
}
