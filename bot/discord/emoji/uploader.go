// Package emoji uploads the tiles as the application's emojis.
package emoji

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	"parlor/bot/discord/retry"
	"parlor/commands/wordle/tiles"
)

const (
	// handOverTimeout bounds the write that shortens the lease at shutdown.
	handOverTimeout = 300 * time.Millisecond
	// notableWait is a rate limit that the bot's owner would notice, and so is logged.
	notableWait = 10 * time.Second
)

// Timing holds an Uploader's waits.
type Timing struct {
	// Lease is how long a process's turn to upload lasts. It is well above the limit of one call.
	Lease time.Duration
	// Poll is how often a process looks whether another has finished uploading.
	Poll time.Duration
}

// Uploader fills in the tiles that Discord lacks. Only the holder of a lease uploads, and only by
// a list read while holding it, so no tile is uploaded twice.
type Uploader struct {
	REST        *rest.Client
	Application string
	Tiles       *tiles.Set
	// Lease takes a turn that processes share, as storage.Store.Lease does.
	Lease  func(ctx context.Context, name, owner string, length time.Duration) (wait time.Duration, err error)
	Log    *slog.Logger
	Timing Timing

	owner string
}

type emoji struct {
	ID    string `json:"id,omitempty"`
	Name  string `json:"name"`
	Image string `json:"image,omitempty"`
}

// Sync returns nil once Tiles holds every tile, whichever process uploaded them. While any is
// missing, Tiles is empty and boards use squares.
func (u *Uploader) Sync(ctx context.Context) error {
	if u.owner == "" {
		u.owner = rand.Text()
	}
	for {
		ids, err := u.List(ctx)
		if err != nil {
			return err
		}
		complete := u.Tiles.Install(ids)
		if complete {
			return nil
		}
		uploaded, err := u.uploadMissing(ctx)
		// A rate limit is to be expected among so many uploads, and is no failure.
		wait := rest.RetryAfter(err)
		switch {
		case err == nil && uploaded == 0:
			wait = u.Timing.Poll
		case err == nil:
			u.Log.Info("uploaded tiles", "count", uploaded)
		case wait == 0:
			return err
		case wait >= notableWait:
			u.Log.Warn("Discord limits the uploads of tiles, so boards use squares for now", "retry_in", wait)
		}
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (u *Uploader) url() string { return discordgo.EndpointApplication(u.Application) + "/emojis" }

// List returns the ids of the application's emojis, by name.
func (u *Uploader) List(ctx context.Context) (ids map[string]string, err error) {
	var list struct{ Items []emoji }
	err = u.REST.Once(ctx, rest.Call{Name: "list_tiles", Method: http.MethodGet, URL: u.url(), Into: &list})
	ids = make(map[string]string, len(list.Items))
	for _, item := range list.Items {
		ids[item.Name] = item.ID
	}
	return ids, err
}

// uploadMissing uploads for as long as it has the lease and nothing fails.
func (u *Uploader) uploadMissing(ctx context.Context) (uploaded int, err error) {
	held, err := u.lease(ctx, u.Timing.Lease)
	if !held {
		return 0, err
	}
	defer u.handOver(ctx)
	ids, err := u.List(ctx)
	if err != nil {
		return 0, err
	}
	var renderer tiles.Renderer
	for _, tile := range tiles.All() {
		if ids[tile.Name()] != "" {
			continue
		}
		held, err := u.lease(ctx, u.Timing.Lease)
		if !held {
			return uploaded, err
		}
		picture, err := renderer.PNG(tile)
		if err != nil {
			return uploaded, err
		}
		if err := u.upload(ctx, tile.Name(), picture); err != nil {
			return uploaded, err
		}
		uploaded++
	}
	return uploaded, nil
}

// handOver shortens the lease at shutdown, to the time that an upload on its way needs to land.
func (u *Uploader) handOver(ctx context.Context) {
	if ctx.Err() != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), handOverTimeout)
		defer cancel()
		_, _ = u.lease(ctx, u.Timing.Poll) // failing that, it runs out by itself
	}
}

func (u *Uploader) lease(ctx context.Context, length time.Duration) (held bool, err error) {
	wait, err := u.Lease(ctx, "tiles", u.owner, length)
	return err == nil && wait == 0, err
}

// upload is tried once: after a failure only a new list can tell whether the tile arrived.
func (u *Uploader) upload(ctx context.Context, name string, png []byte) error {
	body, err := rest.Encode(emoji{Name: name, Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)}, nil)
	if err != nil {
		return err
	}
	// The lease must outlast the upload, however long that waits for its turn.
	ctx, cancel := context.WithTimeout(ctx, u.Timing.Lease/2)
	defer cancel()
	return u.REST.Once(ctx, rest.Call{Name: "upload_tile", Method: http.MethodPost, URL: u.url(), Body: body})
}
