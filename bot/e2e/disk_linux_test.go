package e2e_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"parlor/bot/discordtest"
	"parlor/bot/e2e"
	"parlor/storage/storagetest"
)

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := w.start()
	games := w.newGames(byButtons)

	// There is room for a page and a half, so a commit breaks off in the middle.
	log, err := os.Stat(w.location + "-wal")
	check(t, err)
	var usual unix.Rlimit
	check(t, unix.Prlimit(bot.PID(), unix.RLIMIT_FSIZE, nil, &usual))
	check(t, unix.Prlimit(bot.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(log.Size()) + 6144, Max: usual.Max}, nil))
	w.survivesOutage(games, func() { check(t, unix.Prlimit(bot.PID(), unix.RLIMIT_FSIZE, &usual, nil)) })

	bot.Kill()
	w.start()
	check(t, finish(games))
}

// inShell prepares a run that follows a shell command, such as one that sets a limit.
func (w *world) inShell(first string, args ...string) *exec.Cmd {
	cmd := program(w.t).Command(w.env(), args...)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", first + `; exec "$@"`, "sh"}, cmd.Args...)
	return cmd
}

func TestAStartOrABackupOnAFullDiskSaysSo(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.FirstRelease(t, storagetest.SQLite(t)), discordtest.Options{})
	backups := t.TempDir()
	// The first leaves no room for the log's index, and the second none for the copy.
	for _, cmd := range []*exec.Cmd{w.inShell("ulimit -f 8"), w.inShell("ulimit -f 100", "backup", filepath.Join(backups, "today.db"))} {
		if run := e2e.Start(t, cmd); run.Wait() == nil || !strings.Contains(run.Logs(), "the disk is full") {
			t.Errorf("%v said %s", cmd.Args, run.Logs())
		}
	}
	if left, _ := os.ReadDir(backups); len(left) > 0 {
		t.Errorf("the backup left %v", left)
	}
}

func TestABackupThatIsHungUpOnLeavesNoPart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.FirstRelease(t, storagetest.SQLite(t)), discordtest.Options{})
	_, err := w.openSQL().Exec(`CREATE TABLE filler AS SELECT zeroblob(20000000)`)
	check(t, err)
	backups := t.TempDir()
	run := e2e.Start(t, program(t).Command(w.env(), "backup", filepath.Join(backups, "today.db")))
	discordtest.Await(t, "the backup to begin", func() bool {
		begun, _ := os.ReadDir(backups)
		return len(begun) > 0
	})
	// The backup may win the race, and is then whole.
	_ = syscall.Kill(run.PID(), syscall.SIGHUP)
	_ = run.Wait()
	if left, _ := filepath.Glob(filepath.Join(backups, "*.partial*")); len(left) > 0 {
		t.Errorf("the backup left %v", left)
	}
}

func TestUnderNohupAHangUpIsIgnored(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := e2e.Start(t, w.inShell(`trap "" HUP`))
	w.AwaitReady(t)
	check(t, syscall.Kill(bot.PID(), syscall.SIGHUP))
	check(t, finish(w.newGames(byButtons)))
}

// A file's mode counts only when it is opened, so the bot is started on a read-only one.
func TestAReadOnlyDatabase(t *testing.T) {
	t.Parallel()
	t.Run("after a stop", func(t *testing.T) { testReadOnly(t, func(bot *e2e.Process) { check(t, bot.Stop()) }) })
	t.Run("after a kill, with its log", func(t *testing.T) { testReadOnly(t, (*e2e.Process).Kill) })
}

func testReadOnly(t *testing.T, end func(*e2e.Process)) {
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := w.start()
	games := w.newGames(byButtons)
	end(bot)
	w.awaitShards()

	setMode := func(mode os.FileMode) { w.eachFile(func(file string) error { return os.Chmod(file, mode) }) }
	setMode(0o400)
	cmd := program(t).Command(w.env())
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = w.asNobody()
	}
	w.bots = append(w.bots, e2e.Start(t, cmd))
	w.AwaitReady(t)
	w.survivesOutage(games, func() { setMode(0o600) })
}

// asNobody hands the database to a user whom modes bind, as they do not bind root.
func (w *world) asNobody() *syscall.SysProcAttr {
	const nobody = 65534
	user := &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	folder, version := filepath.Dir(w.location), program(w.t).Command(nil, "version")
	version.SysProcAttr = user
	if err := errors.Join(
		os.Chmod(version.Dir, 0o711), os.Chmod(filepath.Dir(folder), 0o711),
		os.Chown(folder, nobody, nobody), version.Run(),
	); err != nil {
		w.t.Skip("root can write to any file, and the program cannot be run as another user here:", err)
	}
	w.eachFile(func(file string) error { return os.Chown(file, nobody, nobody) })
	return user
}

func (w *world) eachFile(change func(file string) error) {
	w.t.Helper()
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := change(w.location + suffix); !errors.Is(err, os.ErrNotExist) {
			check(w.t, err)
		}
	}
}
