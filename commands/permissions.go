package commands

import "github.com/bwmarrin/discordgo"

// Permission is one of Discord's, with the name that it has there in English.
type Permission struct {
	Bit  int64
	Name string
}

// PostingPermissions lists what the bot needs to post and edit its own messages in a channel or a
// thread. Replies to players need none.
func PostingPermissions(thread bool) []Permission {
	send := Permission{discordgo.PermissionSendMessages, "Send Messages"}
	if thread {
		send = Permission{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"}
	}
	return []Permission{{discordgo.PermissionViewChannel, "View Channel"}, send, {discordgo.PermissionEmbedLinks, "Embed Links"}}
}
