package wordle

import (
	"context"
	"errors"
	"slices"
	"sync"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/review"
	"parlor/engines/wordle/words"
)

// lexicon is what a language needs for play. Each part is loaded when it is first used.
type lexicon struct {
	dictionary func() *wordle.Dictionary
	answers    func() []wordle.Word
	reviewer   func() *review.Reviewer
}

func lexicons() map[text.Language]*lexicon {
	all := map[text.Language]*lexicon{}
	for _, l := range words.All() {
		all[text.Language(l.Code)] = &lexicon{
			dictionary: l.Dictionary,
			answers:    sync.OnceValue(func() []wordle.Word { return l.Dictionary().Answers() }),
			reviewer:   sync.OnceValue(func() *review.Reviewer { return review.New(l.Dictionary()) }),
		}
	}
	return all
}

// meaning returns the address of a word in that language's Wiktionary.
func (c *command) meaning(language text.Language, word wordle.Word) string {
	return words.Find(words.Code(language)).Meaning(word)
}

// parseAny reads a word whose language is not known yet. Catalan has every letter that English has.
func parseAny(typed string) (wordle.Word, error) { return words.Find("ca").Parse(typed) }

// dailyWord returns a puzzle's word, which is drawn when it is first needed.
func (c *command) dailyWord(ctx context.Context, p league.Daily) (wordle.Word, error) {
	stored, err := c.store.DrawDailyWord(ctx, p, func(used []string) (string, bool) {
		answers := c.languages[text.Language(p.Variant.Language)].answers()
		left := without(answers, used)
		usedUp := len(left) == 0
		if usedUp {
			// The latest word may still be in play.
			left = without(answers, used[len(used)-1:])
		}
		return left[c.chance.IntN(len(left))].String(), usedUp
	})
	if err != nil {
		return wordle.Word{}, err
	}
	return wordle.ParseTiles(stored)
}

func without(answers []wordle.Word, used []string) []wordle.Word {
	gone := make(map[wordle.Word]bool, len(used))
	for _, stored := range used {
		if word, err := wordle.ParseTiles(stored); err == nil {
			gone[word] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(answers), func(word wordle.Word) bool { return gone[word] })
}

// deal returns a random word that is not a daily which may be in play: today's, yesterday's or,
// once the clock has stepped back, tomorrow's.
func (c *command) deal(ctx context.Context, r *commands.Request, language text.Language) (wordle.Word, error) {
	p := puzzle(r, language, r.Today())
	today, err := c.dailyWord(ctx, p)
	if err != nil {
		return today, err
	}
	inPlay := []string{today.String()}
	for _, other := range []league.Daily{p.On(p.Day - 1), p.On(p.Day + 1)} {
		word, err := c.store.FindDailyWord(ctx, other)
		if err != nil && !errors.Is(err, domain.ErrNotFound) {
			return wordle.Word{}, err
		}
		inPlay = append(inPlay, word)
	}
	for answers := c.languages[language].answers(); ; {
		if word := answers[c.chance.IntN(len(answers))]; !slices.Contains(inPlay, word.String()) {
			return word, nil
		}
	}
}

// Word implements table.Puzzles.
func (c *command) Word(typed string) (string, error) {
	word, err := parseAny(typed)
	if err != nil {
		return "", errSearchWord
	}
	return word.String(), nil
}

// MaxTries implements table.Puzzles.
func (c *command) MaxTries() int { return wordle.Tries }
