package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const (
	// idleConnections lets a rush reuse its connections where HTTP/2 is not spoken, as by a proxy.
	idleConnections = 256
	// largestResponse is several times the longest list of emojis.
	largestResponse = 8 << 20
	// longestRetryAfter is the most that a call waits for a rate limit before it gives up.
	longestRetryAfter = time.Minute
)

// rest makes Discord's REST calls. discordgo's own client is of no use here: it keeps a bucket for
// every interaction for ever, sleeps through deadlines, and puts tokens in its errors.
type rest struct {
	// transport is used bare, because an http.Client adds the URL, and so a token, to its errors.
	transport *http.Transport
	base      *url.URL
	// anonymous and authorized are shared by all requests, and never changed.
	anonymous, authorized http.Header
	token                 string
	pace                  *pace
	timing                timing
	observer              Observer
}

func newREST(c Config, t timing) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = idleConnections, idleConnections
	// Every reply shares one HTTP/2 connection, so a dead one must be found out quickly.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: t.call, PingTimeout: t.answer}
	anonymous := http.Header{
		"User-Agent":   {fmt.Sprintf("DiscordBot (https://github.com/bwmarrin/discordgo, %s) Parlor", c.Version)},
		"Content-Type": {"application/json"},
	}
	authorized := anonymous.Clone()
	authorized.Set("Authorization", "Bot "+c.Token)
	return &rest{
		transport: transport, base: c.APIURL, anonymous: anonymous, authorized: authorized,
		token: c.Token, pace: newPace(), timing: t, observer: c.Observer,
	}
}

// call is a REST call.
type call struct {
	// name stands for the call in logs and metrics, where its path must not appear.
	name                string
	method, path, query string
	body                payload
	// into, if set, takes the response.
	into any
	// interactionToken is set on a reply, which needs no other and is outside the global limit.
	interactionToken string
	// queued is set on calls that come by the thousand, and must not hold up the others.
	queued bool
}

// do makes a call that is safe to repeat, up to tries times while that may help and ctx allows.
func (r *rest) do(ctx context.Context, c call, tries int, retry backoff) error {
	for try := 1; ; try++ {
		err := r.once(ctx, c)
		if err == nil || try == tries || isFinal(err) {
			return err
		}
		wait := cmp.Or(retryAfter(err), retry.after(try))
		deadline, bounded := ctx.Deadline()
		if wait > longestRetryAfter || bounded && time.Until(deadline) < wait || sleep(ctx, wait) != nil {
			return err
		}
	}
}

// once tries a call once. Any call but a reply first waits its turn.
func (r *rest) once(ctx context.Context, c call) error {
	header := r.anonymous
	if c.interactionToken == "" {
		if err := r.pace.wait(ctx, c.queued); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.timing.call)
		defer cancel()
		header = r.authorized
	}
	err := r.exchange(ctx, c, header)
	if err == nil || hasCode(err, codeAlreadyAnswered) {
		return nil
	}
	if !errors.Is(err, context.Canceled) {
		r.observer.CallFailed(c.name)
	}
	if refused, ok := errors.AsType[*apiError](err); ok && refused.global {
		r.pace.hold(refused.retryAfter)
	}
	return fmt.Errorf("%s: %w", c.name, err)
}

func (r *rest) exchange(ctx context.Context, c call, header http.Header) error {
	if c.body.contentType != "" {
		header = header.Clone()
		header.Set("Content-Type", c.body.contentType)
	}
	request := &http.Request{
		Method: c.method, Header: header,
		URL: &url.URL{Scheme: r.base.Scheme, Host: r.base.Host, Path: "/api/v10" + c.path, RawQuery: c.query},
	}
	if data := c.body.data; data != nil {
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(data)), int64(len(data))
	}
	response, err := r.transport.RoundTrip(request.WithContext(ctx))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNoContent {
		return nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, largestResponse))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return newAPIError(response, body, r.token, c.interactionToken)
	case err != nil || c.into == nil:
		return err
	}
	return json.Unmarshal(body, c.into)
}
