//go:build unix

package e2e_test

import (
	"errors"
	"syscall"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

func TestGuessesThatWaitedInAFrozenProcessAreNotPlayed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{ClockOffset: 3 * time.Minute}).withTiles()
	w.setAnswer("CYNIC")
	bot := w.start()
	ann := w.Player(1)
	check(t, shows(ann.Command("wordle", with{"guess": "aahed"}), "Round 2"))

	check(t, syscall.Kill(bot.PID(), syscall.SIGSTOP))
	// The signal takes a moment to stop every thread.
	time.Sleep(100 * time.Millisecond)
	words := []string{"crane", "slate", "audio", "reach", "cramp"}
	check(t, together(len(words), func(i int) error {
		if a := ann.Command("wordle", with{"guess": words[i]}); a.Err == nil {
			return errors.New("a frozen process answered")
		}
		return nil
	}))
	check(t, syscall.Kill(bot.PID(), syscall.SIGCONT))
	w.awaitLog(bot, "too late to play")
	check(t, shows(ann.Command("wordle"), "Round 2"))
}
