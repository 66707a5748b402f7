package wordle

import (
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// The arguments in the ids of Guess and its modal, after the game. A refused guess is kept nowhere else.
const (
	madeArg = iota + 1
	refusedArg
)

// longestRefused is the most bytes that fit in an id once they are encoded.
const longestRefused = 48

// guessButton opens the modal, with a refused guess in it for as long as no other is made.
func guessButton(v view.View, g domain.Header, made int, refused string) commands.Control {
	id := view.ControlID(g, askAction)
	if refused != "" {
		id = view.ControlID(g, askAction, guessArgs(made, refused)...)
	}
	return commands.Button(v.Say(view.GuessLabel), id).Main()
}

func guessArgs(made int, refused string) []string {
	if refused == "" {
		return []string{commands.Number(made)}
	}
	return []string{commands.Number(made), base64.RawURLEncoding.EncodeToString([]byte(refused))}
}

// refillable returns an entry if an id can carry it and an input can hold it, and otherwise "".
func refillable(entry string) string {
	if len(entry) > longestRefused || !utf8.ValidString(entry) || strings.ContainsFunc(entry, unicode.IsControl) {
		return ""
	}
	return strings.TrimSpace(entry)
}

// ask opens the modal. Its id differs for each try and each text, or a client would show the last entry again.
func (c *command) ask(ctx context.Context, r *commands.Request) error {
	return c.table.Prompt(func(v view.View, g game) (commands.Modal, error) {
		made, refused := len(g.State.Guesses), ""
		entry, err := base64.RawURLEncoding.DecodeString(r.Args.Text(refusedArg))
		if err == nil && r.Args.Text(madeArg) == commands.Number(made) {
			refused = refillable(string(entry))
		}
		return commands.Modal{
			ID:    view.ControlID(g.Header, answerAction, guessArgs(made, refused)...),
			Title: v.Say(modalTitle, made+1, wordle.Tries), Text: c.clues(v, g.State),
			Label: v.Say(modalLabel), Value: refused, MaxLength: commands.MaxInput,
		}, nil
	})(ctx, r)
}

// clues repeats the rows and the known letters, since the modal covers the board.
func (c *command) clues(v view.View, s state) string {
	if !s.begun() {
		return ""
	}
	p := c.painter(v, s)
	var rows []string
	for _, row := range s.Rows() {
		rows = append(rows, p.Row(v, row))
	}
	return commands.Lines(slices.Concat(rows, []string{""}, p.Keyboard(v, words.Find(s.Language), s.Keyboard()), p.Legend(v))...)
}

// submit plays the modal's guess.
func (c *command) submit(ctx context.Context, r *commands.Request) error {
	var refusal commands.Refusal
	var before game
	err := c.table.Control(func(r *commands.Request, g game) (step, error) {
		next, err := c.apply(ctx, options{guess: &r.Input})(r, g)
		refusal, _ = errors.AsType[commands.Refusal](err)
		before = g
		return next, err
	})(ctx, r)
	if refusal == nil || !errors.Is(err, refusal) {
		return err
	}
	return c.explain(ctx, r, before, refusal)
}

// explain says why a guess was refused: on the board if that is private, and else in a private message.
func (c *command) explain(ctx context.Context, r *commands.Request, g game, refusal commands.Refusal) error {
	// The guess is also refused when another process has just played it.
	if err := r.CheckUnplayed(ctx, c.store); err != nil {
		return err
	}
	v := view.For(r, true)
	b, err := c.boardFor(ctx, v, g)
	if err != nil {
		return err
	}
	b.refused = refillable(r.Input)
	reason := "⚠️ " + refusal.In(v.Language)
	if r.Source.Private {
		return r.Reply(commands.Privately(r, withNotice(b.Draw(v), reason)))
	}
	return r.Reply(commands.Privately(r, commands.Message{
		Content: reason, Rows: []commands.Row{{guessButton(v, g.Header, len(b.rows), b.refused)}},
	}))
}
