package scores

import (
	"context"
	"errors"
	"slices"

	"parlor/commands"
	"parlor/engines/calendar"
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

	// anyValue is a menu's pick for no filter.
	anyValue = "all"
	// mostPages keeps a forged page number from overflowing an offset.
	mostPages = 1 << 20
)

// The arguments of an id, in order. The first is the control's own.
const (
	ownArg = iota
	gameArg
	periodArg
	modeArg
	languageArg
	playerArg
	outcomeArg
	wordArg
	placeArg
)

// id returns the id of a control that leads to the query's page.
func (q query) id(command, action, own string) string {
	args := []string{
		own, q.game.Name, commands.Number(slices.Index(periods, q.period)), q.variant.Mode, q.variant.Language,
		commands.Number(q.player), commands.Number(q.outcome), q.word,
	}
	if command != History {
		return commands.ID(command, action, append(args, commands.Number(q.page), commands.Number(q.asker))...)
	}
	direction := "o"
	if q.newer {
		direction = "n"
	}
	return commands.ID(command, action,
		append(args, commands.Number(q.from.Day), commands.Number(q.from.Ended), commands.Number(q.from.Game), direction)...)
}

// clicked returns the handler that reads a query from a control's id and pick.
func (s scores) clicked(show page) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
		q, err := s.parse(r.Args)
		if err == nil {
			err = s.pick(&q, field(r.Args.Text(ownArg)), r.Input)
		}
		if err != nil || !q.sound() {
			return commands.Reply{}, commands.ErrOutdated
		}
		return show(ctx, r, q)
	}
}

func (s scores) parse(args commands.Args) (q query, err error) {
	number := func(index int, most int64) int64 {
		n, failure := args.Number(index)
		if failure != nil || n > most {
			err, n = commands.ErrOutdated, 0
		}
		return n
	}
	const anyID = 1<<63 - 1
	q = query{
		clicked: true,
		period:  periods[number(periodArg, int64(len(periods)-1))],
		variant: domain.Variant{Mode: args.Text(modeArg), Language: args.Text(languageArg)},
		player:  domain.UserID(number(playerArg, anyID)),
		outcome: domain.Outcome(number(outcomeArg, int64(domain.Drawn))),
		word:    args.Text(wordArg),
	}
	if direction := args.Text(placeArg + 3); direction == "" {
		q.page, q.asker = int(number(placeArg, mostPages)), domain.UserID(number(placeArg+1, anyID))
	} else {
		q.newer = direction == "n"
		q.from = league.Position{
			Day:   calendar.Day(number(placeArg, int64(calendar.Always.Last))),
			Ended: number(placeArg+1, anyID),
			Game:  domain.GameID(number(placeArg+2, anyID)),
		}
	}
	err = errors.Join(err, q.setGame(s.hall, args.Text(gameArg)))
	return q, err
}

func (s scores) pick(q *query, f field, value string) error {
	filter := value
	if value == anyValue {
		filter = ""
	}
	switch f {
	case gameField:
		q.variant, q.word = domain.Variant{}, ""
		return q.setGame(s.hall, value)
	case periodField:
		q.period = period(value)
	case modeField:
		q.variant.Mode = filter
	case languageField:
		q.variant.Language = filter
	}
	return nil
}

// sound reports whether the query is one that the command's options could have made.
func (q query) sound() bool {
	if q.word != "" {
		if q.game.Puzzles == nil {
			return false
		}
		if word, _ := q.game.Puzzles.Word(q.word); word != q.word {
			return false
		}
	}
	return slices.Contains(periods, q.period) && len(q.variants()) > 0
}

// variants lists the game's variants that pass the filter.
func (q query) variants() (passing []domain.Variant) {
	for variant := range q.game.Outcomes {
		if slices.Contains(variant.Filters(), q.variant) {
			passing = append(passing, variant)
		}
	}
	return passing
}
