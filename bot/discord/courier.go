package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"

	"parlor/commands"
	"parlor/storage"
)

const (
	courierTries = 4
	longestNonce = 25
)

var _ commands.Courier = (*Client)(nil)

// Edit replaces a public message.
func (c *Client) Edit(ctx context.Context, channel storage.ChannelID, id storage.MessageID, m commands.Message) error {
	edit := call{name: "edit", method: http.MethodPatch, path: "/channels/" + decimal(channel) + "/messages/" + decimal(id)}
	return c.deliver(ctx, edit, newMessageBody(m), m.File)
}

// Post sends a message. Within a few minutes Discord drops a second one with the same nonce,
// which is also what makes it safe to try again.
func (c *Client) Post(ctx context.Context, channel storage.ChannelID, nonce string, m commands.Message) (storage.MessageID, error) {
	body := newMessageBody(m)
	hash := sha256.Sum256([]byte(cmp.Or(nonce, rand.Text())))
	body.Nonce, body.EnforceNonce = hex.EncodeToString(hash[:])[:longestNonce], true
	post := call{name: "post", method: http.MethodPost, path: "/channels/" + decimal(channel) + "/messages"}
	var posted struct {
		ID storage.MessageID `json:"id,string"`
	}
	post.into = &posted
	err := c.deliver(ctx, post, body, m.File)
	return posted.ID, err
}

func (c *Client) deliver(ctx context.Context, to call, body *messageBody, file *commands.File) (err error) {
	if to.body, err = encode(body, file); err != nil {
		return err
	}
	to.queued = true
	err = c.send(ctx, to, courierTries, c.timing.callRetry)
	if hasStatus(err, http.StatusForbidden, http.StatusNotFound) || hasCode(err, codeThreadArchived, codeThreadLocked) {
		return fmt.Errorf("%w: %w", commands.ErrUndeliverable, err)
	}
	return err
}
