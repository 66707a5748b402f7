package scores

import (
	"slices"
	"strings"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// filter is a part of a result's variant, whose choices each game supplies.
type filter struct {
	option  string
	field   field
	emoji   string
	choices func(*games.Game) games.Choices
	value   func(*domain.Variant) *string
}

var (
	modeFilter = filter{"mode", modeField, "🎲",
		func(g *games.Game) games.Choices { return g.Filters.Mode }, func(v *domain.Variant) *string { return &v.Mode }}
	languageFilter = filter{"language", languageField, "🌐",
		func(g *games.Game) games.Choices { return g.Filters.Language }, func(v *domain.Variant) *string { return &v.Language }}
	filters = []filter{modeFilter, languageFilter}
)

// anyValue is the pick that clears the filter.
func (f filter) anyValue() string { return "any-" + f.option }

// filterOption defines the option for a filter with every game's choices, or none if no game has any.
func (s scores) filterOption(f filter, rankedOnly bool) []*commands.OptionSpec {
	var description text.Text
	var values []string
	for _, g := range s.games {
		if values == nil {
			description = f.choices(g).Description
		}
		for _, choice := range f.choices(g).All {
			if (choice.Ranked || !rankedOnly) && !slices.Contains(values, choice.Value) {
				values = append(values, choice.Value)
			}
		}
	}
	if values == nil {
		return nil
	}
	return []*commands.OptionSpec{commands.TextOption(f.option, description, values...)}
}

func (s scores) wordOption() []*commands.OptionSpec {
	for _, g := range s.games {
		if g.Filters.Word != nil {
			return []*commands.OptionSpec{commands.TextOption[string]("word", g.Filters.WordDescription)}
		}
	}
	return nil
}

// fits reports whether the query's game has the filters that the query uses.
func (q query) fits() bool {
	for _, f := range filters {
		value := *f.value(&q.variant)
		if _, known := f.choices(q.game).Find(value); value != "" && !known {
			return false
		}
	}
	return q.word == "" || q.game.Filters.Word != nil
}

// refuseFilters names the games that have filters.
func (s scores) refuseFilters(language text.Language) error {
	var titles []string
	for _, g := range s.games {
		if g.Filters.Mode.All != nil || g.Filters.Language.All != nil || g.Filters.Word != nil {
			titles = append(titles, g.Title.In(language))
		}
	}
	return commands.Refuse(filtersOnlyFor, strings.Join(titles, ", "))
}
