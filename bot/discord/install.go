package discord

import (
	"context"

	"parlor/bot/discord/emoji"
	"parlor/bot/discord/retry"
	"parlor/commands"
)

// install gives Discord the commands and the tiles while play goes on, and keeps the tiles there.
func (c *Client) install(ctx context.Context, jobs jobRunner, router *commands.Router) {
	log := c.config.Log
	log.Info("invite the bot to a server", "link", inviteLink(c.application.ID))
	if c.application.Endpoint != "" {
		log.Error("Discord sends this bot's commands elsewhere: clear Interactions Endpoint URL in the developer portal")
	}
	_ = jobs.run(ctx, "register the commands", func() error { return c.register(ctx, router) }) // it logs its failures

	uploader := emoji.Uploader{
		REST: c.rest, Application: decimal(c.application.ID), Tiles: c.config.Tiles, Lease: c.config.Store.TakeLease,
		Log: log, Timing: c.timing.emoji,
	}
	for {
		err := jobs.run(ctx, "upload the tiles", func() error { return uploader.Sync(ctx) })
		if err != nil || retry.Sleep(ctx, c.timing.tileCheck) != nil {
			return
		}
	}
}
