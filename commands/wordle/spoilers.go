package wordle

import (
	"context"
	"slices"

	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/words"
)

// lastSafeDays returns the latest day whose word the viewer may learn, in each language.
// It is never after today: tomorrow's has been played if the clock has stepped back over midnight.
func (c *command) lastSafeDays(ctx context.Context, v view.View) (map[words.Code]calendar.Day, error) {
	playable, err := c.stillPlayable(ctx, v, slices.Concat(puzzles(v.Scope, v.Today()-1), puzzles(v.Scope, v.Today())))
	safe := map[words.Code]calendar.Day{}
	for _, language := range languageCodes() {
		safe[language] = v.Today()
	}
	for _, p := range playable {
		safe[languageOf(p)] = min(safe[languageOf(p)], p.Day-1)
	}
	return safe, err
}

// stillPlayable returns the puzzles that the viewer is at, or may yet begin.
func (c *command) stillPlayable(ctx context.Context, v view.View, among []league.Daily) (playable []league.Daily, err error) {
	among = slices.DeleteFunc(among, func(p league.Daily) bool { return closed(v.Scope, p.Day) })
	attempts, err := c.store.FindDailyAttempts(ctx, v.Viewer.ID, among...)
	if err != nil {
		return nil, err
	}
	for i, p := range among {
		// The usage key outlasts a deletion of the result, and the result outlasts a clock that expired the key.
		if a := attempts[i]; a.Open || !a.Begun && a.Finished == 0 && p.Day >= v.Today() {
			playable = append(playable, p)
		}
	}
	return playable, nil
}

// findSpoilers returns a function that tells whether the letters of one of the games would give the viewer's own puzzle away.
func (c *command) findSpoilers(ctx context.Context, v view.View, games ...game) (spoils func(game) bool, err error) {
	inRace := func(g game) bool { return g.Over() && g.State.Race != 0 && g.Seats[0].Player != v.Viewer.ID }
	inDaily := func(g game) bool {
		return g.Over() && g.State.Mode == daily && (g.Seats[0].Player != v.Viewer.ID || !decided(g.Header))
	}
	puzzleOf := func(g game) league.Daily { return puzzle(v.Scope, g.State.Language, g.State.Day) }
	var races []domain.GameID
	var dailies []league.Daily
	for _, g := range games {
		switch {
		case inRace(g) && !slices.Contains(races, g.State.Race):
			races = append(races, g.State.Race)
		case inDaily(g) && !slices.Contains(dailies, puzzleOf(g)):
			dailies = append(dailies, puzzleOf(g))
		}
	}
	if races == nil && dailies == nil {
		return func(game) bool { return false }, nil
	}
	spoilers, err := c.races.Spoilers(ctx, v.Server.ID, v.Viewer.ID, races...)
	if err != nil {
		return nil, err
	}
	playable, err := c.stillPlayable(ctx, v, dailies)
	return func(g game) bool {
		return inRace(g) && spoilers[g.State.Race] || inDaily(g) && slices.Contains(playable, puzzleOf(g))
	}, err
}
