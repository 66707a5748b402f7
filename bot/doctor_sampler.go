package bot

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"parlor/bot/app"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

// sample is a message that the bot drew.
type sample struct {
	name    string
	message commands.Message
	source  commands.Source
}

// sampler plays on a scratch database, and keeps what the App would have sent. A step that has
// no name leaves no sample, and after a step has failed the others do nothing.
type sampler struct {
	app      *app.App
	channel  commands.Channel
	now      time.Time
	requests domain.RequestID
	// postName is what the App is expected to post by itself next.
	postName string
	err      error

	mu       sync.Mutex
	messages domain.MessageID
	samples  []sample
}

func newSampler(store *storage.Store, tileSet *tiles.Set, channel domain.ChannelID) *sampler {
	// From noon, the games all end on the day they began, and a day later the daily post is due.
	s := &sampler{channel: commands.Channel{ID: channel}, now: time.Now().Truncate(24 * time.Hour).Add(12 * time.Hour)}
	s.app = app.New(app.Config{
		Store: store, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return s.now }, Tiles: tileSet,
		Sender: s, UnpacedCards: true, Shards: domain.Shards{Count: 1, IDs: []int{0}},
	})
	s.app.Router.Unlimited = true
	return s
}

// command has a member type a slash command.
func (s *sampler) command(ctx context.Context, name string, by commands.Member, command string, with options) sample {
	return s.serve(ctx, name, commands.Request{Type: commands.SlashCommand, Member: by, Name: command, Options: with})
}

// press has a member press the button with a label.
func (s *sampler) press(ctx context.Context, name string, by commands.Member, on sample, label string) sample {
	for _, control := range slices.Concat(on.message.Rows...) {
		if control.Label == label {
			return s.serve(ctx, name, commands.Request{Type: commands.Component, Member: by, Name: control.ID, Source: on.source})
		}
	}
	s.fail("the button " + label)
	return sample{}
}

func (s *sampler) serve(ctx context.Context, name string, r commands.Request) (drawn sample) {
	if s.err != nil {
		return sample{}
	}
	s.requests++
	r.ID, r.ServerID, r.Channel, r.Manager, r.Bot = s.requests, 1, s.channel, true, sampleBot
	status := s.app.Router.Serve(ctx, &r, func(reply commands.Reply) (domain.MessageID, error) {
		if reply.Mode == commands.Deferred {
			return 0, nil
		}
		source := r.Source
		if reply.Mode != commands.Update {
			source = s.newMessage(reply.Mode == commands.Ephemeral || reply.Mode == commands.Completion)
		}
		drawn = sample{name, reply.Message, source}
		s.keep(drawn)
		return source.ID, nil
	})
	if status == commands.Failed || status == commands.Refused {
		s.fail("the reply to " + r.Name)
	}
	return drawn
}

// await lets time pass, after which the App must post by itself.
func (s *sampler) await(ctx context.Context, name string, wait time.Duration) {
	if s.err != nil {
		return
	}
	s.postName, s.now = name, s.now.Add(wait)
	s.err = s.app.Tick(ctx)
	if !slices.ContainsFunc(s.samples, func(kept sample) bool { return kept.name == name }) {
		s.fail("the " + name)
	}
}

func (s *sampler) fail(what string) {
	if s.err == nil {
		s.err = fmt.Errorf("%s could not be drawn: this is a fault in Parlor, so please report this line", what)
	}
}

func (s *sampler) newMessage(private bool) commands.Source {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages++
	return commands.Source{ID: s.messages, Private: private, HasControl: true}
}

func (s *sampler) keep(drawn sample) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if drawn.name != "" {
		s.samples = append(s.samples, drawn)
	}
}

func (s *sampler) Post(_ context.Context, _ domain.ChannelID, _ string, m commands.Message) (domain.MessageID, error) {
	s.keep(sample{name: s.postName, message: m})
	return s.newMessage(false).ID, nil
}

func (s *sampler) Edit(_ context.Context, _ domain.ChannelID, _ domain.MessageID, m commands.Message) error {
	s.keep(sample{name: "later edit", message: m})
	return nil
}
