package scores

import (
	"parlor/commands/text"
)

// Titles names each command's page.
var Titles = map[string]text.Text{History: historyTitle, Ranking: rankingTitle, Stats: statsTitle}

var (
	filterLabel = text.New("scores.filter_label", "Filter")
	changeList  = text.New("scores.change_list", "Another game, period or mode…")
	changeGame  = text.New("scores.change_game", "Another game…")
	anyMode     = text.New("scores.any_mode", "All modes")
	backLabel   = text.New("scores.back_label", "Back")
	pageOf      = text.New("scores.page_of", "Page {page} of {pages}")
	periodNames = map[period]text.Text{
		always:   text.New("scores.period_names_always", "All time"),
		month:    text.New("scores.period_names_month", "This month"),
		week:     text.New("scores.period_names_week", "This week"),
		lastWeek: text.New("scores.period_names_last_week", "Last week"),
		today:    text.New("scores.period_names_today", "Today"),
	}

	filtersOnlyFor = text.New("scores.filters_only_for", "`mode`, `language` and `word` are only for {games}.")

	historyTitle = text.New("scores.history_title", "History")
	noGames      = text.New("scores.no_games", "No finished games match.")
	unreadable   = text.New("scores.unreadable", "This game can't be shown.")
	yesterday    = text.New("scores.yesterday", "Yesterday")
	pressToOpen  = text.New("scores.press_to_open", "Press a number to see that board.")

	rankingTitle = text.New("scores.ranking_title", "Ranking")
	noWinners    = text.New("scores.no_winners", "Nobody has won yet. The top spot is free!")

	byPointsLabel  = text.New("scores.by_points_label", "By points")
	byAverageLabel = text.New("scores.by_average_label", "By average")
	averageKey     = text.New("scores.average_key", "Mean tries · wins/games")
	averageRule    = text.New("scores.average_rule", "A loss counts as {tries} tries. One daily counts each day, the first you begin.")
	provisional    = text.New("scores.provisional", "Provisional: under {least} dailies")
	averageOnlyFor = text.New("scores.average_only_for", "`by:average` is only for Wordle's dailies.")

	statsTitle = text.New("scores.stats_title", "Statistics")
	noStats    = text.New("scores.no_stats", "No finished games yet.")
)
