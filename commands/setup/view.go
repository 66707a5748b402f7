package setup

import (
	"context"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/storage"
)

// needed lists the permissions for posting, by the names that Discord gives them in English.
var needed = []struct {
	bit  int64
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionEmbedLinks, "Embed Links"},
}

func (c command) show(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	post, err := c.store.Post(ctx, r.Server)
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

func mention(channel storage.ChannelID) string { return fmt.Sprintf("<#%d>", channel) }

// warnings names what the bot may not do, here and in the channel that was just chosen.
func warnings(r *commands.Request, post storage.Post) (lines []string) {
	channels := []commands.Channel{r.Channel}
	if chosen := r.Options["channel"].Channel; chosen.ID != r.Channel.ID {
		channels = append(channels, chosen)
	}
	for _, channel := range channels {
		if names := lacking(channel.BotPermissions); names != "" {
			lines = append(lines, lacks.In(r.OwnLanguage(), mention(channel.ID), names))
		}
	}
	if post.Refused && post.Channel != 0 {
		lines = append(lines, postRefused.In(r.OwnLanguage(), mention(post.Channel), lacking(new(int64(0)))))
	}
	return lines
}

func lacking(granted *int64) string {
	if granted == nil || *granted&discordgo.PermissionAdministrator != 0 {
		return ""
	}
	var names []string
	for _, permission := range needed {
		if *granted&permission.bit == 0 {
			names = append(names, permission.name)
		}
	}
	return strings.Join(names, ", ")
}
