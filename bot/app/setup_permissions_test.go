package app_test

import (
	"strings"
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

func TestSetupOpensWithTheInviteLinkWhereTheBotIsNoMember(t *testing.T) {
	w := newWorld(t)
	r := w.member("manager").typing("/setup")
	r.Channel.BotPermissions = new(int64(0))
	w.serve(r).shows("I lack").hides("not a member")

	r.ID, r.InviteLink = r.ID+1, "https://discord.com/oauth2/authorize?client_id=7&scope=bot+applications.commands"
	want := "⚠️ I am not a member of this server, so I cannot post here. [Add me](" + r.InviteLink + ")\n\nDaily post"
	if got := w.serve(r).hides("I lack").Embed.Description; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to begin with %q", got, want)
	}
}
