package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/commands/text"
	"parlor/engines/wordle/words"
)

// The world holds every message to Discord's limits.
func TestEveryDictionaryIsPlayedOnOneDay(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	w.member("manager").types("/setup channel:games")
	var titles []string
	for _, language := range words.All() {
		title := text.LanguageTitle(language.Code)(text.English)
		titles = append(titles, title)
		command := "/wordle language:" + string(language.Code)
		secret := w.secret(alice.types(command))
		board := alice.types(command+" guess:"+secret).shows("Congratulations", "Meaning")
		alice.presses(board, "Review").shows("solved", title)
		for i := range 30 {
			w.member(fmt.Sprint(language.Code, i, strings.Repeat("w", 26))).types(command + " guess:" + secret)
		}
	}
	w.settle()
	w.todayCards(1).shows(titles...)
	alice.types("/history").shows("Filter")
	alice.types("/ranking").shows(titles...)
	alice.types("/stats").shows(titles...)
	w.pass(24 * time.Hour)
	w.hasPosted(1).shows(titles...)
}

func TestTheCardAndThePostLeaveOutUnplayedLanguages(t *testing.T) {
	w := newWorld(t)
	w.member("manager").types("/setup channel:games")
	w.member("alice").solves("daily", 1)
	w.settle()
	w.todayCards(1).shows("English").hides("Catalan")
	w.pass(24 * time.Hour)
	w.hasPosted(1).shows("English").hides("Catalan")
}
