package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// device is where lines are typed and messages appear.
type device interface {
	io.Writer
	readLine(prompt string) (string, error)
	// width is the screen's in columns, or 0 if there is no screen.
	width() int
	close()
}

// completer lists the words that could end a line.
type completer func(line string) []string

func openDevice(in io.Reader, out io.Writer, complete completer) (device, error) {
	keyboard, screen := terminalOf(in), terminalOf(out)
	if keyboard < 0 || screen < 0 {
		decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
		return &transcript{Writer: out, lines: bufio.NewReader(decoded)}, nil
	}
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return nil, err
	}
	t := &terminal{keyboard: keyboard, screen: screen, cooked: cooked, out: out, restoreScreen: enableEscapes(screen)}
	t.Terminal = newEditor(in, out, complete)
	return t, nil
}

// terminalOf returns a stream's file descriptor if it is a terminal, and otherwise -1.
func terminalOf(stream any) int {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return int(file.Fd())
	}
	return -1
}

// transcript reads a script, and prints each line after its prompt as if it had been typed.
type transcript struct {
	io.Writer
	lines *bufio.Reader
}

func (t *transcript) readLine(prompt string) (string, error) {
	if _, err := fmt.Fprint(t, prompt); err != nil {
		return "", err
	}
	line, err := t.lines.ReadString('\n')
	fmt.Fprintln(t, tidy(line))
	if errors.Is(err, io.EOF) && line != "" {
		return line, nil
	}
	return line, err
}

func (*transcript) width() int { return 0 }
func (*transcript) close()     {}

// terminal edits lines, with history and completion.
type terminal struct {
	*term.Terminal
	out              io.Writer
	keyboard, screen int
	cooked           *term.State
	restoreScreen    func()
}

func newEditor(in io.Reader, out io.Writer, complete completer) *term.Terminal {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		before, choices := extend(line[:cursor], complete(line[:cursor]))
		if len(choices) > 0 {
			fmt.Fprintln(editor, strings.Join(choices, "   "))
		}
		return before + line[cursor:], len(before), true
	}
	return editor
}

func (t *terminal) readLine(prompt string) (string, error) {
	if err := t.SetSize(t.width(), 0); err != nil {
		return "", err
	}
	t.SetPrompt(prompt)
	line, err := t.ReadLine()
	if errors.Is(err, term.ErrPasteIndicator) {
		return line, nil
	}
	return line, err
}

func (t *terminal) width() int {
	if width, _, err := term.GetSize(t.screen); err == nil && width > 0 {
		return width
	}
	return 80
}

func (t *terminal) close() {
	// The shell's prompt takes the place of ours.
	fmt.Fprint(t.out, "\r\x1b[K")
	t.restoreScreen()
	_ = term.Restore(t.keyboard, t.cooked) // fails only if the terminal has gone
}
