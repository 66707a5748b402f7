package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"parlor/commands"
	"parlor/storage"
)

// replyTries is how often a reply is tried. Repeating one is safe: Discord takes only the first.
const replyTries = 4

var (
	errTooBusy = errors.New("too many interactions were waiting")
	errTooLate = errors.New("it was too late to play the interaction")
)

// answer plays an interaction and delivers its reply. Shutting down does not cut it short.
func (c *Client) answer(router *commands.Router, in *interaction) {
	ctx, cancel := context.WithDeadline(context.Background(), in.received.Add(c.timing.answer))
	defer cancel()
	// A move that waited this long, for a resume or behind the player's others, might never be shown.
	if time.Since(in.received) > c.timing.answer*3/4 {
		c.unanswered(in, errTooLate)
		return
	}
	var err error
	outcome := router.Serve(ctx, &in.Request, func(reply commands.Reply) (posted storage.MessageID, _ error) {
		posted, err = c.reply(ctx, in, reply)
		return posted, err
	})
	if err != nil {
		c.unanswered(in, err)
		return
	}
	c.config.Observer.Replied(in.Kind, outcome, time.Since(in.received))
}

func (c *Client) unanswered(in *interaction, err error) {
	c.complaints.Do(func() { c.config.Log.Warn("a player got no reply", "server", in.Server, "error", err) })
	c.config.Observer.Replied(in.Kind, commands.Failed, time.Since(in.received))
}

func (c *Client) reply(ctx context.Context, in *interaction, reply commands.Reply) (storage.MessageID, error) {
	body, err := encode(newCallbackBody(reply), reply.Message.File)
	if err != nil {
		return 0, err
	}
	callback := call{
		name: "reply", method: http.MethodPost, path: "/interactions/" + decimal(in.ID) + "/" + in.token + "/callback",
		body: body, interactionToken: in.token,
	}
	var response struct {
		Resource struct {
			Message struct {
				ID storage.MessageID `json:"id,string"`
			}
		}
	}
	if reply.NeedsID {
		callback.query, callback.into = "with_response=true", &response
	}
	err = c.send(ctx, callback, replyTries, c.timing.replyRetry)
	return response.Resource.Message.ID, err
}

// survive runs work, and logs its panic.
func (c *Client) survive(work func()) {
	if err := commands.Guard(func() error { work(); return nil }); err != nil {
		c.config.Log.Error("recovered from a panic", "error", err)
	}
}
