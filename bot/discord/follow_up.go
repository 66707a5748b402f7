package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	"parlor/commands"
)

// followUpSender delivers what comes after a deferred reply.
type followUpSender struct {
	rest        *rest.Client
	application string
	// serving ends at shutdown.
	serving context.Context
}

func (s followUpSender) send(token string, reply commands.Reply) error {
	message := newMessageBody(reply.Message)
	if reply.Mode == commands.FollowUp {
		message.Flags = discordgo.MessageFlagsEphemeral
	}
	body, err := rest.Encode(message, reply.Message.File)
	if err != nil {
		return err
	}
	// A shutdown cuts an upload short, but not the apology for it.
	ctx := s.serving
	if reply.Message.File == nil {
		ctx = context.WithoutCancel(ctx)
	}
	return s.rest.FollowUp(ctx, rest.FollowUp{Application: s.application, Token: token, Body: body, Original: reply.Mode == commands.Completion})
}
