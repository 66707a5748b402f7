package setup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/engines/domain"
)

// warnings names what the bot may not do, here and with the channel or role that was just chosen.
func warnings(r *commands.Request, post domain.DailyPost) (lines []string) {
	if r.InviteLink != "" {
		// No permission would help.
		return []string{notMember.In(r.OwnLanguage(), r.InviteLink)}
	}
	channels := []commands.Channel{r.Channel}
	if chosen := cmp.Or(r.Options["channel"].Channel, r.Picked.Channel); chosen.ID != r.Channel.ID {
		channels = append(channels, chosen)
	}
	for _, channel := range channels {
		if names := lacking(channel); names != "" {
			lines = append(lines, lacks.In(r.OwnLanguage(), mention(channel.ID), names))
		}
	}
	if post.Refused && post.Channel != 0 {
		all := lacking(commands.Channel{BotPermissions: new(int64(0))})
		lines = append(lines, postRefused.In(r.OwnLanguage(), mention(post.Channel), all))
	}
	role := cmp.Or(r.Options["role"].Role, r.Picked.Role)
	if role.ID != 0 && !role.Mentionable && !mayPingAnyRole(channels, post.Channel) {
		lines = append(lines, mayNotPing.In(r.OwnLanguage(), commands.RoleMention(r.ServerID, role.ID)))
	}
	return lines
}

// mayPingAnyRole reports whether the bot is known to have the permission in the channel of the post.
func mayPingAnyRole(known []commands.Channel, post domain.ChannelID) bool {
	return slices.ContainsFunc(known, func(c commands.Channel) bool {
		return c.ID == post && c.BotPermissions != nil &&
			*c.BotPermissions&(discordgo.PermissionMentionEveryone|discordgo.PermissionAdministrator) != 0
	})
}

func lacking(channel commands.Channel) string {
	granted := channel.BotPermissions
	if granted == nil || *granted&discordgo.PermissionAdministrator != 0 {
		return ""
	}
	var names []string
	for _, p := range commands.PostingPermissions(channel.Thread) {
		if *granted&p.Bit == 0 {
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, ", ")
}
