package discord

import (
	"bytes"
	"context"
	"regexp"

	"parlor/commands/tiles"
)

var emojiMarkup = regexp.MustCompile(`<:(\w+):\d+>`)

// send makes a call that carries a message. If Discord refuses the tiles in it, boards go back to
// squares, and this one is sent again with squares in their place.
func (c *Client) send(ctx context.Context, message call, tries int, retry backoff) error {
	err := c.rest.do(ctx, message, tries, retry)
	if err == nil || !blamesEmoji(err) || message.body.contentType != "" {
		return err
	}
	plain := emojiMarkup.ReplaceAllFunc(message.body.data, asSquare)
	if bytes.Equal(plain, message.body.data) {
		return err
	}
	c.config.Tiles.Install(nil)
	signal(c.tilesRefused)
	message.body.data = plain
	return c.rest.do(ctx, message, tries, retry)
}

func asSquare(markup []byte) []byte {
	tile, ok := tiles.Named(string(emojiMarkup.FindSubmatch(markup)[1]))
	switch {
	case !ok:
		return markup
	case tile.State == tiles.Blank:
		return []byte(tile.State.Square())
	}
	return []byte(tile.State.Square() + string(tile.Letter) + " ")
}
