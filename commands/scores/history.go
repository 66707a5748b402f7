package scores

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const (
	openAction   = "open"
	filterAction = "filter"
)

func (s scores) history(ctx context.Context, r *commands.Request, q query) error {
	v := view.For(r, true)
	v.Archived = true
	ranges, err := q.game.Scores.Ranges(ctx, v, games.Filter{
		Variant: q.variant, Player: q.player, Outcome: q.outcome, Word: q.word, Span: q.period.span(r.Today()),
	})
	if err != nil {
		return err
	}
	search := func() ([]league.Position, error) {
		// One game more than fits tells whether there is another page.
		return s.store.SearchHistory(ctx, league.Search{
			League: r.Server.League, Kind: q.game.Name, Ranges: ranges, Player: q.player, From: q.from, Newer: q.newer, Limit: games.PageSize + 1,
		})
	}
	found, err := search()
	if err == nil && (q.newer && len(found) <= games.PageSize || len(found) == 0 && q.from != 0) {
		// This is the first page after all.
		q.from, q.newer = 0, false
		found, err = search()
	}
	if err != nil {
		return err
	}
	more := len(found) > games.PageSize
	found = found[:min(len(found), games.PageSize)]
	if q.newer {
		slices.Reverse(found)
	}

	lines, rows, err := listing(ctx, v, q, found)
	if err != nil {
		return err
	}
	if q.filtering {
		rows = []commands.Row{s.menu(v, History, q), {backButton(v, q)}}
	} else {
		rows = append(rows, s.lastRow(v, q, found, more))
	}
	card := q.card(v, historyTitle, commands.Blue, lines, rows...)
	if !q.clicked {
		return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: card})
	}
	return r.Reply(commands.Privately(r, card))
}

// lastRow returns the pager, with the menu one step away, or else the menu itself.
func (s scores) lastRow(v view.View, q query, found []league.Position, more bool) commands.Row {
	first := q.from == 0
	if first && !more {
		return s.menu(v, History, q)
	}
	previous, next := q, q
	previous.from, previous.newer, next.from, next.newer = found[0].Game, true, found[len(found)-1].Game, false
	return append(slices.Concat(pager(v, History, previous, next, !first, more)...),
		commands.Button(v.Say(filterLabel), q.id(History, filterAction, "")))
}

func (s scores) offerFilters(ctx context.Context, r *commands.Request, q query) error {
	q.filtering = true
	return s.history(ctx, r, q)
}

// listing returns the games' lines under their days, and a numbered button to open each.
func listing(ctx context.Context, v view.View, q query, found []league.Position) (lines []string, rows []commands.Row, err error) {
	if len(found) == 0 {
		return []string{v.Say(noGames)}, nil, nil
	}
	v.Listed = true
	ids := make([]domain.GameID, len(found))
	for i, position := range found {
		ids[i] = position.Game
	}
	summaries, err := q.game.Table.Summaries(ctx, v, ids)
	if err != nil {
		return nil, nil, err
	}
	var buttons []commands.Control
	for i, position := range found {
		if i == 0 || position.Day != found[i-1].Day {
			lines = append(lines, commands.Small(dayName(v, position.Day)))
		}
		lines = append(lines, fmt.Sprintf("`%d` %s", i+1, cmp.Or(summaries[position.Game], v.Say(unreadable))))
		buttons = append(buttons, commands.Button(strconv.Itoa(i+1), q.id(History, openAction, commands.Number(position.Game))))
	}
	return append(lines, commands.Small(v.Say(pressToOpen))), commands.ButtonRows(buttons...), nil
}

func dayName(v view.View, day calendar.Day) string {
	switch v.Today() - day {
	case 0:
		return v.Say(periodNames[today])
	case 1:
		return v.Say(yesterday)
	}
	return day.String()
}

func (s scores) open(ctx context.Context, r *commands.Request, q query) error {
	id, err := r.Args.Number(ownArg)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	v.Archived = true
	board, err := q.game.Table.Archived(ctx, v, domain.GameID(id))
	if err != nil {
		return err
	}
	m := board.Draw(v)
	m.Rows = append(m.Rows, commands.Row{backButton(v, q)})
	return r.Reply(commands.Privately(r, m))
}

func backButton(v view.View, q query) commands.Control {
	return commands.Button(v.Say(backLabel), q.id(History, pageAction, ""))
}
