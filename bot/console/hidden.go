package console

import (
	"context"
	"fmt"
	"io"

	"golang.org/x/term"
)

// Interactive reports whether both streams are a terminal.
func Interactive(in io.Reader, out io.Writer) bool {
	return terminalOf(in) >= 0 && terminalOf(out) >= 0
}

// ReadHidden reads a line from a terminal without echo. If ctx ends first, the echo comes back.
func ReadHidden(ctx context.Context, in io.Reader, out io.Writer, prompt string) (string, error) {
	keyboard := terminalOf(in)
	echoing, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	fmt.Fprint(out, prompt)
	defer fmt.Fprintln(out)
	var line []byte
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = term.ReadPassword(keyboard)
		done <- err
	}()
	select {
	case err := <-done:
		return string(line), err
	case <-ctx.Done():
		_ = term.Restore(keyboard, echoing) // fails only if the terminal has gone
		return "", ctx.Err()
	}
}
