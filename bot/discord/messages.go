package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	"parlor/commands"
	"parlor/engines/domain"
)

const longestNonce = 25

var _ commands.MessageSender = (*Client)(nil)

// createdMessage is what is read of a message that Discord has just posted.
type createdMessage struct {
	ID domain.MessageID `json:"id,string"`
}

// Edit replaces a public message.
func (c *Client) Edit(ctx context.Context, channel domain.ChannelID, id domain.MessageID, m commands.Message) error {
	edit := rest.Call{
		Name: "edit", Method: http.MethodPatch, Priority: rest.Low,
		URL: discordgo.EndpointChannelMessage(decimal(channel), decimal(id)), Route: discordgo.EndpointChannelMessages(decimal(channel)),
	}
	return c.deliver(ctx, edit, newMessageBody(m), m.File)
}

// Post sends a message. Within a few minutes Discord drops a second one with the same nonce,
// which is also what makes it safe to try again.
func (c *Client) Post(ctx context.Context, channel domain.ChannelID, nonce string, m commands.Message) (domain.MessageID, error) {
	body := newMessageBody(m)
	hash := sha256.Sum256([]byte(cmp.Or(nonce, rand.Text())))
	body.Nonce, body.EnforceNonce = hex.EncodeToString(hash[:])[:longestNonce], true
	var posted createdMessage
	post := rest.Call{
		Name: "post", Method: http.MethodPost, Priority: rest.Medium,
		URL: discordgo.EndpointChannelMessages(decimal(channel)), Into: &posted,
	}
	err := c.deliver(ctx, post, body, m.File)
	return posted.ID, err
}

func (c *Client) deliver(ctx context.Context, call rest.Call, message *messageBody, file *commands.File) error {
	body, err := rest.Encode(message, file)
	if err != nil {
		return err
	}
	call.Body = body
	err = c.rest.Do(ctx, call)
	if rest.HasStatus(err, http.StatusForbidden, http.StatusNotFound) ||
		rest.HasCode(err, discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked) {
		return fmt.Errorf("%w: %w", commands.ErrUndeliverable, err)
	}
	return err
}
