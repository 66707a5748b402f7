package discord

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"time"

	"parlor/commands/tiles"
)

// keepTiles installs the tiles, and again a while after Discord has refused one in a message.
func (c *Client) keepTiles(ctx context.Context, path string) {
	u := uploader{Client: c, path: path, owner: rand.Text()}
	for c.persist(ctx, "upload the tiles (boards use squares)", func() error { return u.complete(ctx) }) {
		select {
		case <-c.tilesRefused:
		case <-ctx.Done():
			return
		}
		c.config.Log.Warn("Discord refused a tile, so boards use squares for a while", "retry_in", c.timing.tileRest)
		if sleep(ctx, c.timing.tileRest) != nil {
			return
		}
		// Boards that were on their way may have been refused too.
		if len(c.tilesRefused) > 0 {
			<-c.tilesRefused
		}
	}
}

// uploader fills in the tiles that Discord lacks. Only the holder of a lease uploads, and only by
// a list read while holding it, so no tile is uploaded twice.
type uploader struct {
	*Client
	path, owner string
}

type emoji struct {
	ID    string `json:"id,omitempty"`
	Name  string `json:"name"`
	Image string `json:"image,omitempty"`
}

// complete returns nil once the tiles are installed, whichever process uploaded them.
func (u uploader) complete(ctx context.Context) error {
	for {
		ids, err := u.list(ctx)
		if err != nil || u.config.Tiles.Install(ids) {
			return err
		}
		uploaded, err := u.uploadMissing(ctx)
		wait := retryAfter(err)
		switch {
		case err == nil && uploaded == 0:
			wait = u.timing.tilePoll
		case err == nil:
			u.config.Log.Info("uploaded tiles", "count", uploaded)
		case wait == 0:
			return err
		}
		// A rate limit is to be expected among so many uploads, and is no failure.
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (u uploader) list(ctx context.Context) (ids map[string]string, err error) {
	var list struct{ Items []emoji }
	err = u.rest.once(ctx, call{name: "list_tiles", method: http.MethodGet, path: u.path, into: &list})
	ids = make(map[string]string, len(list.Items))
	for _, item := range list.Items {
		ids[item.Name] = item.ID
	}
	return ids, err
}

// uploadMissing uploads for as long as it has the lease and nothing fails.
func (u uploader) uploadMissing(ctx context.Context) (uploaded int, err error) {
	if held, err := u.lease(ctx, u.timing.tileLease); !held {
		return 0, err
	}
	defer u.handOver(ctx)
	ids, err := u.list(ctx)
	if err != nil {
		return 0, err
	}
	var easel tiles.Easel
	for _, tile := range tiles.All() {
		if ids[tile.Name()] != "" {
			continue
		}
		if held, err := u.lease(ctx, u.timing.tileLease); !held {
			return uploaded, err
		}
		if err := u.upload(ctx, &easel, tile); err != nil {
			return uploaded, err
		}
		uploaded++
	}
	return uploaded, nil
}

// handOver shortens the lease at shutdown, to the time that an upload on its way needs to land.
func (u uploader) handOver(ctx context.Context) {
	if ctx.Err() != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), u.timing.drain/10)
		defer cancel()
		_, _ = u.lease(ctx, u.timing.tilePoll) // failing that, it runs out by itself
	}
}

func (u uploader) lease(ctx context.Context, length time.Duration) (held bool, err error) {
	wait, err := u.config.Store.Lease(ctx, "tiles", u.owner, length)
	return err == nil && wait == 0, err
}

// upload is tried once: after a failure only a new list can tell whether the tile arrived.
func (u uploader) upload(ctx context.Context, easel *tiles.Easel, tile tiles.Tile) error {
	picture, err := easel.PNG(tile)
	if err != nil {
		return err
	}
	body, err := encode(emoji{Name: tile.Name(), Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)}, nil)
	if err != nil {
		return err
	}
	// The lease must outlast the upload, however long that waits for its turn.
	ctx, cancel := context.WithTimeout(ctx, u.timing.tileLease/2)
	defer cancel()
	return u.rest.once(ctx, call{name: "upload_tile", method: http.MethodPost, path: u.path, body: body})
}
