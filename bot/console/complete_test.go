package console

import (
	"io"
	"strings"
	"testing"

	"parlor/commands"
)

func TestTabCompletesAndArrowsRecall(t *testing.T) {
	s := &console{definitions: sample}
	s.chat.put(&message{Message: commands.Message{Rows: []commands.Row{{
		commands.Button("Català", "a"), commands.Button("Catalá", "b"), commands.Button("Give up", "c"),
	}}}})
	for keys, want := range map[string]string{
		"/G\tl\tp\t\r":           "/game level:perfect",
		"/game h\tt\t o\t@p\t\r": "/game hard:true opponent:@parlor",
		"pr\tg\t\r":              "press Give up",
		"press c\t\r":            "press Catal",
		"/game \t\r":             "/game ",
		"zz\t\r":                 "zz",
		"crane\r\x1b[A\r":        "crane",
	} {
		editor, got := newEditor(strings.NewReader(keys), io.Discard, s.complete), ""
		for line, err := editor.ReadLine(); err == nil; line, err = editor.ReadLine() {
			got = line
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", keys, got, want)
		}
	}
}
