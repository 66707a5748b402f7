package setup

import (
	"context"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// permission has the name that Discord gives it in English.
type permission struct {
	bit  int64
	name string
}

// needed lists the permissions for posting in a channel.
func needed(channel commands.Channel) []permission {
	send := permission{discordgo.PermissionSendMessages, "Send Messages"}
	if channel.Thread {
		send = permission{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"}
	}
	return []permission{{discordgo.PermissionViewChannel, "View Channel"}, send, {discordgo.PermissionEmbedLinks, "Embed Links"}}
}

func (c command) show(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	post, err := c.store.FindPost(ctx, r.Server)
	language, calendar := r.OwnLanguage(), r.Settings.Calendar
	buttons := commands.Row{commands.Button(resetLabel.In(language), commands.ID(name, askResetAction)).Red()}
	posting := postOff.In(language, post.Hour)
	if post.Channel != 0 {
		posting = postOn.In(language, mention(post.Channel), post.Hour)
		buttons = append(commands.Row{commands.Button(offLabel.In(language), commands.ID(name, offAction))}, buttons...)
	}
	lines := []string{
		summary.In(language, text.Language(r.Settings.Language).Name(), text.Literal(calendar.Zone.String()),
			commands.Relative(calendar.End(r.Today()))),
		posting,
	}
	lines = append(lines, warnings(r, post)...)
	return commands.Privately(r, commands.Card(title.In(language), commands.Lines(lines...), commands.Blue,
		buttons, commands.MemberMenu(voidLabel.In(language), commands.ID(name, askVoidAction)))), err
}

func mention(channel domain.ChannelID) string { return fmt.Sprintf("<#%d>", channel) }

// warnings names what the bot may not do, here and in the channel that was just chosen.
func warnings(r *commands.Request, post domain.DailyPost) (lines []string) {
	channels := []commands.Channel{r.Channel}
	if chosen := r.Options["channel"].Channel; chosen.ID != r.Channel.ID {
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
	return lines
}

func lacking(channel commands.Channel) string {
	granted := channel.BotPermissions
	if granted == nil || *granted&discordgo.PermissionAdministrator != 0 {
		return ""
	}
	var names []string
	for _, p := range needed(channel) {
		if *granted&p.bit == 0 {
			names = append(names, p.name)
		}
	}
	return strings.Join(names, ", ")
}
