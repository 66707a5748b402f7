package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/app"
	"parlor/bot/discord"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

// sample is a message that the bot drew.
type sample struct {
	name    string
	message commands.Message
}

// sampler plays on a scratch database, and keeps what the App would have sent.
type sampler struct {
	app *app.App
	now time.Time

	mu      sync.Mutex
	samples []sample
}

func newSampler(store *storage.Store, tileSet *tiles.Set) *sampler {
	s := &sampler{now: time.Now()}
	s.app = app.New(app.Config{
		Store: store, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return s.now }, Tiles: tileSet,
		Sender: s, UnpacedCards: true, Shards: domain.Shards{Count: 1, IDs: []int{0}},
	})
	s.app.Router.Unlimited = true
	return s
}

func sendSamples(ctx context.Context, list *checklist, d *discord.Doctor, channel domain.ChannelID, s *sampler) {
	err := s.draw(ctx, channel)
	list.check("samples")(fmt.Sprint(len(s.samples), " drawn"), err)
	for i, drawn := range s.samples {
		found, err := d.Sample(ctx, channel, drawn.message)
		list.check(drawn.name)(found, err)
		// A channel that refuses the first would refuse them all.
		if ctx.Err() != nil || i == 0 && errors.Is(err, commands.ErrUndeliverable) {
			return
		}
	}
}

// draw runs every command, a guess, a challenge and an export, and then lets a day pass.
func (s *sampler) draw(ctx context.Context, channel domain.ChannelID) error {
	here := commands.Channel{ID: channel}
	command := func(name, option string, value commands.Option) commands.Request {
		return commands.Request{Type: commands.SlashCommand, Name: name, Options: map[string]commands.Option{option: value}}
	}
	requests := []commands.Request{
		command("setup", "channel", commands.Option{Type: discordgo.ApplicationCommandOptionChannel, Channel: here}),
		command("wordle", "guess", commands.Option{Type: discordgo.ApplicationCommandOptionString, Text: "crane"}),
		command("rps", "opponent", commands.Option{Type: discordgo.ApplicationCommandOptionUser, Member: commands.Member{ID: 2, Name: "Opponent"}}),
		{Type: commands.Component, Name: "privacy:export", Source: commands.Source{ID: 1, Private: true, HasControl: true}},
	}
	for _, definition := range s.app.Router.Definitions() {
		requests = append(requests, commands.Request{Type: commands.SlashCommand, Name: definition.Name})
	}
	for i, r := range requests {
		r.ID, r.ServerID, r.Channel = domain.RequestID(i+1), 1, here
		r.Member, r.Manager, r.Bot = commands.Member{ID: 1, Name: "Player"}, true, 3
		name := strings.Join(slices.AppendSeq([]string{"/" + r.Name}, maps.Keys(r.Options)), " ")
		status := s.app.Router.Serve(ctx, &r, func(reply commands.Reply) (domain.MessageID, error) {
			return s.keep(name, reply.Message), nil
		})
		if status == commands.Failed || status == commands.Refused {
			return fmt.Errorf("%s could not be drawn: this is a fault in Parlor, so please report this line", name)
		}
	}
	err := s.app.Tick(ctx)
	s.now = s.now.Add(24 * time.Hour)
	return errors.Join(err, s.app.Tick(ctx))
}

func (s *sampler) keep(name string, m commands.Message) domain.MessageID {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.samples = append(s.samples, sample{name, m})
	return domain.MessageID(len(s.samples))
}

func (s *sampler) Post(_ context.Context, _ domain.ChannelID, _ string, m commands.Message) (domain.MessageID, error) {
	return s.keep("channel post", m), nil
}

func (s *sampler) Edit(_ context.Context, _ domain.ChannelID, _ domain.MessageID, m commands.Message) error {
	s.keep("later edit", m)
	return nil
}
