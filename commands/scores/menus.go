package scores

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/view"
)

// menu returns a menu that sets one field of a query, and goes back to its first page.
func menu(command string, q query, field field, chosen string, options []discordgo.SelectMenuOption) commands.Row {
	for i := range options {
		options[i].Default = options[i].Value == chosen
	}
	q.page, q.from, q.newer = 0, 0, false
	return commands.Menu("", q.id(command, pageAction, string(field)), options)
}

func (s scores) gameMenu(v view.View, command string, q query) commands.Row {
	var options []discordgo.SelectMenuOption
	for _, g := range s.games {
		options = append(options, discordgo.SelectMenuOption{Label: g.Heading(v.Language), Value: g.Name})
	}
	return menu(command, q, gameField, q.game.Name, options)
}

func (s scores) rankingMenus(v view.View, q query) []commands.Row {
	var options []discordgo.SelectMenuOption
	for _, p := range periods {
		options = append(options, discordgo.SelectMenuOption{Label: v.Say(periodNames[p]), Value: string(p)})
	}
	rows := []commands.Row{s.gameMenu(v, Ranking, q), menu(Ranking, q, periodField, string(q.period), options)}
	for _, f := range filters {
		choices := f.choices(q.game)
		if choices.All == nil {
			continue
		}
		var options []discordgo.SelectMenuOption
		if f.field != modeField {
			options = append(options, discordgo.SelectMenuOption{Label: v.Say(choices.Any), Value: anyValue})
		}
		for _, choice := range choices.All {
			if choice.Ranked {
				options = append(options, discordgo.SelectMenuOption{Label: choice.Name(v.Language), Value: choice.Value})
			}
		}
		rows = append(rows, menu(Ranking, q, f.field, cmp.Or(*f.value(&q.variant), anyValue), options))
	}
	return rows
}

// rankingButtons returns the one row that a ranking's menus leave free, or none if it has no buttons.
func rankingButtons(v view.View, q query, hasNext bool) []commands.Row {
	rows := numberedPager(v, Ranking, q, hasNext)
	if !q.hasAverage() {
		return rows
	}
	return []commands.Row{append(slices.Concat(rows...), orderButton(v, q))}
}

// pager returns the Previous and Next buttons, or no row if there is only one page.
func pager(v view.View, command string, previous, next query, hasPrevious, hasNext bool) []commands.Row {
	if !hasPrevious && !hasNext {
		return nil
	}
	return []commands.Row{{
		commands.Button(v.Say(previousLabel), previous.id(command, pageAction, "<")).DisabledIf(!hasPrevious),
		commands.Button(v.Say(nextLabel), next.id(command, pageAction, ">")).DisabledIf(!hasNext),
	}}
}

// numberedPager is pager for pages that have numbers.
func numberedPager(v view.View, command string, q query, hasNext bool) []commands.Row {
	previous, next := q, q
	previous.page, next.page = max(q.page-1, 0), q.page+1
	return pager(v, command, previous, next, q.page > 0, hasNext)
}
