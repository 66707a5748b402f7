package wordle

import (
	"context"
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func (c *command) Draw(ctx context.Context, v table.View, g *game) (commands.Message, error) {
	s, paint := g.State, c.painter(v, g.State)
	board := commands.Card(heading(v, s), "", table.Color(&g.Header, s.Won()))
	var lines []string
	if v.Archived && !g.Shared {
		lines = append(lines, "**"+v.Name(g.Seats[0])+"**")
	}
	if g.Over() {
		if spoils, err := c.spoils(ctx, v.Request, g); err != nil || spoils {
			board.Embed.Description = commands.Lines(append(lines, paint.grid(s.Rows()), "", v.Say(lettersHidden))...)
			return board, err
		}
	}
	lines = append(append(lines, boardLines(v, paint, g)...), "")

	if !g.Over() {
		lines = append(lines, paint.keyboard(v, words.Find(words.Code(s.Language)), s.Keyboard())...)
		lines = append(lines, v.Say(round, len(s.Guesses)+1, wordle.Tries, triesLeft.Of(wordle.Tries-len(s.Guesses))))
		board.Embed.Description, board.Rows = commands.Lines(lines...), playRows(v, g)
		board.Shorthand = shorthand(s)
		return board, nil
	}

	lines = append(lines, c.ending(v, g)...)
	if s.Mode == daily && !v.Archived {
		streak, err := c.store.FindDailyStreak(ctx, puzzle(v.Request, s.Language, v.Request.Today()), g.Seats[0].Player)
		if err != nil {
			return board, err
		}
		lines = append(lines, "", v.Say(streakLine, streak.Current, streak.Best))
		if s.Day == v.Request.Today() {
			lines = append(lines, nextWord(v))
		}
	}
	board.Embed.Description, board.Rows = commands.Lines(lines...), c.endRows(v, g)
	return board, nil
}

// heading names a game: "Wordle 41 · Catalan · Hard mode".
func heading(v table.View, s state) string {
	parts := []string{v.Say(title), v.Say(table.ModeName(string(s.Mode))), v.Say(s.Language.Name())}
	if s.Mode == daily {
		parts = []string{fmt.Sprint(parts[0], " ", number(s.Day)), parts[2]}
	}
	if s.Hard {
		parts = append(parts, v.Say(hardName))
	}
	if s.Unsaved {
		parts = append(parts, v.Say(unsavedName))
	}
	return commands.Dotted(parts...)
}

func boardLines(v table.View, paint painter, g *game) []string {
	lines := make([]string, 0, wordle.Tries)
	for i, row := range g.State.Rows() {
		line := paint.row(row)
		if g.Shared {
			line = commands.Dotted(line, v.Name(g.Seats[g.State.By[i]]))
		}
		lines = append(lines, line)
	}
	for len(lines) < wordle.Tries {
		lines = append(lines, paint.unplayedRow())
	}
	return lines
}

// spelled returns a game's answer in capitals, with its accents.
func (c *command) spelled(s state) string {
	return strings.ToUpper(c.languages[s.Language].dictionary().Spelling(s.Answer))
}

func (c *command) ending(v table.View, g *game) []string {
	s := g.State
	tries := table.Tries.Of(len(s.Guesses))
	var lines []string
	switch {
	case s.Won() && g.Shared:
		lines = []string{v.Say(solvedBy, v.Name(g.Seats[s.solver()]), c.spelled(s), tries)}
	case s.Won():
		lines = []string{v.Say(solved, c.spelled(s), tries)}
	default:
		lines = []string{v.Say(theWordWas, c.spelled(s))}
	}
	switch {
	case g.Ending == domain.Interrupted:
		lines = append(lines, v.Say(noResult))
	case s.Mode == practice && !s.Unsaved && !g.Ranked && decided(g):
		lines = append(lines, commands.Small(v.Say(unranked, league.RankedPerDay)))
	}
	return lines
}

func nextWord(v table.View) string {
	return v.Say(nextWordLine, commands.Relative(v.Request.Settings.Calendar.End(v.Request.Today())))
}

// score gives tries as they are shared: 4/6, X/6, and a star for hard mode.
func score(s state) string {
	tries, star := "X", ""
	if s.Won() {
		tries = fmt.Sprint(len(s.Guesses))
	}
	if s.Hard {
		star = "*"
	}
	return fmt.Sprintf("%s/%d%s", tries, wordle.Tries, star)
}

func (c *command) Summary(ctx context.Context, v table.View, g *game) (string, error) {
	s := g.State
	mark, player, word := "❌", v.Name(g.Seats[0]), c.spelled(s)
	switch {
	case s.Won():
		mark, player = "✅", v.Name(g.Seats[s.solver()])
	case g.Shared:
		mark = "🏳️"
	}
	spoils, err := c.spoils(ctx, v.Request, g)
	if spoils || err != nil {
		word = "🔒"
	}
	return commands.Dotted(fmt.Sprintf("%s %s `%s` **%s**", mark, word, score(s), player),
		v.Say(table.ModeName(string(s.Mode))), strings.ToUpper(string(s.Language))), err
}
