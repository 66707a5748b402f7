package e2e_test

import (
	"bytes"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

// survivesOutage has the last move of every game meet a database that takes no writes until it is restored.
func (w *world) survivesOutage(games []*game, restore func()) {
	w.t.Helper()
	check(w.t, together(len(games), func(i int) error {
		a := games[i].left[0].act()
		if a.Err == nil && !a.Message.Private() {
			return errors.New("a move that could not be stored was shown:\n" + a.Message.Text())
		}
		return shows(a, apology)
	}))
	restore()
	for _, g := range games {
		check(w.t, g.unrecorded())
	}
	check(w.t, finish(games))
}

// openSQL opens the database as another program would.
func (w *world) openSQL() *sql.DB {
	driver, address := "sqlite", w.location+"?_pragma=busy_timeout(10000)"
	if strings.HasPrefix(w.location, "postgres") {
		driver, address = "pgx", w.location
	}
	db, err := sql.Open(driver, address)
	check(w.t, err)
	w.t.Cleanup(func() { db.Close() })
	return db
}

// lock keeps every stored game from being written.
func (w *world) lock() (unlock func()) {
	w.t.Helper()
	tx, err := w.openSQL().BeginTx(w.t.Context(), nil)
	check(w.t, err)
	_, err = tx.Exec(`UPDATE games SET revision = revision`)
	check(w.t, err)
	return func() { check(w.t, tx.Rollback()) }
}

func TestALockedDatabase(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.start()
	games := w.newGames(byButtons)
	w.survivesOutage(games, w.lock())
}

func TestAFileThatIsMovedAwayStopsPlayUntilItIsBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := w.start("HTTP_ADDR=0")
	games := w.newGames(byButtons)
	check(t, os.Rename(w.location, w.location+".away"))
	w.survivesOutage(games, func() {
		w.awaitLog(bot, "was removed or replaced")
		address := regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(bot.Logs())[1]
		response, err := http.Get("http://" + address + "/healthz")
		check(t, err)
		defer response.Body.Close()
		if response.StatusCode != http.StatusServiceUnavailable {
			t.Errorf("/healthz answered %s", response.Status)
		}
		check(t, os.Rename(w.location+".away", w.location))
	})
}

func TestABackupUnderLoadRestoresAndEveryFileIsPrivate(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := w.start()
	games := w.newGames(byButtons)
	load := w.startLoad()
	load.await(20)
	backup := w.backUp()
	load.finish()
	for _, file := range []string{w.location, w.location + "-wal", w.location + "-shm", backup} {
		info, err := os.Stat(file)
		check(t, err)
		if info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %v", filepath.Base(file), info.Mode())
		}
	}
	check(t, bot.Stop())
	w.location = backup
	w.start()
	check(t, finish(games))
}

func TestAFileThatItCannotUseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{})
	check(t, storagetest.Open(t, w.location).Close())
	db := w.openSQL()
	_, err := db.Exec(`UPDATE parlor SET value = '999' WHERE name = 'version'`)
	check(t, errors.Join(err, db.Close()))
	list := storagetest.SQLite(t)
	check(t, os.WriteFile(list, []byte("a shopping list, not a database"), 0o600))

	for file, reason := range map[string]string{w.location: "newer Parlor", list: "not a Parlor database"} {
		before, err := os.ReadFile(file)
		check(t, err)
		bot := w.launch("DATABASE_URL=" + file)
		if _, failed := errors.AsType[*exec.ExitError](bot.Wait()); !failed || !strings.Contains(bot.Logs(), reason) {
			t.Errorf("want a failure that says %q", reason)
		}
		after, _ := os.ReadFile(file)
		if beside, _ := os.ReadDir(filepath.Dir(file)); !bytes.Equal(before, after) || len(beside) != 1 {
			t.Errorf("%s: the file was changed, or its folder now holds %v", reason, beside)
		}
	}
}
