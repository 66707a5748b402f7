package scores

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// query is everything that decides a page. Controls carry it in their ids, so a page keeps
// working however old its message is.
type query struct {
	game    *games.Game
	period  period
	variant domain.Variant
	player  domain.UserID
	outcome domain.Outcome
	word    string
	by      league.Order

	// History's pages begin after a game, and the others have numbers.
	from  domain.GameID
	newer bool
	page  int

	// asker steers a public page.
	asker   domain.UserID
	clicked bool
	// private is set on a first page that a button opened.
	private bool
	// filtering is set when history shows its menu in place of its buttons.
	filtering bool
}

// page answers a request with the page of a query.
type page func(context.Context, *commands.Request, query) error

var results = []domain.Outcome{domain.Won, domain.Lost, domain.Drawn}

func resultNames() (names []string) {
	for _, outcome := range results {
		names = append(names, outcome.String())
	}
	return names
}

// typed returns the handler that reads a query from a command's options.
func (s scores) typed(command string, show page) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (err error) {
		q := query{
			period:  period(r.Text("period")),
			by:      orderNamed(r.Text("by")),
			variant: domain.Variant{Mode: r.Text("mode"), Language: r.Text("language")},
			player:  r.Options["player"].Member.ID, word: r.Text("word"), asker: r.Member.ID,
		}
		if at := slices.Index(resultNames(), r.Text("result")); at >= 0 {
			q.outcome = results[at]
		}
		q.game, err = s.games.Find(r.Text("game"))
		switch {
		case err != nil:
			return err
		case !q.fits():
			return s.refuseFilters(r.OwnLanguage())
		case q.word != "":
			q.word, err = q.game.Filters.Word(q.word)
		}
		if err != nil {
			return err
		}
		q.period = cmp.Or(q.period, usualPeriod(command, q.game))
		return show(ctx, r, q)
	}
}

// privately returns the page as only its asker sees it.
func privately(show page) page {
	return func(ctx context.Context, r *commands.Request, q query) error {
		q.private = true
		return show(ctx, r, q)
	}
}

// card returns a page: its title names the game, and its first line the filters that are set.
func (q query) card(v view.View, page text.Text, color int, lines []string, rows ...commands.Row) commands.Message {
	var set []string
	if q.period != always {
		set = append(set, v.Say(periodNames[q.period]))
	}
	for _, f := range filters {
		if choice, chosen := f.choices(q.game).Find(*f.value(&q.variant)); chosen {
			set = append(set, choice.Name(v.Language))
		}
	}
	if set != nil {
		lines = slices.Insert(lines, 0, "**"+commands.Dotted(set...)+"**")
	}
	return commands.Card(commands.Dotted(q.game.Heading(v.Language), v.Say(page)), commands.Lines(lines...), color, rows...)
}
