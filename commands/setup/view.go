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

func (c command) show(ctx context.Context, r *commands.Request) error {
	post, err := c.store.FindPost(ctx, r.ServerID)
	if err != nil {
		return err
	}
	language, calendar := r.OwnLanguage(), r.Server.Calendar
	buttons := commands.Row{commands.Button(resetLabel.In(language), commands.ID(name, askResetAction)).Red()}
	hour := fmt.Sprintf("%02d", post.Hour)
	posting := postOff.In(language, hour)
	if post.Channel != 0 {
		posting = postOn.In(language, mention(post.Channel), hour)
		buttons = append(commands.Row{commands.Button(offLabel.In(language), commands.ID(name, offAction))}, buttons...)
	}
	lines := []string{
		summary.In(language, text.LanguageTitle(r.Server.Language), text.Literal(calendar.Zone.String()),
			commands.Relative(calendar.End(r.Today()))),
		posting,
	}
	lines = append(lines, warnings(r, post)...)
	return r.Reply(commands.Privately(r, commands.Card(title.In(language), commands.Lines(lines...), commands.Blue,
		buttons, commands.MemberMenu(voidLabel.In(language), commands.ID(name, askVoidAction)))))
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
	for _, p := range commands.PostingPermissions(channel.Thread) {
		if *granted&p.Bit == 0 {
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, ", ")
}
