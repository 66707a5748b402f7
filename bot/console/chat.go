package console

import (
	"context"
	"slices"
	"sync"

	"parlor/commands"
	"parlor/engines/domain"
)

// scrollback is how many messages can still be pressed.
const scrollback = 200

// message is a message as it was last shown.
type message struct {
	commands.Message
	id      domain.MessageID
	channel domain.ChannelID
	// owner is the one member who sees a private message, and Nobody for a public one.
	owner domain.UserID
	// board is whether it shows a game, even one that has ended and takes no more typed moves.
	board bool
	// unseen is whether it is a card that has been edited since.
	unseen bool
	// shrunk is whether it is an older copy of a board, edited down to a line that is no news.
	shrunk bool
}

func (m *message) hasControls() bool { return len(m.Rows) > 0 }
func (m *message) isBoard() bool     { return m.board }

// chat is the messages in the order in which they were last shown.
type chat struct{ messages []*message }

// put makes a message the newest, in place of any earlier version of it.
func (c *chat) put(m *message) {
	if at := c.index(m.id); at >= 0 {
		m.board = m.board || c.messages[at].board
		c.messages = slices.Delete(c.messages, at, at+1)
	}
	m.board = m.board || m.Shorthand != nil
	c.messages = append(c.messages[max(0, len(c.messages)+1-scrollback):], m)
}

// replace changes a message where it stands. One that is out of sight becomes the oldest.
func (c *chat) replace(m *message) {
	if at := c.index(m.id); at >= 0 {
		c.messages[at] = m
	} else {
		c.messages = slices.Insert(c.messages, 0, m)
	}
}

func (c *chat) index(id domain.MessageID) int {
	return slices.IndexFunc(c.messages, func(m *message) bool { return m.id == id })
}

// newest returns the newest wanted message that a member can see, or nil.
func (c *chat) newest(member domain.UserID, wanted func(*message) bool) *message {
	for _, m := range slices.Backward(c.messages) {
		if (m.owner == domain.Nobody || m.owner == member) && wanted(m) {
			return m
		}
	}
	return nil
}

func (c *chat) last() *message { return c.messages[len(c.messages)-1] }

// isGame reports whether a command is known to show boards.
func (c *chat) isGame(command string) bool {
	return slices.ContainsFunc(c.messages, func(m *message) bool {
		return m.Shorthand != nil && m.Shorthand.Command == command
	})
}

// mailbox is the MessageSender. It holds messages until the console is between two lines.
type mailbox struct {
	ids     *snowflakes
	mu      sync.Mutex
	waiting []*message
}

func (b *mailbox) Edit(_ context.Context, channel domain.ChannelID, id domain.MessageID, m commands.Message) error {
	b.add(&message{Message: m, id: id, channel: channel, shrunk: m.Embed == nil && len(m.Rows) == 0})
	return nil
}

func (b *mailbox) Post(_ context.Context, channel domain.ChannelID, _ string, m commands.Message) (domain.MessageID, error) {
	id := domain.MessageID(b.ids.next())
	b.add(&message{Message: m, id: id, channel: channel})
	return id, nil
}

func (b *mailbox) add(m *message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = append(b.waiting, m)
}

func (b *mailbox) take() (waiting []*message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting, b.waiting = b.waiting, nil
	return waiting
}
