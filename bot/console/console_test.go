package console_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rivo/uniseg"

	"parlor/bot/console"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// sitting is a console that a test types at, line by line.
type sitting struct {
	*testing.T
	store *storage.Store
	// clock is in Unix milliseconds.
	clock  atomic.Int64
	keys   *io.PipeWriter
	screen *bufio.Reader
	leave  func()
	// shown is what was printed since the last line.
	shown string
}

func sit(t *testing.T) *sitting {
	s := &sitting{T: t, store: storagetest.Open(t, storagetest.Location(t))}
	s.clock.Store(time.Date(2027, 1, 4, 8, 0, 0, 0, time.UTC).UnixMilli())
	s.start()
	t.Cleanup(func() { s.leave() })
	return s
}

func (s *sitting) start() {
	in, keys := io.Pipe()
	screen, out := io.Pipe()
	s.keys, s.screen = keys, bufio.NewReader(screen)
	go func() {
		now := func() time.Time { return time.UnixMilli(s.clock.Add(1)).UTC() }
		out.CloseWithError(console.Run(context.Background(), console.Config{Store: s.store, Now: now, In: in, Out: out, Color: true}))
	}()
	s.leave = func() {
		keys.Close()
		if _, err := io.ReadAll(screen); err != nil {
			s.Error(err)
		}
	}
	s.awaitPrompt()
	// The decoder waits for enough bytes to tell whether they are a byte-order mark.
	s.say("\ufeff")
}

// awaitPrompt relies on a prompt being one write, which a pipe hands over whole.
func (s *sitting) awaitPrompt() {
	s.Helper()
	s.shown = ""
	for buffer := make([]byte, 1<<16); !strings.HasSuffix(s.shown, "> "); {
		n, err := s.screen.Read(buffer)
		if err != nil {
			s.Fatalf("%v after %s", err, s.shown)
		}
		s.shown += string(buffer[:n])
	}
	if strings.ContainsAny(s.shown, "\x1b\a\r") || strings.Contains(s.shown, "Sorry") {
		s.Fatalf("printed %q", s.shown)
	}
}

func (s *sitting) say(lines ...string) *sitting {
	s.Helper()
	for _, line := range lines {
		fmt.Fprint(s.keys, line, "\r\n")
		s.awaitPrompt()
	}
	return s
}

func (s *sitting) shows(text string) bool { return strings.Contains(s.shown, text) }

func (s *sitting) want(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !s.shows(text) {
			s.Fatalf("no %q in:\n%s", text, s.shown)
		}
	}
}

func (s *sitting) wait(d time.Duration) *sitting {
	s.clock.Add(d.Milliseconds())
	return s.say("")
}

func TestAPipeReadsAsATranscript(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	for input, ending := range map[string]string{
		"\ufeffAS  Bob\r\nexit\r\nas carol\r\n":         "alice> AS Bob\nYou are now bob.\nbob> exit\n",
		"as \x1b[31mbob":                                "alice> as [31mbob\nYou are now [31mbob.\n[31mbob> \n",
		"\xff\xfea\x00s\x00 \x00\xe7\x00\r\x00\x0a\x00": "alice> as ç\nYou are now ç.\nç> \n",
	} {
		var out strings.Builder
		err := console.Run(t.Context(), console.Config{Store: store, Now: time.Now, In: strings.NewReader(input), Out: &out})
		if got := out.String(); err != nil || !strings.Contains(got, "[1 Play Wordle]") || !strings.HasSuffix(got, ending) {
			t.Errorf("%q gave %v and %q", input, err, got)
		}
	}
}

func TestASignalEndsTheWaitForALine(t *testing.T) {
	in, keys := io.Pipe()
	defer keys.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		fmt.Fprint(keys, "half a line")
		cancel()
	}()
	store := storagetest.Open(t, storagetest.Location(t))
	if err := console.Run(ctx, console.Config{Store: store, Now: time.Now, In: in, Out: io.Discard}); err != nil {
		t.Error(err)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	s := sit(t)
	for line, want := range map[string]string{
		"/chess":              "no /chess",
		"/":                   "help lists the commands",
		"/ttt row:9 column:1": "row takes a whole number from 1 to 3",
		"/ttt colour:red":     "no such option",
		"/wordle hard:maybe":  "true or false",
		"press 99":            "no button 99",
		"press Nothing":       `no button called "Nothing"`,
		"pick":                "No menu has that",
		"pick @bob":           "No menu has that",
		"as parlor":           "other than the bot",
		"crane":               "no move or button",
		"help":                "opponent: sign:",
		"/wordle " + strings.Repeat("a", 100_000): "too long",
	} {
		s.say(line).want(want)
	}
}

func TestAnExportIsSavedPrivatelyBesideOlderOnes(t *testing.T) {
	s := sit(t)
	t.Chdir(t.TempDir())
	s.say("/privacy", "press Export").want("Saved")
	s.say("press Export").want("-2.")
	files, _ := os.ReadDir(".")
	if len(files) != 2 {
		t.Fatalf("saved %v", files)
	}
	for _, file := range files {
		if info, err := file.Info(); err != nil || info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("got %v, %v", info, err)
		}
	}
}

func TestTheOpeningScreenFits80By24(t *testing.T) {
	var out strings.Builder
	store := storagetest.Open(t, storagetest.Location(t))
	if err := console.Run(t.Context(), console.Config{Store: store, Now: time.Now, In: strings.NewReader(""), Out: &out}); err != nil {
		t.Fatal(err)
	}
	rows := 0
	for line := range strings.Lines(out.String()) {
		rows += 1 + uniseg.StringWidth(line)/80 // a transcript is not folded
	}
	if rows > 24 {
		t.Errorf("%d rows:\n%s", rows, out.String())
	}
}
