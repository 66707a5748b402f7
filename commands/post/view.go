package post

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/roster"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const (
	name           = "post"
	everyoneAction = "everyone"

	podiumPlaces = 3
)

var (
	title       = text.New("post.title", "Yesterday in Parlor")
	weekWinners = text.New("post.week_winners", "**Last week's winners**")
	champions   = text.New("post.champions", "🏆 **Last month's champion**")
	quietDay    = text.New("post.quiet_day", "Nobody finished yesterday's word.")
	invitation  = text.New("post.invitation", "Today's word is ready.")
)

// news is what a day's post has to tell. Each part of its lines ends in a blank one.
type news struct {
	lines   []roster.Line
	buttons []commands.Control
}

func (p *Poster) gather(ctx context.Context, v view.View, today calendar.Day) (n news, err error) {
	for _, game := range p.Games {
		if game.Recap == nil {
			continue
		}
		recap, err := game.Recap(ctx, v, today-1)
		if err != nil {
			return n, err
		}
		n.lines, n.buttons = append(n.lines, recap.Lines...), append(n.buttons, recap.Buttons...)
	}
	for _, period := range []struct {
		current, ended calendar.Span
		heading        text.Text
		places         int
	}{{today.Week(), (today - 1).Week(), weekWinners, podiumPlaces}, {today.Month(), (today - 1).Month(), champions, 1}} {
		if period.current.First != today {
			continue
		}
		winners, err := p.winners(ctx, v, period.ended, period.places)
		if err != nil {
			return n, err
		}
		if winners != nil {
			n.lines = slices.Concat(n.lines, roster.Plain(v.Say(period.heading)), winners, roster.Plain(""))
		}
	}
	return n, nil
}

// winners returns each game's first places over some days, with everyone who shares them.
func (p *Poster) winners(ctx context.Context, v view.View, span calendar.Span, places int) (lines []roster.Line, err error) {
	boards := make([]league.Leaderboard, len(p.Games))
	for i, game := range p.Games {
		boards[i] = league.Leaderboard{League: v.Server.League, Kind: game.Name, Filter: game.MainRanking, Span: span}
	}
	leaders, err := p.Store.FindLeaders(ctx, places, boards...)
	if err != nil {
		return nil, err
	}
	for i, game := range p.Games {
		if len(leaders[i]) > 0 {
			lines = append(append(lines, roster.Line{Text: commands.Small(game.Heading(v.Language))}), games.Podium(leaders[i], places)...)
		}
	}
	return lines, nil
}

func everyoneID(day calendar.Day) func(int) string {
	return func(page int) string {
		return commands.ID(name, everyoneAction, commands.Number(day), commands.Number(page))
	}
}

func (n news) draw(v view.View, today calendar.Day, role domain.RoleID) commands.Message {
	lines := n.lines
	if lines == nil {
		lines = roster.Plain(v.Say(quietDay))
	}
	description, everyone := roster.Fit(v, append(lines, roster.Line{Text: v.Say(invitation)}), everyoneID(today))
	m := commands.Card(v.Say(title), description, commands.Gold, commands.ButtonRows(append(n.buttons, everyone...)...)...)
	if role != 0 {
		m.Content, m.PingRole = commands.RoleMention(v.Server.ID, role), role
	}
	return m
}

// Controls returns what answers a post's own button. It is no slash command.
func (p *Poster) Controls() commands.Command {
	return commands.Command{Name: name, Actions: map[string]commands.Handler{everyoneAction: p.listEveryone}}
}

func (p *Poster) listEveryone(ctx context.Context, r *commands.Request) error {
	number, dayErr := r.Args.Number(0)
	page, pageErr := r.Args.Number(1)
	day := calendar.Day(number)
	// The list tells the word of the day before, so that day must have closed.
	if dayErr != nil || pageErr != nil || day > r.Today() || r.Now.Before(r.Server.Calendar.Close(day-1)) {
		return commands.ErrOutdated
	}
	v := view.For(r, true)
	n, err := p.gather(ctx, v, day)
	if err != nil {
		return err
	}
	return r.Reply(commands.Privately(r, roster.Page(v, v.Say(title), n.lines, page, everyoneID(day))))
}
