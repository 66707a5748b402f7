package wordle

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// The arguments in the ids of a question's buttons, which hold all that was typed.
const (
	// sharedArg is the channel's game, and comes first as in any game's controls.
	sharedArg = iota
	questionArg
	askedArg
	guessArg
	languageArg
	hardArg
)

// askWhichGame asks whether a guess is for the player's own game, or for the one of shared that it suits best.
func askWhichGame(r *commands.Request, w wish, shared []*game) (commands.Reply, error) {
	word, err := parseAny(*w.guess)
	if err != nil {
		return commands.Reply{}, refuse(err, word, w.languageFor(r))
	}
	meant := shared[0]
	if at := slices.IndexFunc(shared, func(g *game) bool { return g.Over() && g.State.Answer == word }); at >= 0 {
		meant = shared[at]
	}
	hard := ""
	if w.hard != nil {
		hard = strconv.FormatBool(*w.hard)
	}
	args := []string{commands.Number(r.ID), commands.Number(momentOf(r.Now)), word.String(), string(w.language), hard}

	v, question := table.ViewFor(r, true), whichGame
	if meant.Over() {
		question = whichGameNowOver
	}
	reply := commands.Say(v.Say(question, word))
	reply.Message.Rows = []commands.Row{{
		commands.Button(v.Say(myGameLabel), meant.ControlID(myGameAction, args...)).Main(),
		commands.Button(v.Say(channelLabel), meant.ControlID(channelAction, args...)),
	}}
	return reply, nil
}

// answered returns the handler of one of a question's buttons. Between them, they play its guess once.
func (c *command) answered(play opener) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
		w, err := askedWish(r)
		if err != nil {
			return commands.Reply{}, err
		}
		if played, err := c.store.IsKeyUsed(ctx, w.once.Name); err != nil {
			return commands.Reply{}, err
		} else if played {
			return commands.Reply{}, errGuessPlayed
		}
		reply, err := play(ctx, r, w)
		if errors.Is(err, domain.UsageKeyError{Key: *w.once}) {
			return reply, errGuessPlayed
		}
		if reply.Mode == commands.Whisper && r.Source.Private {
			reply.Mode = commands.Update
		}
		return reply, err
	}
}

// askedWish reads a wish back from a question's button.
func askedWish(r *commands.Request) (wish, error) {
	w := wish{guess: new(r.Args.Text(guessArg)), language: text.Language(r.Args.Text(languageArg))}
	number, err := r.Args.Number(askedArg)
	if err != nil || w.language != "" && !slices.Contains(text.Languages, w.language) {
		return w, commands.ErrOutdated
	}
	asked := moment(number).time()
	if !recent(asked, r.Now) {
		return w, errOldQuestion
	}
	w.once = &domain.UsageKey{Name: name + " question " + r.Args.Text(questionArg), Expires: asked.Add(attention)}
	if hard, err := strconv.ParseBool(r.Args.Text(hardArg)); err == nil {
		w.hard = &hard
	}
	return w, nil
}

// playInChannel plays a guess in the game that the question was about, and never in a later one.
func (c *command) playInChannel(ctx context.Context, r *commands.Request, w wish) (commands.Reply, error) {
	g, err := c.table.Named(ctx, r)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case !g.Shared || g.Channel != r.Channel.ID:
		return commands.Reply{}, commands.ErrOutdated
	case g.Over():
		// A refusal leaves the question, and so the other button, where it is.
		return commands.Reply{}, commands.Refuse(channelOver, c.spelled(g.State))
	}
	return c.table.Continue(ctx, r, g.ID, c.grant(ctx, w))
}
