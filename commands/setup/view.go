package setup

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

func (c command) show(ctx context.Context, r *commands.Request) error {
	post, err := c.store.FindPost(ctx, r.ServerID)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	lines := slices.Concat(summaryLines(v, post), wordsLines(v))
	if found := warnings(r, post); found != nil {
		// They come first, since each says why a post or a ping would not arrive.
		lines = slices.Concat(found, []string{""}, lines)
	}
	return r.Reply(commands.Privately(r, commands.Card(v.Say(title), commands.Lines(lines...), commands.Blue,
		commands.ChannelMenu(v.Say(channelLabel), commands.ID(name, channelAction), postChannelTypes),
		hourMenu(v, post.Hour),
		commands.RoleMenu(v.Say(roleLabel), commands.ID(name, roleAction)),
		languageMenu(v), buttons(v, post))))
}

func summaryLines(v view.View, post domain.DailyPost) []string {
	posting, pinged, today := v.Say(postOff), v.Say(pingsNobody), v.Say(todayOff)
	if post.Channel != 0 {
		posting = v.Say(postOn, mention(post.Channel), fmt.Sprintf("%02d", post.Hour))
	}
	if post.Role != 0 {
		pinged = v.Say(pingsRole, commands.RoleMention(v.Server.ID, post.Role))
	}
	if v.Server.TodayCard {
		today = v.Say(todayOn)
	}
	calendar := v.Server.Calendar
	return []string{
		posting, pinged,
		v.Say(summary, languageTitle(v.Server), text.Literal(zoneLabel(calendar.Zone.String())),
			commands.Relative(calendar.End(v.Today()))),
		today, commands.Small(v.Say(todayHint)),
	}
}

func hourMenu(v view.View, chosen int) commands.Row {
	var options []discordgo.SelectMenuOption
	for hour := firstHour; hour <= lastHour; hour++ {
		options = append(options, discordgo.SelectMenuOption{Label: fmt.Sprintf("%02d:00", hour), Value: strconv.Itoa(hour), Default: hour == chosen})
	}
	return commands.Menu(v.Say(hourLabel), commands.ID(name, hourAction), options)
}

func buttons(v view.View, post domain.DailyPost) commands.Row {
	today := showTodayLabel
	if v.Server.TodayCard {
		today = hideTodayLabel
	}
	row := commands.Row{
		commands.Button(v.Say(zoneTitle), commands.ID(name, zonesAction)).Main(),
		commands.Button(v.Say(today), commands.ID(name, todayAction, strconv.FormatBool(!v.Server.TodayCard))),
	}
	if post.Channel != 0 {
		row = append(row, commands.Button(v.Say(offLabel), commands.ID(name, offAction)))
	}
	if post.Role != 0 {
		row = append(row, commands.Button(v.Say(noRoleLabel), commands.ID(name, roleAction, "none")))
	}
	if whole := slices.Concat(row, pageButtons(v)); len(whole) <= mostButtons {
		return whole
	}
	return append(row, commands.Button(v.Say(moreLabel), commands.ID(name, moreAction)))
}

// mostButtons is Discord's limit for a row, and the panel's menus leave it just one.
const mostButtons = 5

func pageButtons(v view.View) commands.Row {
	return commands.Row{
		commands.Button(v.Say(wordsTitle), commands.ID(name, wordsAction)),
		commands.Button(v.Say(resultsTitle), commands.ID(name, resultsAction)),
	}
}

// showMore offers the pages whose buttons do not fit on the panel.
func showMore(_ context.Context, r *commands.Request) error {
	v := view.For(r, true)
	row := append(commands.Row{backButton(v)}, pageButtons(v)...)
	return r.Reply(commands.Privately(r, commands.Card(v.Say(title), "", commands.Blue, row)))
}

func backButton(v view.View) commands.Control {
	return commands.Button(v.Say(backLabel), commands.ID(name, showAction))
}

func mention(channel domain.ChannelID) string { return fmt.Sprintf("<#%d>", channel) }
