package app_test

import (
	"regexp"
	"strings"
	"sync"

	"parlor/bot/discordtest"
	"parlor/commands"
	"parlor/engines/domain"
)

type message struct {
	id      domain.MessageID
	private bool
	// channel is set on a post.
	channel domain.ChannelID
	commands.Message
}

// answer is a reply, with its message as it was at that moment.
type answer struct {
	w *world
	message
	status      commands.Status
	mode        commands.Mode
	modal       commands.Modal
	suggestions []commands.Suggestion
	// roundTrips are those to PostgreSQL, or 0 where they were not counted.
	roundTrips int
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
	if a.mode != mode || a.status != commands.Answered {
		a.w.t.Fatalf("got mode %d (%s), want %d:\n%s", a.mode, a.status, mode, a)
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
	if a.mode != commands.Ephemeral || a.status != commands.Refused {
		a.w.t.Fatalf("got mode %d (%s), want a private refusal:\n%s", a.mode, a.status, a)
	}
	a.shows(reason)
}

// unfilled is an argument that a text was not given.
var unfilled = regexp.MustCompile(`\{[a-z]+\}`)

// checkReply holds every message in every test to what Discord takes.
func (w *world) checkReply(reply commands.Reply) {
	shown := message{Message: reply.Message}.String() + reply.Modal.Title + reply.Modal.Label
	if err := discordtest.CheckReply(reply); err != nil || unfilled.MatchString(shown) {
		w.t.Errorf("malformed (%v):\n%s", err, shown)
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
