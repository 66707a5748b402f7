// Package wordle is /wordle: the daily word, practice games, a board that a channel shares, and races.
package wordle

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/semaphore"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/review"
	"parlor/engines/wordle/words"
)

const (
	name = "wordle"

	askAction      = "ask"
	answerAction   = "answer"
	hardAction     = "hard"
	languageAction = "language"
	redealAction   = "redeal"
	styleAction    = "style"
	shareAction    = "share"
	guessesAction  = "guesses"
	reviewAction   = "review"
	myGameAction   = "mine"
	channelAction  = "channel"
)

// Store is what Wordle reads and writes besides its games.
type Store interface {
	race.Store
	ListOwnGames(ctx context.Context, player domain.UserID, server domain.ServerID, kind string) ([]domain.StoredGame, error)
	FindNearbyGames(context.Context, league.NearbySearch) (league.NearbyGames, error)
	ChangeSettings(context.Context, domain.UserID, domain.Settings) error

	FindDailyWords(context.Context, ...league.Daily) ([]string, error)
	DrawDailyWord(context.Context, league.Daily, league.PickWord) (string, error)
	FindDailyAttempts(context.Context, domain.UserID, ...league.Daily) ([]league.Attempt, error)
	FindDailyStreaks(context.Context, domain.UserID, ...league.Daily) ([]league.Streak, error)
	FindDailyProgress(context.Context, league.Daily, domain.UserID, ...league.Leaderboard) (league.Streak, []league.Standing, error)
	FindOthers(ctx context.Context, d league.Daily, player domain.UserID, mostGames int) (league.Others, error)
	ListSummaries(context.Context, ...league.Daily) ([]league.Summary, error)
	ListRecaps(context.Context, ...league.Daily) ([]league.Summary, error)

	FindCardGame(ctx context.Context, id domain.CardID, kind string, player domain.UserID) (domain.GameID, error)
	FindPost(context.Context, domain.ServerID) (domain.DailyPost, error)
	ListCardPlayers(context.Context, domain.CardID) ([]domain.Seat, error)
}

// command is the game's handlers, and its table.Rules and games.Scores too.
type command struct {
	table     *table.Table[state]
	races     *race.Races
	store     Store
	tiles     *tiles.Set
	chance    *rand.Rand
	reviewers map[words.Code]func() *review.Reviewer
	// reviewing lets one review run at a time, which leaves a core for everyone's moves.
	reviewing *semaphore.Weighted
}

// New returns the game.
func New(env table.Env, store Store, emojis *tiles.Set, chance *rand.Rand) *games.Game {
	c := &command{store: store, tiles: emojis, chance: chance, reviewers: lazyReviewers(), reviewing: semaphore.NewWeighted(1)}
	c.table = table.New(env, name, c)
	g := &games.Game{
		Command: commands.Command{
			Name: name, Description: aboutCommand,
			Options: []*commands.OptionSpec{
				commands.TextOption[string]("guess", aboutGuess),
				commands.TextOption("mode", aboutMode, modes...),
				commands.TextOption("language", aboutLanguage, languageCodes()...),
				commands.BoolOption("hard", aboutHard),
				commands.BoolOption("save", aboutSave),
				commands.MemberOption("opponent", aboutOpponent),
			},
			Run: func(ctx context.Context, r *commands.Request) error { return c.open(ctx, r, typedOptions(r)) },
			Actions: map[string]commands.Handler{
				view.PlayAction:   c.pressed(options{}),
				languageAction:    c.pressed(options{remember: true, inPlace: true}),
				redealAction:      c.setLanguage,
				styleAction:       c.table.Control(setStyle),
				view.GiveUpAction: c.table.Control(table.GiveUp),
				askAction:         c.ask,
				answerAction:      c.submit,
				hardAction:        c.setHard,
				shareAction:       c.share,
				guessesAction:     c.seeGuesses,
				reviewAction:      c.review,
				myGameAction:      c.answerQuestion(c.playInOwn),
				channelAction:     c.answerQuestion(c.playInChannel),
			},
		},
		Emoji: "🟩", Title: title, HowToPlay: howToPlay, Legend: explainMarks, Usage: usage, Points: dailyPoints,
		Ways: ways, Table: c.table, Scores: c, Filters: filters(), Settings: []games.Setting{colorsSetting}, Recap: c.recap,
		PublicFields: []string{"mode", "language", "hard", "guesses", "by"},
		MainRanking:  mainRanking,
	}
	c.addToday(g)
	c.addRaces(env, g)
	return g
}

func (c *command) setHard(ctx context.Context, r *commands.Request) error {
	return c.beforeFirstGuess(ctx, r, options{hard: new(r.Args.Text(1) == on), remember: true})
}

// setLanguage deals a game's word anew in another language. A daily has none: each language has its own.
func (c *command) setLanguage(ctx context.Context, r *commands.Request) error {
	if words.Find(words.Code(r.Input)) == nil {
		return commands.ErrOutdated
	}
	return c.beforeFirstGuess(ctx, r, options{language: words.Code(r.Input), remember: true})
}

func (c *command) beforeFirstGuess(ctx context.Context, r *commands.Request, o options) error {
	return c.table.Control(func(r *commands.Request, g game) (step, error) {
		switch {
		case g.State.begun():
			return step{}, table.ErrStale
		case g.State.Mode.hasFixedWord() && o.language != "":
			return step{}, commands.ErrOutdated
		case g.Seats[0].Player != r.Member.ID:
			return step{}, errStarterChooses
		}
		return c.apply(ctx, o)(r, g)
	})(ctx, r)
}
