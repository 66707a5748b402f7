package wordle

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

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

// todaysList returns the server's words in a language. What is printed follows it, whenever it was played.
func todaysList(scope commands.Scope, language words.Code) wordlist.List {
	return wordlist.On(scope.Today(), scope.Server, language)
}

// playable returns the words that a game accepts. It follows the blocks of the day on which its word was
// dealt: if a later one held for all but the answer, each refusal would rule out a word for free.
func (s state) playable(server domain.Server) wordlist.List {
	list := wordlist.On(s.Dealt, server, s.Language)
	list.Allowed = append(list.Allowed, s.Allowed...)
	return list
}

// dailyWord returns a puzzle's word, which is drawn when it is first needed.
func (c *command) dailyWord(ctx context.Context, server domain.Server, p league.Daily) (wordle.Word, error) {
	stored, err := c.store.DrawDailyWord(ctx, p, func(used []string) (string, bool) {
		list := wordlist.On(p.Day, server, languageOf(p))
		left := answersExcept(list, used)
		usedUp := len(left) == 0
		if usedUp {
			// The latest word may still be in play.
			left = answersExcept(list, used[len(used)-1:])
		}
		return left[c.chance.IntN(len(left))].String(), usedUp
	})
	if err != nil {
		return wordle.Word{}, err
	}
	return wordle.ParseTiles(stored)
}

func answersExcept(list wordlist.List, used []string) []wordle.Word {
	gone := make(map[wordle.Word]bool, len(used))
	for _, stored := range used {
		if word, err := wordle.ParseTiles(stored); err == nil {
			gone[word] = true
		}
	}
	return slices.DeleteFunc(list.Answers(), func(word wordle.Word) bool { return gone[word] })
}

// randomWord returns an answer that is not a daily which may be in play: today's, yesterday's or,
// once the clock has stepped back, tomorrow's.
func (c *command) randomWord(ctx context.Context, scope commands.Scope, language words.Code) (wordle.Word, error) {
	p := puzzle(scope, language, scope.Today())
	inPlay, err := c.store.FindDailyWords(ctx, p, p.On(p.Day-1), p.On(p.Day+1))
	if err != nil {
		return wordle.Word{}, err
	}
	if inPlay[0] == "" {
		today, err := c.dailyWord(ctx, scope.Server, p)
		if err != nil {
			return today, err
		}
		inPlay[0] = today.String()
	}
	answers := todaysList(scope, language).Answers()
	for {
		if word := answers[c.chance.IntN(len(answers))]; !slices.Contains(inPlay, word.String()) {
			return word, nil
		}
	}
}
