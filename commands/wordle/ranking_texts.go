package wordle

import "parlor/commands/text"

// The finished daily.
var (
	pointsEarned  = text.NewPlural("wordle.points_earned", "⭐ **+{count} point**", "⭐ **+{count} points**")
	noPoints      = text.New("wordle.no_points", "No points")
	placeToday    = text.New("wordle.place_today", "**#{place}** today")
	placeThisWeek = text.New("wordle.place_this_week", "**#{place}** this week")
	secondDaily   = text.New("wordle.second_daily", "In the {language} ranking only: the main one counts the first daily you began.")
	streakReached = text.New("wordle.streak_reached", "🏅 **{days} days in a row!**")
	streakEnded   = text.New("wordle.streak_ended", "Your streak of **{days}** days has ended.")
)

// How each ranking is earned.
var (
	dailyPoints = text.New("wordle.daily_points",
		"A win earns 7 minus its tries. One daily counts each day, the first you begin, and a week counts your best 5 days.")
	practicePoints = text.New("wordle.practice_points", "A win earns 7 minus its tries. Your first 3 practice games count each day.")
)
