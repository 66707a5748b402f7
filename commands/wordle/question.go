package wordle

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// The arguments in the ids of a question's buttons, after the channel's game. They hold all that was typed.
const (
	questionArg = iota + 1
	askedArg
	guessArg
	languageArg
	hardArg
)

// askWhichGame asks whether a guess is for the player's own game, or for the one of shared that it suits best.
func (c *command) askWhichGame(ctx context.Context, r *commands.Request, o options, shared []game) error {
	guess, err := wordlist.Tidy(*o.guess)
	if err != nil {
		return refuse(err, wordle.Word{}, o.languageFor(r))
	}
	meant := shared[max(0, slices.IndexFunc(shared, func(g game) bool {
		word, err := words.Find(g.State.Language).Parse(guess)
		return err == nil && g.Over() && g.State.Answer == word
	}))]
	hard := ""
	if o.hard != nil {
		hard = strconv.FormatBool(*o.hard)
	}
	args := []string{commands.Number(r.ID), commands.Number(momentOf(r.Now)), guess, string(o.language), hard}

	v, question := view.For(r, true), whichGame
	if meant.Over() {
		question = whichGameNowOver
	}
	return c.replyUnplayed(ctx, r, o, commands.Message{Content: v.Say(question, strings.ToUpper(guess)), Rows: []commands.Row{{
		commands.Button(v.Say(myGameLabel), view.ControlID(meant.Header, myGameAction, args...)).Main(),
		commands.Button(v.Say(channelLabel), view.ControlID(meant.Header, channelAction, args...)),
	}}})
}

// answerQuestion returns the handler of one of a question's buttons. Between them, they play its guess once.
func (c *command) answerQuestion(play func(context.Context, *commands.Request, options) error) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		o, err := questionOptions(r)
		if err != nil {
			return err
		}
		switch played, err := c.store.IsKeyUsed(ctx, o.question.Name); {
		case err != nil:
			return err
		case played:
			return errGuessPlayed
		}
		err = play(ctx, r, o)
		if errors.Is(err, domain.UsageKeyError{Key: *o.question}) {
			return errGuessPlayed
		}
		return err
	}
}

// questionOptions reads what was typed back from a question's button.
func questionOptions(r *commands.Request) (options, error) {
	o := options{guess: new(r.Args.Text(guessArg)), language: words.Code(r.Args.Text(languageArg)), inPlace: true}
	number, err := r.Args.Number(askedArg)
	if err != nil || o.language != "" && words.Find(o.language) == nil {
		return o, commands.ErrOutdated
	}
	asked := moment(number).time()
	if !recent(asked, r.Now) {
		return o, errOldQuestion
	}
	o.question = &domain.UsageKey{Name: name + " question " + r.Args.Text(questionArg), Expires: asked.Add(recentFor)}
	if hard, err := strconv.ParseBool(r.Args.Text(hardArg)); err == nil {
		o.hard = &hard
	}
	return o, nil
}

// playInOwn plays a guess in the player's own game.
func (c *command) playInOwn(ctx context.Context, r *commands.Request, o options) error {
	own, err := c.ownGames(ctx, r)
	if err != nil {
		return err
	}
	return c.playPrivately(ctx, r, o, own)
}

// playInChannel plays a guess in the game that the question was about, and never in a later one.
func (c *command) playInChannel(ctx context.Context, r *commands.Request, o options) error {
	g, err := c.table.LoadFromControl(ctx, r)
	switch {
	case err != nil:
		return err
	case !g.Shared || g.Channel != r.Channel.ID:
		return commands.ErrOutdated
	case g.Over():
		// A refusal leaves the question, and so the other button, where it is.
		return commands.Refuse(channelOver, todaysList(r.Scope, g.State.Language).Spelled(g.State.Answer))
	}
	return c.table.Continue(ctx, r, g, c.apply(ctx, o))
}
