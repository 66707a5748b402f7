package scores

import (
	"fmt"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/league"
)

// orderNames are the choices of the option by.
var orderNames = []string{league.ByPoints: "points", league.ByAverage: "average"}

// orderNamed returns the order with a name, or else the one by points.
func orderNamed(name string) league.Order {
	return league.Order(max(0, slices.Index(orderNames, name)))
}

// hasAverage reports whether the query's ranking can be ordered by mean tries.
func (q query) hasAverage() bool { return q.variant.Mode == league.DailyMode }

// orderButton leads to the first page of the same ranking in its other order.
func orderButton(v view.View, q query) commands.Control {
	label, other := byAverageLabel, league.ByAverage
	if q.by == league.ByAverage {
		label, other = byPointsLabel, league.ByPoints
	}
	q.by, q.page = other, 0
	return commands.Button(v.Say(label), q.id(Ranking, pageAction, ""))
}

// averageRows is games.Scores.RankingRows for a ranking by mean tries.
func averageRows(v view.View, standings []league.Standing) (key string, rows []string) {
	numbers := message.NewPrinter(language.Make(string(v.Language)))
	for i, row := range standings {
		place := games.Place(row.Place)
		if row.IsProvisional() {
			place = "`–`"
		}
		line := commands.Dotted(
			numbers.Sprintf("%s %s · **%.2f**", place, text.Short(row.Name), row.MeanTries()), fmt.Sprintf("%d/%d", row.Won, row.Played()))
		if row.IsProvisional() && (i == 0 || !standings[i-1].IsProvisional()) {
			line = commands.Lines(commands.Small(v.Say(provisional, league.ProvisionalUnder)), line)
		}
		rows = append(rows, line)
	}
	return v.Say(averageKey), rows
}
