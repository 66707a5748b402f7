package scores

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// query is everything that decides a page. Controls carry it in their ids, so a page keeps
// working however old its message is.
type query struct {
	kind    table.Kind
	game    *table.About
	period  period
	variant domain.Variant
	player  domain.UserID
	outcome domain.Outcome
	word    string

	// History's pages begin at a position, and the others have numbers.
	from  league.Position
	newer bool
	page  int

	// asker steers a public page.
	asker   domain.UserID
	clicked bool
}

type page func(context.Context, *commands.Request, query) (commands.Reply, error)

var results = []domain.Outcome{domain.Won, domain.Lost, domain.Drawn}

func resultNames() (names []string) {
	for _, outcome := range results {
		names = append(names, outcome.String())
	}
	return names
}

// typed returns the handler that reads a query from a command's options.
func (s scores) typed(show page) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (_ commands.Reply, err error) {
		q := query{
			period:  cmp.Or(period(r.Text("period")), always),
			variant: domain.Variant{Mode: r.Text("mode"), Language: r.Text("language")},
			player:  r.Options["player"].Member.ID,
			asker:   r.Member.ID,
		}
		if at := slices.Index(resultNames(), r.Text("result")); at >= 0 {
			q.outcome = results[at]
		}
		if err := q.setGame(s.hall, r.Text("game")); err != nil {
			return commands.Reply{}, err
		}
		if q.game.Puzzles == nil && (q.variant != domain.Variant{} || r.Has("word")) {
			return commands.Reply{}, errWordleOnly
		}
		if r.Has("word") {
			if q.word, err = q.game.Puzzles.Word(r.Text("word")); err != nil {
				return commands.Reply{}, err
			}
		}
		return show(ctx, r, q)
	}
}

// setGame takes the hall's first game if none is named.
func (q *query) setGame(hall *table.Hall, name string) (err error) {
	if q.kind, err = hall.Kind(cmp.Or(name, hall.Kinds()[0].About().Name)); err == nil {
		q.game = q.kind.About()
	}
	return err
}

// modes lists the modes of all games: only those that can be lost, if they are to be ranked.
func (s scores) modes(ranked bool) (modes []string) {
	for _, kind := range s.hall.Kinds() {
		for variant, outcomes := range kind.About().Outcomes {
			if variant.Mode != "" && (!ranked || slices.Contains(outcomes, domain.Lost)) {
				modes = append(modes, variant.Mode)
			}
		}
	}
	slices.Sort(modes)
	return slices.Compact(modes)
}

// heading names the game and the filters that are set.
func (q query) heading(v table.View, page text.Text) string {
	parts := []string{q.game.Heading(v.Language), v.Say(page)}
	if q.period != always {
		parts = append(parts, v.Say(periodNames[q.period]))
	}
	if q.variant.Mode != "" {
		parts = append(parts, v.Say(table.ModeName(q.variant.Mode)))
	}
	if q.variant.Language != "" {
		parts = append(parts, v.Say(text.Language(q.variant.Language).Name()))
	}
	return commands.Dotted(parts...)
}
