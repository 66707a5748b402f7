package wordle

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func filters() games.Filters {
	f := games.Filters{
		Mode:            games.Choices{Description: aboutFilterMode},
		Language:        games.Choices{Description: aboutFilterLanguage, Any: anyLanguage},
		WordDescription: aboutFilterWord,
		Word: func(typed string) (string, error) {
			word, err := wordlist.Tidy(typed)
			if err != nil {
				return "", errSearchWord
			}
			return word, nil
		},
	}
	for _, m := range slices.Sorted(slices.Values(modes)) {
		choice := games.Choice{Value: string(m), Name: m.name().With(), Ranked: m == daily || m == practice}
		switch m {
		case practice:
			choice.Points = practicePoints.With()
		case racing:
			choice = race.RankingChoice(choice)
		}
		f.Mode.All = append(f.Mode.All, choice)
	}
	for _, language := range languageCodes() {
		f.Language.All = append(f.Language.All, games.Choice{Value: string(language), Name: text.LanguageTitle(language), Ranked: true})
	}
	return f
}

// Ranges implements games.Scores.
func (c *command) Ranges(ctx context.Context, v view.View, typed games.Filter) (ranges []league.ResultRange, err error) {
	// Searching by word would otherwise tell whether it is today's.
	var safe map[words.Code]calendar.Day
	if typed.Word != "" {
		safe, err = c.lastSafeDays(ctx, v)
		if err != nil {
			return nil, err
		}
	}
	for _, language := range words.All() {
		f, dailies := typed, typed
		if typed.Word != "" {
			word, err := language.Parse(typed.Word)
			if err != nil {
				continue
			}
			f.Word, dailies.Word, dailies.Span.Last = word.String(), word.String(), min(f.Span.Last, safe[language.Code])
		}
		ranges = slices.Concat(ranges,
			dailies.Ranges(variant(daily, language.Code), domain.Won, domain.Lost),
			f.Ranges(variant(practice, language.Code), domain.Won, domain.Lost),
			f.Ranges(variant(racing, language.Code), domain.Won, domain.Lost),
			f.Ranges(variant(custom, language.Code), domain.Won, domain.Lost),
			f.Ranges(variant(channel, language.Code), domain.Won, domain.Unsolved))
	}
	return ranges, nil
}

// RankingRows implements games.Scores.
func (c *command) RankingRows(v view.View, standings []league.Standing) (key string, rows []string) {
	for _, row := range standings {
		mean := text.Decimal(row.MeanTries())
		rows = append(rows, commands.Dotted(games.Placed(row), fmt.Sprintf("%d/%d", row.Won, row.Played()), mean(v.Language)))
	}
	return v.Say(rankingKey), rows
}

// Stats implements games.Scores, with the daily streaks and the distribution of tries.
func (c *command) Stats(ctx context.Context, v view.View, player domain.UserID, stats league.Stats, _ int) ([]string, bool, error) {
	found, err := c.store.FindDailyStreaks(ctx, player, puzzles(v.Scope, v.Today())...)
	if err != nil {
		return nil, false, err
	}
	var streaks []string
	for i, language := range languageCodes() {
		if streak := found[i]; streak.Best > 0 {
			streaks = append(streaks, v.Say(dailyStreak, text.LanguageName(language), streak.Current, streak.Best))
		}
	}
	bars := make([]commands.Bar, wordle.Tries)
	for i := range bars {
		bars[i] = commands.Bar{Label: strconv.Itoa(i + 1), Count: stats.WinsByTries[i+1]}
	}
	return []string{
		games.WinRate(v, stats.Score), cmp.Or(commands.Lines(streaks...), v.Say(noDailyStreak)),
		"", commands.Small(v.Say(distribution)), chart(v, bars),
	}, false, nil
}
