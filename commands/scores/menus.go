package scores

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/view"
)

// pick is one change that a page's menu offers.
type pick struct {
	field field
	value string
	label string
	// emoji tells the fields apart, as one menu holds them all.
	emoji string
}

// picks lists the other games and, except in statistics, the other periods, modes and languages.
func (s scores) picks(v view.View, command string, q query) (all []pick) {
	for _, g := range s.games {
		if g != q.game {
			all = append(all, pick{field: gameField, value: g.Name, label: g.Heading(v.Language)})
		}
	}
	if command == Stats {
		return all
	}
	for _, p := range periods {
		if p != q.period {
			all = append(all, pick{periodField, string(p), v.Say(periodNames[p]), "📅"})
		}
	}
	for _, f := range filters {
		choices, chosen := f.choices(q.game), *f.value(&q.variant)
		switch {
		case chosen == "":
		case f.field != modeField:
			all = append(all, pick{f.field, f.anyValue(), v.Say(choices.Any), f.emoji})
		case command == History: // a ranking is always of one mode
			all = append(all, pick{f.field, f.anyValue(), v.Say(anyMode), f.emoji})
		}
		for _, choice := range choices.All {
			if choice.Value != chosen && (choice.Ranked || command == History) {
				all = append(all, pick{f.field, choice.Value, choice.Name(v.Language), f.emoji})
			}
		}
	}
	return all
}

// menu returns a page's one menu. A pick changes one field of the query, and goes back to its first page.
func (s scores) menu(v view.View, command string, q query) commands.Row {
	var options []discordgo.SelectMenuOption
	for _, p := range s.picks(v, command, q) {
		option := discordgo.SelectMenuOption{Label: p.label, Value: p.value}
		if p.emoji != "" {
			option.Emoji = &discordgo.ComponentEmoji{Name: p.emoji}
		}
		options = append(options, option)
	}
	placeholder := changeList
	if command == Stats {
		placeholder = changeGame
	}
	q.page, q.from, q.newer = 0, 0, false
	return commands.Menu(v.Say(placeholder), q.id(command, pageAction, string(anyField)), options)
}

// rankingButtons returns a ranking's row of buttons, or none if it has no buttons.
func rankingButtons(v view.View, q query, hasNext bool) []commands.Row {
	rows := numberedPager(v, Ranking, q, hasNext)
	if !q.hasAverage() {
		return rows
	}
	return []commands.Row{append(slices.Concat(rows...), orderButton(v, q))}
}

// pager is view.Pager between two queries.
func pager(v view.View, command string, previous, next query, hasPrevious, hasNext bool) []commands.Row {
	return view.Pager(v, previous.id(command, pageAction, "<"), next.id(command, pageAction, ">"), hasPrevious, hasNext)
}

// numberedPager is pager for pages that have numbers.
func numberedPager(v view.View, command string, q query, hasNext bool) []commands.Row {
	previous, next := q, q
	previous.page, next.page = max(q.page-1, 0), q.page+1
	return pager(v, command, previous, next, q.page > 0, hasNext)
}
