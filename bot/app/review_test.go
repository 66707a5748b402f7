package app_test

import (
	"fmt"
	"regexp"
	"testing"
)

var overallGrades = regexp.MustCompile(`(?:opener|overall) \*\*(\d+)\*\*`)

// asServer returns a review's own skill and luck as another player's review would show them.
func asServer(t *testing.T, review answer) []string {
	t.Helper()
	grades := overallGrades.FindAllStringSubmatch(review.String(), -1)
	if len(grades) != 2 {
		t.Fatalf("no overall skill and luck in:\n%s", review)
	}
	return []string{"server **" + grades[0][1] + "**\nLuck", "server **" + grades[1][1] + "**\n-#"}
}

func TestAReviewComparesWithTheServersDaily(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.rig("en", "ABIDE")
	alice.types("/wordle guess:speed")
	finished := alice.types("/wordle guess:abide")
	alone := alice.presses(finished, "Review").hides("server **").
		shows("The solver's game", "Only Parlor's answers are counted")

	carol.types("/wordle guess:fuzzy") // unfinished, so not counted
	bob.types("/wordle guess:aahed")
	bob.types("/wordle guess:abode")
	bob.presses(bob.types("/wordle guess:abide"), "Review").shows(asServer(t, alone)...).
		shows("1 other game", "Left: ABIDE").hides("SPEED", "FUZZY")

	before := alice.presses(finished, "Review").String()
	w.restart()
	if after := alice.presses(finished, "Review").String(); after != before {
		t.Errorf("the review changed from\n%s\nto\n%s", before, after)
	}
}

func TestAReviewComparesWithTheCard(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	card := alice.sets("xylyl", "")
	first := bob.presses(bob.races(card, 2), "Review").shows("Only Parlor's answers and this word").hides("server **")
	carol.presses(carol.races(card, 3), "Review").shows(asServer(t, first)...)
	dave := w.member("dave")
	dave.presses(dave.races(card, 1), "Review").shows("Luck overall", "2 other games").hides("after the opener", wrongWords[0], "AAHED")
}

func TestAReviewSaysWhenItAveragesOnlyTheFirstGames(t *testing.T) {
	w := newWorld(t)
	for i := range 51 {
		w.member(fmt.Sprint("player", i)).solves("daily", 2)
	}
	alice := w.member("alice")
	alice.presses(alice.solves("daily", 2), "Review").shows("the first 50 other games", "Its skill is that of the first")
}
