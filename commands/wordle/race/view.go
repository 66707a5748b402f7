package race

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/roster"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// shownInPlay is how many players in mid-game get a line with their latest colours.
const shownInPlay = 10

// board is what the channel may see of a race. It has no player's letters.
type board struct {
	domain.Header
	form     Form
	language words.Code
	hint     string
	toBeat   int
	// open is whether it can be joined, and closing how it was cut short.
	open    bool
	closing domain.Ending

	// byTries names those with a result, by their tries less one. The last are those who lost.
	byTries [wordle.Tries + 1][]string
	inPlay  []progress
	// revealed is the word, once the race has run its course.
	revealed string
	// soFar is the starter's score against their opponent, once it has.
	soFar domain.Score
}

type progress struct {
	seat    domain.Seat
	guesses int
	latest  wordle.Pattern
}

func newBoard(g Race, players []player, scope commands.Scope) board {
	s := g.State
	b := board{Header: g.Header, form: s.Form, language: s.Language, toBeat: s.ToBeat, open: isOpen(g, scope.Now), closing: s.Closing}
	if s.Closing == domain.Unfinished {
		b.hint = s.Hint
	}
	if g.Ending == domain.PlayedOut {
		b.revealed = wordlist.On(scope.Today(), scope.Server, s.Language).Spelled(s.Answer)
	}
	for _, p := range players {
		switch rows := p.game.Rows(); {
		case p.decided():
			b.byTries[p.tries()-1] = append(b.byTries[p.tries()-1], p.Name)
		case p.ending != domain.Unfinished, !b.open:
		case len(rows) == 0:
			b.inPlay = append(b.inPlay, progress{seat: p.Seat})
		default:
			b.inPlay = append(b.inPlay, progress{p.Seat, len(rows), rows[len(rows)-1].Pattern})
		}
	}
	return b
}

func (r rules) Board(ctx context.Context, v view.View, g Race) (view.Board, error) {
	players, err := r.players(ctx, g)
	b := newBoard(g, players, v.Scope)
	if err == nil && g.State.Form == Versus && b.revealed != "" {
		b.soFar, err = r.store.FindScoreAgainst(ctx, v.Server.League, g.Seats[0].Player, Kind, g.Seats[1].Player)
	}
	return b, err
}

// DrawCard is the card.Drawer of races.
func (races *Races) DrawCard(ctx context.Context, v view.View, number int64) (card.Content, error) {
	g, err := races.Load(ctx, v.Server.ID, domain.GameID(number))
	switch {
	case errors.Is(err, table.ErrDamaged):
		return card.Content{}, nil
	case errors.Is(err, table.ErrGone):
		return card.Content{Message: commands.Card("", v.Say(deleted), commands.Grey), Late: true}, nil
	case err != nil:
		return card.Content{}, err
	}
	m, err := races.Draw(ctx, v, g)
	return card.Content{Message: m, Late: g.Over()}, err
}

func (b board) Summary(v view.View) string { return b.title(v) }

func (b board) title(v view.View) string {
	return commands.Dotted(v.Say(titles[b.form]), text.LanguageTitle(b.language)(v.Language))
}

func (b board) Draw(v view.View) commands.Message {
	lines := roster.Plain(b.terms(v)...)
	if standings := b.standings(v); standings != nil {
		lines = append(append(lines, roster.Line{}), standings...)
	}
	description, everyone := roster.Fit(v, append(lines, roster.Plain(b.footer(v)...)...), pageID(b.Header, everyoneAction))
	color := commands.Blue
	if !b.open {
		color = commands.Grey
	}
	return commands.Card(b.title(v), description, color, commands.ButtonRows(append(b.buttons(v), everyone...)...)...)
}

