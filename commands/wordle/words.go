package wordle

import (
	"context"
	"errors"
	"net/url"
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
	keyboard   []string
	// section is the language's own heading on a Wiktionary page.
	section string
}

func lexicons() map[text.Language]*lexicon {
	load := func(dictionary func() *wordle.Dictionary, middleRow, section string) *lexicon {
		return &lexicon{
			dictionary: dictionary,
			answers:    sync.OnceValue(func() []wordle.Word { return dictionary().Answers() }),
			reviewer:   sync.OnceValue(func() *review.Reviewer { return review.New(dictionary()) }),
			keyboard:   []string{"QWERTYUIOP", middleRow, "ZXCVBNM"},
			section:    section,
		}
	}
	return map[text.Language]*lexicon{
		text.English: load(words.English, "ASDFGHJKL", "English"),
		text.Catalan: load(words.Catalan, "ASDFGHJKLÇ", "Català"),
	}
}

// meaning returns the address of a word in that language's Wiktionary.
func (c *command) meaning(language text.Language, word wordle.Word) string {
	l := c.languages[language]
	page := url.URL{
		Scheme: "https", Host: string(language) + ".wiktionary.org",
		Path: "/wiki/" + l.dictionary().Spelling(word), Fragment: l.section,
	}
	return page.String()
}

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
	return wordle.Parse(stored)
}

func without(answers []wordle.Word, used []string) []wordle.Word {
	gone := make(map[wordle.Word]bool, len(used))
	for _, stored := range used {
		if word, err := wordle.Parse(stored); err == nil {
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
	word, err := wordle.Parse(typed)
	if err != nil {
		return "", errSearchWord
	}
	return word.String(), nil
}

// MaxTries implements table.Puzzles.
func (c *command) MaxTries() int { return wordle.Tries }
