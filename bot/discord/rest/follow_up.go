package rest

import (
	"bytes"
	"context"
	"net/http"
	"time"
)

// slowestUpload is 500 kbit/s, in bytes a second. A slower try is taken to have stalled.
const slowestUpload = 62_500

// FollowUp is a message that is sent with an interaction's token, after the callback.
type FollowUp struct {
	Application, Token string
	Body               Body
	// Original makes it replace the callback's message.
	Original bool
}

// FollowUp sends a follow-up, and tries again while that may help: a file that comes twice is
// better than none. It avoids discordgo for the reasons that Reply does.
func (c *Client) FollowUp(ctx context.Context, f FollowUp) error {
	return repeat(ctx, c.config.Timing.CallRetry, func() error { return c.count("follow-up", c.sendFollowUp(ctx, f)) })
}

func (c *Client) sendFollowUp(ctx context.Context, f FollowUp) error {
	ctx, cancel := context.WithTimeout(ctx, c.config.Timing.Call+time.Duration(len(f.Body.data))*time.Second/slowestUpload)
	defer cancel()
	method, path := http.MethodPost, "webhooks/"+f.Application+"/"+f.Token
	if f.Original {
		method, path = http.MethodPatch, path+"/messages/@original"
	}
	request, err := http.NewRequestWithContext(ctx, method, "", bytes.NewReader(f.Body.data))
	if err != nil {
		return err
	}
	request.URL = c.address(path)
	request.Header = http.Header{"User-Agent": {c.session.UserAgent}, "Content-Type": {f.Body.contentType}}
	// No later call takes this connection, where it would queue behind the upload.
	request.Close = true
	return c.exchange(request, f.Token, nil)
}
