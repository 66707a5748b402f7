// Package scores is /history, /ranking and /stats.
package scores

import (
	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/league"
	"parlor/storage"
)

// The commands' names.
const (
	History = "history"
	Ranking = "ranking"
	Stats   = "stats"
)

const (
	// StartAction shows a command's first page, with no option given, in a new message.
	StartAction = "start"
	pageAction  = "page"
	pageSize    = 10
)

type scores struct {
	hall  *table.Hall
	store *storage.Store
}

// New returns the commands, for the games that the hall has by now.
func New(hall *table.Hall) []commands.Command {
	s := scores{hall, hall.Store}
	game := hall.Option("Which game (Wordle)")
	period := commands.TextOption("period", "When, in the server's time zone (all)", periods...)
	language := commands.TextOption("language", "Only Wordles in this language", text.Languages...)
	return []commands.Command{{
		Name: History, Description: "Browse the server's finished games",
		Options: []*commands.OptionSpec{
			game,
			commands.MemberOption("player", "Only this member's games"),
			commands.TextOption("result", "Only games with this result", resultNames()...),
			language,
			commands.TextOption("mode", "Only Wordles of this mode", s.modes(false)...),
			period,
			commands.TextOption[string]("word", "Only Wordles with this answer"),
		},
		Run: s.typed(s.history),
		Actions: map[string]commands.Handler{
			StartAction: s.typed(s.history), pageAction: s.clicked(s.history), openAction: s.clicked(s.open),
		},
	}, {
		Name: Ranking, Description: "Show the server's leaderboard",
		Options: []*commands.OptionSpec{
			game, period, commands.TextOption("mode", "Only Wordles of this mode", s.modes(true)...), language,
		},
		Run:     s.typed(s.ranking),
		Actions: map[string]commands.Handler{StartAction: s.typed(s.ranking), pageAction: s.clicked(s.ranking)},
	}, {
		Name: Stats, Description: "Show how a player has done",
		Options: []*commands.OptionSpec{commands.MemberOption("player", "Whose statistics (yours)"), game},
		Run:     s.typed(s.stats),
		Actions: map[string]commands.Handler{StartAction: s.typed(s.stats), pageAction: s.clicked(s.stats)},
	}}
}

// public returns the mode of a page that the channel sees and its asker steers.
// Anyone else who uses its controls gets a copy of their own, as does a member who may not post.
func public(r *commands.Request, q query) commands.Mode {
	switch {
	case q.clicked && r.Source.Private:
		return commands.Update
	case r.Muted:
		return commands.Whisper
	case !q.clicked:
		return commands.Post
	case q.asker == r.Member.ID:
		return commands.Update
	}
	return commands.Whisper
}

func viewOf(r *commands.Request, mode commands.Mode) table.View {
	return table.ViewFor(r, mode == commands.Whisper || mode == commands.Update && r.Source.Private)
}

// menu returns a menu that sets one field of a query, and goes back to its first page.
func menu[V ~string](command string, q query, field field, chosen V, values []V, label func(V) string) commands.Row {
	options := make([]discordgo.SelectMenuOption, len(values))
	for i, value := range values {
		options[i] = discordgo.SelectMenuOption{Label: label(value), Value: string(value), Default: value == chosen}
	}
	q.page, q.from, q.newer = 0, league.Position{}, false
	return commands.Menu("", q.id(command, pageAction, string(field)), options)
}

func (s scores) gameMenu(v table.View, command string, q query) commands.Row {
	var names []string
	headings := map[string]string{}
	for _, kind := range s.hall.Kinds() {
		names = append(names, kind.About().Name)
		headings[kind.About().Name] = kind.About().Heading(v.Language)
	}
	return menu(command, q, gameField, q.game.Name, names, func(name string) string { return headings[name] })
}

// pager returns the Previous and Next buttons, or no row if there is only one page.
func pager(v table.View, command string, previous, next query, hasPrevious, hasNext bool) []commands.Row {
	if !hasPrevious && !hasNext {
		return nil
	}
	return []commands.Row{{
		commands.Button(v.Say(previousLabel), previous.id(command, pageAction, "<")).DisabledIf(!hasPrevious),
		commands.Button(v.Say(nextLabel), next.id(command, pageAction, ">")).DisabledIf(!hasNext),
	}}
}

// numberedPager is pager for pages that have numbers.
func numberedPager(v table.View, command string, q query, hasNext bool) []commands.Row {
	previous, next := q, q
	previous.page, next.page = max(q.page-1, 0), q.page+1
	return pager(v, command, previous, next, q.page > 0, hasNext)
}
