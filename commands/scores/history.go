package scores

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/league"
)

const (
	openAction    = "open"
	buttonsPerRow = 5
)

func (s scores) history(ctx context.Context, r *commands.Request, q query) (commands.Reply, error) {
	shelves, err := s.shelves(ctx, r, q)
	if err != nil {
		return commands.Reply{}, err
	}
	// One game more than fits tells whether there is another page.
	found, err := s.store.SearchHistory(ctx, league.Search{
		League: r.Settings.League, Kind: q.game.Name, Ranges: shelves, Player: q.player,
		From: q.from.Game, Newer: q.newer, Limit: pageSize + 1,
	})
	if err != nil {
		return commands.Reply{}, err
	}
	more, first := len(found) > pageSize, q.from == league.Position{}
	if q.newer && !more || len(found) == 0 && !first {
		q.from, q.newer = league.Position{}, false
		return s.history(ctx, r, q)
	}
	found = found[:min(len(found), pageSize)]
	if q.newer {
		slices.Reverse(found)
	}

	v := table.ViewFor(r, true)
	card, err := listing(ctx, v, q, found)
	if len(found) > 0 {
		newer, older := q, q
		newer.from, newer.newer, older.from, older.newer = found[0], true, found[len(found)-1], false
		card.Rows = append(card.Rows, pager(v, History, newer, older, !first, more)...)
	}
	card.Rows = append(card.Rows, s.gameMenu(v, History, q))
	if !q.clicked {
		return commands.Reply{Mode: commands.Whisper, Message: card}, err
	}
	return commands.Privately(r, card), err
}

// shelves lists where the query's games can be.
func (s scores) shelves(ctx context.Context, r *commands.Request, q query) (shelves []league.ResultRange, err error) {
	var spoilers []league.Daily
	if q.word != "" {
		if spoilers, err = q.game.Puzzles.Spoilers(ctx, r); err != nil {
			return nil, err
		}
	}
	for _, variant := range q.variants() {
		span := q.period.span(r.Today())
		// Searching by word would otherwise tell whether it is today's.
		for _, puzzle := range spoilers {
			if puzzle.Variant == variant {
				span.Last = min(span.Last, puzzle.Day-1)
			}
		}
		for _, outcome := range q.game.Outcomes[variant] {
			if q.outcome == 0 || q.outcome == outcome {
				shelves = append(shelves, league.ResultRange{Variant: variant, Outcome: outcome, Span: span, Word: q.word})
			}
		}
		// A game between members is listed under its winner, and is a lost game too.
		if q.outcome == domain.Lost && q.game.Versus && q.player == domain.Nobody {
			shelves = append(shelves, league.ResultRange{Variant: variant, Outcome: domain.Lost, Span: span, Word: q.word, Unlisted: true})
		}
	}
	return shelves, nil
}

// listing returns the games' lines, with a numbered button to open each.
func listing(ctx context.Context, v table.View, q query, found []league.Position) (commands.Message, error) {
	card := commands.Card(q.heading(v, historyTitle), v.Say(noGames), commands.Blue)
	if len(found) == 0 {
		return card, nil
	}
	var lines []string
	var buttons commands.Row
	for i, position := range found {
		summary, err := q.kind.Summary(ctx, v.Request, position.Game)
		if errors.Is(err, table.ErrGone) || errors.Is(err, table.ErrDamaged) {
			summary = v.Say(unreadable)
		} else if err != nil {
			return card, err
		}
		lines = append(lines, commands.Dotted(fmt.Sprintf("`%d` %s", i+1, summary), commands.Relative(time.UnixMilli(position.Ended))))
		buttons = append(buttons, commands.Button(strconv.Itoa(i+1), q.id(History, openAction, commands.Number(position.Game))))
	}
	card.Embed.Description = commands.Lines(append(lines, commands.Small(v.Say(pressToOpen)))...)
	card.Rows = slices.Collect(slices.Chunk(buttons, buttonsPerRow))
	return card, nil
}

func (s scores) open(ctx context.Context, r *commands.Request, q query) (commands.Reply, error) {
	id, err := r.Args.Number(ownArg)
	if err != nil {
		return commands.Reply{}, err
	}
	board, err := q.kind.Archived(ctx, r, domain.GameID(id))
	board.Rows = append(board.Rows, commands.Row{commands.Button(backLabel.In(r.OwnLanguage()), q.id(History, pageAction, ""))})
	return commands.Privately(r, board), err
}
