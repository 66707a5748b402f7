package scores

import (
	"context"
	"math"
	"slices"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// field is what a menu sets.
type field string

const (
	gameField     field = "g"
	periodField   field = "p"
	modeField     field = "m"
	languageField field = "l"
	// anyField is a menu that holds every field, and whose pick tells which it sets.
	anyField field = "f"

	// mostPages keeps a forged page number from overflowing an offset.
	mostPages = 1 << 20
)

// The arguments of an id, in order.
const (
	// ownArg tells a message's controls apart: a menu's field, a direction, or the game to open.
	ownArg = iota
	gameArg
	periodArg
	modeArg
	languageArg
	playerArg
	outcomeArg
	wordArg
	// The next two are a page's number and its asker or, in history, its first game and its direction.
	pageArg
	askerArg
	// orderArg is a ranking's, and left out if that is by points.
	orderArg
)

// The directions of a page of history.
const (
	older = "<"
	newer = ">"
)

// id returns the id of a control that leads to the query's page.
func (q query) id(command, action, own string) string {
	args := []string{
		own, q.game.Name, commands.Number(slices.Index(periods, q.period)), q.variant.Mode, q.variant.Language,
		commands.Number(q.player), commands.Number(q.outcome), q.word,
	}
	switch {
	case command != History:
		args = append(args, commands.Number(q.page), commands.Number(q.asker))
	case q.newer:
		args = append(args, commands.Number(q.from), newer)
	default:
		args = append(args, commands.Number(q.from), older)
	}
	if q.by != league.ByPoints {
		args = append(args, orderNames[q.by])
	}
	return commands.ID(command, action, args...)
}

// clicked returns the handler that reads a query from a control's id and pick.
func (s scores) clicked(show page) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		q, err := s.parse(r.Args)
		if err == nil {
			q, err = s.picked(q, field(r.Args.Text(ownArg)), r.Input)
		}
		if err != nil || !slices.Contains(periods, q.period) || !q.fits() {
			return commands.ErrOutdated
		}
		return show(ctx, r, q)
	}
}

func (s scores) parse(args commands.Args) (query, error) {
	game, err := s.games.Find(args.Text(gameArg))
	number := func(index int, most int64) int64 {
		n, failure := args.Number(index)
		if failure != nil || n > most {
			err, n = commands.ErrOutdated, 0
		}
		return n
	}
	q := query{
		game: game, clicked: true,
		period:  periods[number(periodArg, int64(len(periods)-1))],
		variant: domain.Variant{Mode: args.Text(modeArg), Language: args.Text(languageArg)},
		player:  domain.UserID(number(playerArg, math.MaxInt64)),
		outcome: domain.Outcome(number(outcomeArg, int64(domain.Drawn))),
		word:    args.Text(wordArg),
		by:      orderNamed(args.Text(orderArg)),
	}
	if direction := args.Text(askerArg); direction == older || direction == newer {
		q.from, q.newer = domain.GameID(number(pageArg, math.MaxInt64)), direction == newer
	} else {
		q.page, q.asker = int(number(pageArg, mostPages)), domain.UserID(number(askerArg, math.MaxInt64))
	}
	if err == nil && q.word != "" && game.Filters.Word != nil {
		q.word, err = game.Filters.Word(q.word)
	}
	return q, err
}

// picked returns the query after a pick from its menu. A value that is no longer offered changes nothing.
func (s scores) picked(q query, changed field, value string) (_ query, err error) {
	if changed == anyField {
		// History offers every pick that the other pages do.
		offered := s.picks(view.View{}, History, q)
		if at := slices.IndexFunc(offered, func(p pick) bool { return p.value == value }); at >= 0 {
			changed = offered[at].field
		}
	}
	switch changed {
	case gameField:
		q.variant, q.word = domain.Variant{}, ""
		q.game, err = s.games.Find(value)
	case periodField:
		q.period = period(value)
	}
	for _, f := range filters {
		switch {
		case f.field != changed:
		case value == f.anyValue(), value == "all": // the second is in the menus that 0.1.0 posted
			*f.value(&q.variant) = ""
		default:
			*f.value(&q.variant) = value
		}
	}
	return q, err
}
