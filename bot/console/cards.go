package console

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/engines/domain"
)

// cardbox is the MessageSender of live cards. It keeps their edits apart, since printing each one
// would push the player's board off the screen.
type cardbox struct {
	mailbox
	posts *mailbox
}

func (b *cardbox) Post(ctx context.Context, channel domain.ChannelID, nonce string, m commands.Message) (domain.MessageID, error) {
	return b.posts.Post(ctx, channel, nonce, m)
}

// noteEditedCards edits cards where they stand, and says so in one line each.
func (c *console) noteEditedCards() {
	for _, m := range c.cards.take() {
		m.unseen = true
		c.chat.replace(m)
		c.note("The card %q has changed. Type show to see it.", m.Embed.Title)
	}
}

func (c *console) showEditedCards() {
	edited := slices.DeleteFunc(slices.Clone(c.chat.messages), func(m *message) bool { return !m.unseen })
	if len(edited) == 0 {
		c.note("No card has changed.")
	}
	for _, m := range edited {
		m.unseen = false
		c.show(m)
	}
}
