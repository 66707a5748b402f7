package wordle

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// longestWord is the most characters that five tiles are typed with, and leaves room for them in an id.
const longestWord = 2 * wordle.Length

func languageCodes() (codes []words.Code) {
	for _, language := range words.All() {
		codes = append(codes, language.Code)
	}
	return codes
}

// firstDictionary returns the first of the languages that has a dictionary, or else English.
func firstDictionary(codes ...words.Code) words.Code {
	for _, code := range codes {
		if words.Find(code) != nil {
			return code
		}
	}
	return words.English
}

// tidyWord returns a typed word in a form that fits in an id, if any language takes it for five letters.
func tidyWord(typed string) (string, error) {
	tidy, failure := wordle.Tidy(typed), wordle.ErrNotLetters
	for _, language := range words.All() {
		switch _, err := language.Parse(tidy); {
		case err == nil && utf8.RuneCountInString(tidy) <= longestWord:
			return tidy, nil
		case !errors.Is(err, wordle.ErrNotLetters):
			failure = wordle.ErrLength
		}
	}
	return "", failure
}

// spelled returns an answer in capitals, with its accents.
func spelled(language words.Code, answer wordle.Word) string {
	return strings.ToUpper(words.Find(language).Dictionary().Spelling(answer))
}

// dailyWord returns a puzzle's word, which is drawn when it is first needed.
func (c *command) dailyWord(ctx context.Context, p league.Daily) (wordle.Word, error) {
	stored, err := c.store.DrawDailyWord(ctx, p, func(used []string) (string, bool) {
		dictionary := words.Find(words.Code(p.Variant.Language)).Dictionary()
		left := answersExcept(dictionary, used)
		usedUp := len(left) == 0
		if usedUp {
			// The latest word may still be in play.
			left = answersExcept(dictionary, used[len(used)-1:])
		}
		return left[c.chance.IntN(len(left))].String(), usedUp
	})
	if err != nil {
		return wordle.Word{}, err
	}
	return wordle.ParseTiles(stored)
}

func answersExcept(dictionary *wordle.Dictionary, used []string) []wordle.Word {
	gone := make(map[wordle.Word]bool, len(used))
	for _, stored := range used {
		if word, err := wordle.ParseTiles(stored); err == nil {
			gone[word] = true
		}
	}
	return slices.DeleteFunc(dictionary.Answers(), func(word wordle.Word) bool { return gone[word] })
}

// randomWord returns an answer that is not a daily which may be in play: today's, yesterday's or,
// once the clock has stepped back, tomorrow's.
func (c *command) randomWord(ctx context.Context, scope commands.Scope, language words.Code) (wordle.Word, error) {
	p := puzzle(scope, language, scope.Today())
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
	answers := words.Find(language).Dictionary().Answers()
	for {
		if word := answers[c.chance.IntN(len(answers))]; !slices.Contains(inPlay, word.String()) {
			return word, nil
		}
	}
}
