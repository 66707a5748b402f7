package app_test

import (
	"log/slog"
	"testing"
	"time"

	"parlor/bot/app"
)

// offlineGateway is down, though its uptime does not say so.
type offlineGateway struct{ *chat }

func (offlineGateway) Online() bool { return false }

func TestNobodyForfeitsWhileTheGatewayIsDown(t *testing.T) {
	w := newWorld(t)
	reminder := aliceIsPinged(w)
	w.app = app.New(app.Config{
		Store: w.store, Log: slog.New(slog.NewTextHandler(w, nil)), Now: w.now, Elapsed: w.elapsed,
		Gateway: offlineGateway{w.chat}, Tiles: w.tiles, Sender: w.chat,
	})
	w.pass(time.Hour)
	if g := w.gameOf(reminder); g.Over() {
		t.Errorf("the game ended with %d", g.Ending)
	}
}
