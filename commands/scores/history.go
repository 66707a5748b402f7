package scores

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const openAction = "open"

func (s scores) history(ctx context.Context, r *commands.Request, q query) error {
	v := view.For(r, true)
	v.Archived = true
	ranges, err := q.game.Scores.Ranges(ctx, v, games.Filter{
		Variant: q.variant, Player: q.player, Outcome: q.outcome, Word: q.word, Span: q.period.span(r.Today()),
	})
	if err != nil {
		return err
	}
	// One game more than fits tells whether there is another page.
	found, err := s.store.SearchHistory(ctx, league.Search{
		League: r.Server.League, Kind: q.game.Name, Ranges: ranges, Player: q.player, From: q.from, Newer: q.newer, Limit: games.PageSize + 1,
	})
	if err != nil {
		return err
	}
	more, first := len(found) > games.PageSize, q.from == 0
	if q.newer && !more || len(found) == 0 && !first {
		q.from, q.newer = 0, false
		return s.history(ctx, r, q)
	}
	found = found[:min(len(found), games.PageSize)]
	if q.newer {
		slices.Reverse(found)
	}

	card, err := listing(ctx, v, q, found)
	if err != nil {
		return err
	}
	if len(found) > 0 {
		previous, next := q, q
		previous.from, previous.newer, next.from, next.newer = found[0].Game, true, found[len(found)-1].Game, false
		card.Rows = append(card.Rows, pager(v, History, previous, next, !first, more)...)
	}
	card.Rows = append(card.Rows, s.gameMenu(v, History, q))
	if !q.clicked {
		return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: card})
	}
	return r.Reply(commands.Privately(r, card))
}

// listing returns the games' lines, with a numbered button to open each.
func listing(ctx context.Context, v view.View, q query, found []league.Position) (commands.Message, error) {
	card := commands.Card(q.heading(v, historyTitle), v.Say(noGames), commands.Blue)
	if len(found) == 0 {
		return card, nil
	}
	v.Listed = true
	var lines []string
	var buttons []commands.Control
	for i, position := range found {
		summary := v.Say(unreadable)
		if board, err := q.game.Table.Archived(ctx, v, position.Game); err == nil {
			summary = board.Summary(v)
		} else if !table.IsUnreadable(err) {
			return card, err
		}
		lines = append(lines, commands.Dotted(fmt.Sprintf("`%d` %s", i+1, summary), commands.Relative(time.UnixMilli(position.Ended))))
		buttons = append(buttons, commands.Button(strconv.Itoa(i+1), q.id(History, openAction, commands.Number(position.Game))))
	}
	card.Embed.Description = commands.Lines(append(lines, commands.Small(v.Say(pressToOpen)))...)
	card.Rows = commands.ButtonRows(buttons...)
	return card, nil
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
	m.Rows = append(m.Rows, commands.Row{commands.Button(v.Say(backLabel), q.id(History, pageAction, ""))})
	return r.Reply(commands.Privately(r, m))
}
