package discord

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/storage"
)

func TestDialRefusesABadToken(t *testing.T) {
	t.Parallel()
	b := newBot(t, newDiscord(t, dt.Options{}), nil)
	for _, b.setup.Token = range []string{"wrong", "two\nlines", "“quoted”"} {
		_, err := Dial(t.Context(), b.setup)
		equal[error](t, b.setup.Token, err, ErrBadToken)
	}
}

func TestDialWaitsOutAnOutage(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	d.Inject(dt.Fault{Call: dt.CallGateway, Status: http.StatusServiceUnavailable, Times: 3})
	d.Inject(dt.Fault{Call: dt.CallApplication, Status: http.StatusBadGateway, Times: 2})
	b := newBot(t, d, nil).dial()
	equal(t, "failures to find the application", b.count("application failed"), 2)
	equal(t, "failures", b.count("gateway failed"), 3)

	d.Inject(dt.Fault{Call: dt.CallGateway, Status: http.StatusBadGateway, Times: 100})
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	_, err := Dial(ctx, b.setup)
	equal(t, "given up on request", errors.Is(err, context.Canceled), true)
}

func TestDialRefusesAnotherApplicationsDatabase(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil)
	equal(t, "binding", b.setup.Store.BindApplication(t.Context(), dt.OtherBotID), nil)
	_, err := Dial(t.Context(), b.setup)
	equal(t, "refused", errors.Is(err, storage.ErrOtherApplication), true)
	equal(t, "connections and registrations", len(d.Calls(dt.Hello))+len(d.Calls(dt.CallListCommands)), 0)
}
