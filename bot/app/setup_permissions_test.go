package app_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestSetupAsksForThePermissionOfTheChannelsType(t *testing.T) {
	w := newWorld(t)
	setup := func(thread bool, send int64) answer {
		r := w.member("manager").typing("/setup")
		r.Channel.Thread, r.Channel.BotPermissions = thread, new(discordgo.PermissionViewChannel|discordgo.PermissionEmbedLinks|send)
		return w.serve(r)
	}
	setup(true, discordgo.PermissionSendMessagesInThreads).hides("I lack")
	setup(true, discordgo.PermissionSendMessages).shows("I lack: **Send Messages in Threads**")
	setup(false, discordgo.PermissionSendMessages).hides("I lack")
	setup(false, discordgo.PermissionSendMessagesInThreads).shows("I lack: **Send Messages**")
}
