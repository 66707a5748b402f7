package rest

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/clock"
)

const apiPrefix = "/api/v10/"

// NewTransport returns the connections to use for Discord. They honour HTTPS_PROXY.
func NewTransport() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Where HTTP/2 is not spoken, each reply in flight has a connection. Closing any that a rush
	// opened would have the next wave of replies dial again: see BenchmarkRush.
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 4096, 4096
	// A handshake outlives the call that began it, so a slow one serves the next try.
	transport.TLSHandshakeTimeout = 30 * time.Second
	// Every reply shares one HTTP/2 connection, so a dead one must be found out quickly.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 3 * time.Second}
	return transport
}

// redirect is discordgo's transport. discordgo addresses version 9 at discord.com whatever it is told.
type redirect struct{ client *Client }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	moved := *request
	moved.URL, moved.Host = r.client.address(strings.TrimPrefix(request.URL.String(), discordgo.EndpointAPI)), ""
	return r.client.roundTrip(&moved, r.client.config.Token)
}

// address takes a path below the API's version, with any query.
func (c *Client) address(path string) *url.URL {
	path, query, _ := strings.Cut(path, "?")
	return &url.URL{Scheme: c.config.URL.Scheme, Host: c.config.URL.Host, Path: apiPrefix + path, RawQuery: query}
}

// roundTrip carries every call. It returns any response but success as an *apiError, since
// discordgo loses the status of some and quotes the body of the rest.
func (c *Client) roundTrip(request *http.Request, secret string) (*http.Response, error) {
	sent := clock.Now()
	response, err := c.config.Transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	date, _ := http.ParseTime(response.Header.Get("Date")) // zero if there is none
	c.config.Clock.Observe(date, sent, clock.Now())
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, readError(response, secret)
	}
	return response, nil
}
