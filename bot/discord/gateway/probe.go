package gateway

import (
	"context"
	"net/http"
)

// Probe opens a socket and waits for Discord's hello. It never identifies, so it starts no session,
// spends none of the day's budget and takes no event from a running bot.
func Probe(ctx context.Context, address string, transport *http.Transport, timing Timing) error {
	c := connection{config: &Config{Transport: transport, Timing: timing}}
	socket, err := dial(ctx, c.config, address)
	if err != nil {
		return err
	}
	defer socket.goodbye()
	defer context.AfterFunc(ctx, socket.close)()
	_, err = c.awaitHello(socket)
	return err
}

// Exhausted reports whether a shard would have to wait until the day's budget is renewed.
func (i Info) Exhausted() bool {
	_, allowed := i.rationing()
	return !allowed
}
