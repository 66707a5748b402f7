package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord"
	"parlor/commands"
	"parlor/engines/domain"
)

const sampleBot domain.UserID = 3

var (
	player   = commands.Member{ID: 1, Name: "Player"}
	opponent = commands.Member{ID: 2, Name: "Opponent"}
)

type options = map[string]commands.Option

func textOption(name, value string) options {
	return options{name: {Type: discordgo.ApplicationCommandOptionString, Text: value}}
}

func sendSamples(ctx context.Context, list *checklist, d *discord.Doctor, s *sampler) {
	s.draw(ctx)
	list.check("samples")(fmt.Sprint(len(s.samples), " drawn"), s.err)
	for i, drawn := range s.samples {
		found, err := d.Sample(ctx, s.channel.ID, drawn.message)
		list.check(drawn.name)(found, err)
		// A channel that refuses the first would refuse them all.
		if ctx.Err() != nil || i == 0 && errors.Is(err, commands.ErrUndeliverable) {
			return
		}
	}
}

// draw makes a sample of each kind of message.
func (s *sampler) draw(ctx context.Context) {
	s.command(ctx, "/setup channel", player, "setup", options{"channel": {Type: discordgo.ApplicationCommandOptionChannel, Channel: s.channel}})
	s.await(ctx, "invitation", 0)
	s.drawWordle(ctx)
	s.drawDuel(ctx)
	s.command(ctx, "race card", player, "wordle", textOption("mode", "race"))
	s.press(ctx, "export", player, s.command(ctx, "", player, "privacy", nil), "Export")
	for _, definition := range s.app.Router.Definitions() {
		s.command(ctx, "/"+definition.Name, opponent, definition.Name, nil)
	}
	s.await(ctx, "daily post", 24*time.Hour)
}

// drawWordle plays the daily to its end. No guess is ever an answer, so it takes all six.
func (s *sampler) drawWordle(ctx context.Context) {
	guess := func(name, word string) sample {
		return s.command(ctx, name, player, "wordle", textOption("guess", word))
	}
	guess("Wordle board", "soare")
	for _, word := range []string{"clint", "bumph", "gowds", "fyked"} {
		guess("", word)
	}
	result := guess("Wordle result", "aahed")
	s.press(ctx, "Wordle share", player, result, "Share")
	s.press(ctx, "Wordle review", player, result, "Review")
	s.await(ctx, "Today card", 0)
}

// drawDuel plays tic-tac-toe, with a pause that earns a reminder.
func (s *sampler) drawDuel(ctx context.Context) {
	challenge := s.command(ctx, "challenge", player, "ttt", options{"opponent": {Type: discordgo.ApplicationCommandOptionUser, Member: opponent}})
	board := s.press(ctx, "duel board", opponent, challenge, "Accept")
	s.await(ctx, "reminder", 5*time.Minute)
	for _, squares := range [][2]string{{"1", "4"}, {"2", "5"}} {
		board = s.press(ctx, "", player, board, squares[0])
		board = s.press(ctx, "", opponent, board, squares[1])
	}
	s.press(ctx, "duel result", player, board, "3")
}
