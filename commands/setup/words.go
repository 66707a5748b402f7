package setup

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/domain"
)

// mostWords is how many words a server may allow, and how many it may block. Each list is one menu.
const mostWords = mostChoices

// The options that correct the dictionaries. Their names are also arguments in ids.
const (
	allowOption = "allow"
	blockOption = "block"
)

// correct makes the corrections that the options name, or none of them. It looks at no dictionary
// and no game, so its answer cannot depend on today's word.
func (c command) correct(ctx context.Context, r *commands.Request) error {
	var made []domain.Correction
	for _, option := range []string{allowOption, blockOption} {
		if !r.Has(option) {
			continue
		}
		word, err := wordlist.Tidy(r.Text(option))
		if err != nil {
			return errNotAWord
		}
		correction := domain.Correction{Word: word}
		if option == blockOption {
			correction.BlockedFrom = r.Today() + 1
		}
		made = append(made, correction)
	}
	if made == nil {
		return nil
	}
	return c.store.ChangeCorrections(ctx, r.Server.ID, func(all []domain.Correction) ([]domain.Correction, error) {
		for _, correction := range made {
			all = withCorrection(all, correction)
		}
		if allowed, blocked := byKind(all); max(len(allowed), len(blocked)) > mostWords {
			return nil, commands.Refuse(tooManyWords, mostWords)
		}
		return all, nil
	})
}

// withCorrection puts a correction in the place of any other of its word. A block that is repeated is not put off.
func withCorrection(all []domain.Correction, c domain.Correction) []domain.Correction {
	at := slices.IndexFunc(all, func(old domain.Correction) bool { return wordlist.Same(old.Word, c.Word) })
	if at < 0 {
		return append(all, c)
	}
	if all[at].IsBlock() {
		c.BlockedFrom = min(c.BlockedFrom, all[at].BlockedFrom)
	}
	all[at] = c
	return all
}

func byKind(all []domain.Correction) (allowed, blocked []domain.Correction) {
	for _, c := range all {
		if c.IsBlock() {
			blocked = append(blocked, c)
		} else {
			allowed = append(allowed, c)
		}
	}
	return allowed, blocked
}

// onlyCorrects reports whether the command has no option besides the words.
func onlyCorrects(r *commands.Request) bool {
	for option := range r.Options {
		if option != allowOption && option != blockOption {
			return false
		}
	}
	return true
}

// submitWord answers the modal as if its word had been given to the option.
func (c command) submitWord(ctx context.Context, r *commands.Request) error {
	r.Options = map[string]commands.Option{r.Args.Text(0): {Text: r.Input}}
	if !onlyCorrects(r) {
		return commands.ErrOutdated
	}
	return c.run(ctx, r)
}

// undoWord takes a word off the list that its menu shows, so that a stale menu leaves the other list alone.
func (c command) undoWord(ctx context.Context, r *commands.Request) error {
	err := c.store.ChangeCorrections(ctx, r.Server.ID, func(all []domain.Correction) ([]domain.Correction, error) {
		return slices.DeleteFunc(all, func(c domain.Correction) bool {
			return c.Word == r.Input && c.IsBlock() == (r.Args.Text(0) == blockOption)
		}), nil
	})
	if err != nil {
		return err
	}
	return c.showWords(ctx, r)
}
