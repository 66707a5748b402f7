package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/commands"
)

// invitePermissions returns what the invite link asks for: enough to post in channels and in threads.
func invitePermissions() (bits int64) {
	for _, p := range slices.Concat(commands.PostingPermissions(false), commands.PostingPermissions(true)) {
		bits |= p.Bit
	}
	return bits
}

// permissionsIn reads the low 64 bits of a set of permissions, which is a decimal string of any
// length. What is not one reads as 0.
func permissionsIn(value gjson.Result) int64 {
	var bits int64
	for _, digit := range value.Str {
		if digit < '0' || digit > '9' {
			return 0
		}
		bits = bits*10 + int64(digit-'0') // overflow drops just the high bits
	}
	return bits
}

// memberRights reads what a member may do in a channel. A direct message has no permissions.
func memberRights(permissions gjson.Result, channel commands.Channel) (manager, muted bool) {
	granted := permissionsIn(permissions)
	has := func(permission int64) bool { return granted&(permission|discordgo.PermissionAdministrator) != 0 }
	var send int64 = discordgo.PermissionSendMessages
	if channel.Thread {
		send = discordgo.PermissionSendMessagesInThreads
	}
	return has(discordgo.PermissionManageServer), permissions.Str != "" && !has(send)
}
