package app_test

import (
	"strings"
	"sync"
	"unicode/utf8"

	"parlor/commands"
	"parlor/engines/domain"
)

type message struct {
	id      domain.MessageID
	private bool
	commands.Message
}

// answer is a reply, with its message as it was at that moment.
type answer struct {
	w *world
	message
	outcome     commands.Outcome
	mode        commands.Mode
	modal       commands.Modal
	suggestions []commands.Suggestion
}

// now returns the answer's message as it is by now.
func (a answer) now() answer {
	a.w.mu.Lock()
	defer a.w.mu.Unlock()
	a.message = *a.w.messages[a.id]
	return a
}

func (m message) controls() (all []commands.Control) {
	for _, row := range m.Rows {
		all = append(all, row...)
	}
	return all
}

// String returns all that a player reads.
func (m message) String() string {
	lines := []string{m.Content}
	if m.Embed != nil {
		lines = append(lines, m.Embed.Title, m.Embed.Description)
	}
	for _, row := range m.Rows {
		var labels []string
		for _, c := range row {
			labels = append(labels, "["+c.Label+c.Placeholder)
			for _, option := range c.Options {
				labels[len(labels)-1] += "|" + option.Label
			}
		}
		lines = append(lines, strings.Join(labels, "] ")+"]")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// everything is String with what a client gets but does not show.
func (m message) everything() string {
	all := m.String()
	for _, c := range m.controls() {
		all += " " + c.ID + " " + c.URL
	}
	if m.File != nil {
		all += string(m.File.Data)
	}
	return all
}

func (a answer) button(label string) commands.Control {
	a.w.t.Helper()
	for _, c := range a.controls() {
		if c.Label == label {
			return c
		}
	}
	a.w.t.Fatalf("no button %q in:\n%s", label, a)
	return commands.Control{}
}

func (a answer) is(mode commands.Mode) answer {
	a.w.t.Helper()
	if a.mode != mode || a.outcome != commands.Answered {
		a.w.t.Fatalf("got mode %d (%s), want %d:\n%s", a.mode, a.outcome, mode, a)
	}
	return a
}

func (a answer) shows(texts ...string) answer {
	a.w.t.Helper()
	for _, text := range texts {
		if !strings.Contains(a.String(), text) {
			a.w.t.Fatalf("no %q in:\n%s", text, a)
		}
	}
	return a
}

func (a answer) hides(texts ...string) answer {
	a.w.t.Helper()
	for _, text := range texts {
		if strings.Contains(strings.ToUpper(a.everything()), strings.ToUpper(text)) {
			a.w.t.Fatalf("%q is in:\n%s", text, a.everything())
		}
	}
	return a
}

func (a answer) refused(reason string) {
	a.w.t.Helper()
	if a.mode != commands.Whisper || a.outcome != commands.Refused {
		a.w.t.Fatalf("got mode %d (%s), want a private refusal:\n%s", a.mode, a.outcome, a)
	}
	a.shows(reason)
}

// checkLimits holds every answer in every test to what Discord takes.
func (a answer) checkLimits() {
	within := func(what, text string, most int) {
		if utf8.RuneCountInString(text) > most {
			a.w.t.Errorf("%s is over %d characters: %s", what, most, text)
		}
	}
	within("content", a.Content, 2000)
	within("a modal's title", a.modal.Title, 45)
	within("a modal's label", a.modal.Label, 45)
	if a.Embed != nil {
		within("a description", a.Embed.Description, 4096)
	}
	ids := map[string]bool{}
	for _, c := range a.controls() {
		within("an id", c.ID, 100)
		if ids[c.ID+c.URL] {
			a.w.t.Errorf("two controls have the id %s", c.ID)
		}
		ids[c.ID+c.URL] = true
	}
	if len(a.Rows) > 5 || strings.Contains(a.String(), "%!") {
		a.w.t.Errorf("malformed:\n%s", a)
	}
}

// together serves requests at the same moment.
func (w *world) together(requests ...commands.Request) []answer {
	answers := make([]answer, len(requests))
	var serving sync.WaitGroup
	for i, r := range requests {
		serving.Go(func() { answers[i] = w.serve(r) })
	}
	serving.Wait()
	return answers
}
