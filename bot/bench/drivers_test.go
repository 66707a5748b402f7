package bench

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"parlor/bot/console"
	"parlor/storage"
)

// driver carries out a line as `parlor play` would take it, and returns what was shown and how
// long that took.
type driver interface {
	do(line string) (shown string, took time.Duration)
}

// terminal drives `parlor play` through pipes.
type terminal struct {
	in     io.Writer
	output bytes.Buffer
	shown  chan string
}

func openTerminal(b testing.TB, store *storage.Store) driver {
	b.Chdir(b.TempDir()) // exports are saved there
	lines, in := io.Pipe()
	t := &terminal{in: in, shown: make(chan string, 1)}
	ended := make(chan error)
	go func() {
		ended <- console.Run(context.Background(), console.Config{Store: store, Now: time.Now, In: lines, Out: t})
	}()
	b.Cleanup(func() {
		check(b, in.Close())
		check(b, <-ended)
	})
	<-t.shown
	return t
}

// Write hands the output over at each prompt.
func (t *terminal) Write(p []byte) (int, error) {
	if t.output.Write(p); bytes.HasSuffix(p, []byte("> ")) {
		t.shown <- t.output.String()
		t.output.Reset()
	}
	return len(p), nil
}

func (t *terminal) do(line string) (shown string, took time.Duration) {
	// A terminal's cards are edited before its next prompt.
	if strings.HasPrefix(line, "await ") {
		line = "show"
	}
	for input := range strings.SplitSeq(line, " | ") {
		shown, took = t.enter(input)
	}
	return shown, took
}

func (t *terminal) enter(line string) (string, time.Duration) {
	began := time.Now()
	_, _ = io.WriteString(t.in, line+"\n") // a closed pipe shows as a missing answer
	return <-t.shown, time.Since(began)
}
