package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// ErrAnsweredElsewhere means that Discord already had a reply to an interaction.
var ErrAnsweredElsewhere = errors.New("something else answered first: is a second copy of the bot running with this token?")

// Callback is the reply to an interaction.
type Callback struct {
	ID, Token string
	Body      Body
	// Into, if set, takes Discord's description of what the reply made.
	Into any
}

// Reply sends a callback, and tries again while that may help: Discord takes only the first.
// It avoids discordgo, which keeps a bucket for every interaction for ever, holds replies to limits
// that they are exempt from, and puts their tokens in its errors.
func (c *Client) Reply(ctx context.Context, callback Callback) error {
	// uncertain is set once a try has failed that Discord may have taken all the same.
	uncertain := false
	return repeat(ctx, c.config.Timing.ReplyRetry, func() error {
		err := c.postCallback(ctx, callback)
		if HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
			if uncertain {
				return nil
			}
			err = fmt.Errorf("%w (%w)", ErrAnsweredElsewhere, err)
		}
		uncertain = uncertain || IsOutage(err)
		return c.count("reply", err)
	})
}

func (c *Client) postCallback(ctx context.Context, callback Callback) error {
	body := callback.Body
	request := &http.Request{
		Method: http.MethodPost, URL: c.address("interactions/" + callback.ID + "/" + callback.Token + "/callback"),
		Header: c.anonymous, Body: io.NopCloser(bytes.NewReader(body.data)), ContentLength: int64(len(body.data)),
		GetBody: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body.data)), nil },
	}
	if body.contentType != jsonType {
		request.Header = c.anonymous.Clone()
		request.Header.Set("Content-Type", body.contentType)
	}
	if callback.Into != nil {
		request.URL.RawQuery = "with_response=true"
	}
	return c.exchange(request.WithContext(ctx), callback.Token, callback.Into)
}

// AskTime makes a call for the sake of its response's date. It needs no token, so like a reply it
// waits for none of the bot's limits.
func (c *Client) AskTime(ctx context.Context) error {
	request := &http.Request{Method: http.MethodGet, URL: c.address("gateway"), Header: http.Header{"User-Agent": {c.session.UserAgent}}}
	err := c.exchange(request.WithContext(ctx), "", nil)
	if _, responded := errors.AsType[*apiError](err); responded {
		return nil
	}
	return c.count("time", err)
}

func (c *Client) exchange(request *http.Request, secret string, into any) error {
	response, err := c.roundTrip(request, secret)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNoContent {
		return nil
	}
	body, err := io.ReadAll(response.Body)
	if err != nil || into == nil {
		return err
	}
	return json.Unmarshal(body, into)
}