// terms says who began the race, and what it asks.
func (b board) terms(v view.View) []string {
	starter := v.Name(b.Seats[0])
	var lines []string
	switch {
	case b.form == Open:
		lines = []string{v.Say(openTerms, starter)}
	case b.form == Versus:
		lines = []string{v.Say(versusTerms, starter, v.Name(b.Seats[1]))}
	case b.form == Custom:
		lines = []string{v.Say(customTerms, starter)}
	case b.toBeat > 0:
		lines = []string{v.Say(solvedTerms, starter, b.toBeat)}
	default:
		lines = []string{v.Say(unsolvedTerms, starter)}
	}
	if b.hint != "" {
		lines = append(lines, v.Say(hintLine, text.Literal(b.hint)))
	}
	if b.open && !b.form.HasSetter() {
		lines = append(lines, v.Say(fewestWins))
	}
	return lines
}

// standings lists those with a result, with medals once the race is over, and then those who are playing.
func (b board) standings(v view.View) (lines []roster.Line) {
	place := 1
	for at, names := range b.byTries {
		if names == nil {
			continue
		}
		label := fmt.Sprintf("`%d/%d`", at+1, wordle.Tries)
		switch {
		case at == wordle.Tries:
			label = fmt.Sprintf("`X/%d`", wordle.Tries)
		case b.revealed != "" && place <= len(games.Medals):
			label = games.Medals[place-1] + " " + label
		}
		lines, place = append(lines, roster.Line{Text: label, Names: names}), place+len(names)
	}
	if len(b.inPlay) <= shownInPlay {
		for _, p := range b.inPlay {
			line := roster.Line{Text: "⏳", Names: []string{p.seat.Name}, After: "· " + v.Say(onTry, p.guesses+1)}
			if p.guesses > 0 {
				line.Text = paint.Painter{Style: paint.Standard}.Row(v, wordle.Row{Pattern: p.latest})
			}
			lines = append(lines, line)
		}
		return lines
	}
	var byGuesses [wordle.Tries][]string
	for _, p := range b.inPlay {
		byGuesses[p.guesses] = append(byGuesses[p.guesses], p.seat.Name)
	}
	for guesses, names := range slices.Backward(byGuesses[:]) {
		if names != nil {
			lines = append(lines, roster.Line{Text: "⏳ " + v.Say(onTry, guesses+1) + ":", Names: names})
		}
	}
	return lines
}

func (b board) footer(v view.View) []string {
	switch {
	case b.open:
		return []string{commands.Small(v.Say(closes, commands.Relative(b.Deadline)))}
	case b.Ending == domain.Stopped:
		return nil
	case b.closing == domain.Declined:
		return []string{"", v.Say(declined, v.Name(b.Seats[1]))}
	case b.closing != domain.Unfinished:
		return []string{"", v.Say(endedEarly)}
	case b.revealed == "":
		return []string{commands.Small(v.Say(timeIsUp))}
	}
	lines := []string{"", v.Say(theWordWas, b.revealed)}
	if b.soFar.Played() > 0 {
		lines = append(lines, duel.RunningScore(v, b.Seats, b.soFar))
	}
	return lines
}

// GuessesButton opens everyone's guesses, for those who may see them.
func GuessesButton(v view.View, race domain.GameID) commands.Control {
	return commands.Button(v.Say(guessesLabel), pageID(domain.Header{ID: race, Kind: Kind}, guessesAction)(0))
}

func (b board) buttons(v view.View) []commands.Control {
	guesses := GuessesButton(v, b.ID)
	switch {
	case b.open:
		return []commands.Control{
			commands.Button(v.Say(view.PlayLabel), view.ControlID(b.Header, playAction)).Main(), guesses,
			commands.Button(v.Say(endLabel), view.ControlID(b.Header, askEndAction)),
		}
	case b.revealed == "":
		return nil
	case b.form == Versus:
		return []commands.Control{commands.Button(v.Say(rematchLabel), view.ControlID(b.Header, rematchAction)).Main(), guesses}
	}
	return []commands.Control{guesses}
}
