package wordle

import (
	"context"
	"slices"
	"time"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/games"
	"parlor/commands/roster"
	"parlor/commands/scores"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
)

const (
	todayCard      = "today"
	everyoneAction = "everyone"
	// cardKept is how long a day's card follows voids and deletions after the day has closed.
	cardKept = 24 * time.Hour
)

var (
	todayTitle   = text.New("today.title", "Today")
	playingNow   = text.New("today.playing", "⏳ Playing:")
	nobodyYet    = text.New("today.nobody_yet", "Nobody has finished today's word yet.")
	rankingLabel = text.New("today.ranking_label", "Ranking")
	myStatsLabel = text.New("today.my_stats_label", "My stats")
)

// addToday adds what a server sees of its dailies: the Today card and its part of the daily post.
func (c *command) addToday(g *games.Game) {
	g.Cards = map[string]card.Drawer{todayCard: c.drawToday}
	g.Actions[everyoneAction] = c.listEveryone
}

func todayCardID(server domain.ServerID, day calendar.Day) domain.CardID {
	return domain.CardID{Server: server, Kind: todayCard, Number: int64(day)}
}

// Card implements table.Cards. The day's first daily to be finished has the card posted.
func (c *command) Card(scope commands.Scope, g game) *domain.CardUpdate {
	s := g.State
	if s.Mode.isOnCard() {
		return raceCard(g)
	}
	if s.Mode != daily || g.Server.IsDirectMessage() || !g.IsNew() && !g.Over() {
		return nil
	}
	return &domain.CardUpdate{
		CardID:  todayCardID(g.Server, s.Day),
		Post:    g.Over() && s.Day == scope.Today(),
		Expires: scope.Server.Calendar.Close(s.Day).Add(cardKept),
	}
}

func everyoneID(day calendar.Day) func(int) string {
	return func(page int) string {
		return commands.ID(name, everyoneAction, commands.Number(day), commands.Number(page))
	}
}

func (c *command) drawToday(ctx context.Context, v view.View, number int64) (card.Content, error) {
	day := calendar.Day(number)
	if !v.Server.TodayCard {
		return card.Content{}, nil
	}
	lines, err := c.todayLines(ctx, v, day)
	if err != nil {
		return card.Content{}, err
	}
	description, everyone := roster.Fit(v, lines, everyoneID(day))
	buttons := append([]commands.Control{
		commands.Button(v.Say(view.PlayLabel), commands.ID(name, view.PlayAction)).Main(),
		commands.Button(v.Say(rankingLabel), commands.ID(scores.Ranking, scores.StartAction)),
		commands.Button(v.Say(myStatsLabel), commands.ID(scores.Stats, scores.StartAction)),
	}, everyone...)
	post, err := c.store.FindPost(ctx, v.Server.ID)
	return card.Content{
		Message: commands.Card(v.Say(todayTitle), description, commands.Green, buttons), Channel: post.Channel,
		// A card that could not be posted on its day is not posted later.
		Late: day != v.Today(),
	}, err
}

func (c *command) listEveryone(ctx context.Context, r *commands.Request) error {
	number, dayErr := r.Args.Number(0)
	page, pageErr := r.Args.Number(1)
	day := calendar.Day(number)
	if dayErr != nil || pageErr != nil || day > r.Today() {
		return commands.ErrOutdated
	}
	v := view.For(r, true)
	lines, err := c.todayLines(ctx, v, day)
	if err != nil {
		return err
	}
	return r.Reply(commands.Privately(r, roster.Page(v, v.Say(todayTitle), lines, page, everyoneID(day))))
}

// todayLines says who has finished each of a day's puzzles, and who is playing. It reads no word.
func (c *command) todayLines(ctx context.Context, v view.View, day calendar.Day) (lines []roster.Line, err error) {
	summaries, err := c.store.ListSummaries(ctx, puzzles(v.Scope, day)...)
	if err != nil {
		return nil, err
	}
	for _, s := range summaries {
		streak := s.ServerDays.StreakTo(day).Current
		if streak == 0 && !closed(v.Scope, day) {
			// Until the day closes, somebody may yet keep it going.
			streak = s.ServerDays.StreakTo(day - 1).Current
		}
		heading := commands.Dotted("**"+v.Say(puzzleName, number(day))+"**", text.LanguageTitle(languageOf(s.Daily))(v.Language))
		lines = slices.Concat(lines, roster.Plain(heading), finisherLines(s.Finishers), roster.Plain(v.Say(serverStreak, streak), ""))
	}
	if lines == nil {
		lines = roster.Plain(v.Say(nobodyYet), "")
	}
	players, err := c.store.ListCardPlayers(ctx, todayCardID(v.Server.ID, day))
	if len(players) == 0 {
		return lines[:len(lines)-1], err
	}
	playing, listed := roster.Line{Text: v.Say(playingNow)}, map[domain.UserID]bool{}
	for _, seat := range players {
		if !listed[seat.Player] {
			playing.Names, listed[seat.Player] = append(playing.Names, seat.Name), true
		}
	}
	return append(lines, playing), err
}
