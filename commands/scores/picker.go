package scores

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutGame          = text.New("picker.scores_game", "Which game (Wordle)")
	aboutHistory       = text.New("picker.history", "Browse the server's finished games")
	aboutHistoryPeriod = text.New("picker.history_period", "When, in the server's time zone (all)")
	aboutHistoryPlayer = text.New("picker.history_player", "Only this member's games")
	aboutHistoryResult = text.New("picker.history_result", "Only games with this result")
	aboutRanking       = text.New("picker.ranking", "Show the server's leaderboard")
	aboutRankingPeriod = text.New("picker.ranking_period", "When, in the server's time zone (week for Wordle, otherwise all)")
	aboutRankingBy     = text.New("picker.ranking_by", "Order Wordle's dailies by points, or by mean tries (points)")
	aboutStats         = text.New("picker.stats", "Show how a player has done")
	aboutStatsPlayer   = text.New("picker.stats_player", "Whose statistics (yours)")
)
