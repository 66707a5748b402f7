// Package console plays Parlor in a terminal. It stands where Discord would: it turns lines into
// requests and prints the replies, and knows the rules of no game.
package console

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/app"
	"parlor/commands"
	"parlor/storage"
)

// Config is what a session needs.
type Config struct {
	Store *storage.Store
	Now   func() time.Time
	// In and Out give line editing if both are a terminal, and otherwise a plain transcript.
	In  io.Reader
	Out io.Writer
	// Color allows colours on a terminal.
	Color bool
}

// session is one sitting at the terminal.
type session struct {
	app         *app.App
	definitions []*discordgo.ApplicationCommand
	device      device
	page        page
	ids         snowflakes
	names       directory
	chat        chat
	mailbox     mailbox

	member commands.Member
	// form is the modal that the next line answers, if one is open.
	form *form
}

// Run plays until the input ends, the player leaves or ctx is done.
func Run(ctx context.Context, c Config) error {
	s := &session{ids: snowflakes{now: c.Now}, names: directory{}}
	s.member, s.mailbox.ids = s.names.member(firstMember), &s.ids

	var err error
	if s.device, err = openDevice(c.In, c.Out, s.complete); err != nil {
		return err
	}
	defer s.device.close()
	s.page = page{color: c.Color && s.device.width() > 0, names: s.names, now: c.Now}
	s.app = app.New(app.Config{
		Store: c.Store, Now: c.Now, Tiles: s.page.tiles(), Courier: &s.mailbox, Shards: ownShard,
		Log: slog.New(slog.NewTextHandler(s.device, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	s.app.Router.Unlimited = true
	s.definitions = s.app.Router.Definitions()

	if err := s.play(ctx); !errors.Is(err, io.EOF) && ctx.Err() == nil {
		return err
	}
	return nil
}

func (s *session) play(ctx context.Context) error {
	s.catchUp(ctx)
	s.command(ctx, "help")
	s.note("You are %s. Type a button's name or number, or help to learn more.", s.member.Name)
	for {
		line, err := s.read(ctx)
		if err != nil {
			return err
		}
		if leave := s.obey(ctx, tidy(line)); leave {
			return nil
		}
		// Before the prompt, so that a line always goes to a board that its writer has seen.
		s.catchUp(ctx)
	}
}

// read waits for a line in the background, since reading itself cannot be interrupted.
func (s *session) read(ctx context.Context) (string, error) {
	prompt := s.member.Name
	if s.form != nil {
		prompt = tidy(s.form.modal.Label)
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = s.device.readLine(s.page.paint(bold, prompt+">") + " ")
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// obey carries out a line, and reports whether it asks to leave.
func (s *session) obey(ctx context.Context, line string) (leave bool) {
	word, rest, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); {
	case rest == "" && (word == "exit" || word == "quit" || word == "/exit" || word == "/quit"):
		return true
	case s.form != nil && !strings.HasPrefix(line, "/"):
		s.submit(ctx, line)
	case line == "":
	case strings.HasPrefix(line, "/"):
		s.form = nil
		s.command(ctx, line[1:])
	case word == "help" || word == "?":
		s.help()
	case word == "as":
		s.become(rest)
	case word == "pick":
		s.pick(ctx, rest)
	// On its own, "press" is a fair guess at a Wordle.
	case word == "press" && rest != "":
		s.press(ctx, rest)
	default:
		s.bare(ctx, line)
	}
	return false
}

// become changes who is typing, and shows them the newest message that they can act on.
func (s *session) become(name string) {
	member := s.names.member(name)
	if member.ID == storage.Nobody || member.Bot {
		s.note("Name a member other than the bot, as in: as bob")
		return
	}
	s.member = member
	s.note("You are now %s.", member.Name)
	if waiting := s.chat.newest(member.ID, (*message).hasControls); waiting != nil && waiting != s.chat.last() {
		s.show(waiting)
	}
}

// catchUp does the background work that is due, and shows the messages that it sends.
func (s *session) catchUp(ctx context.Context) {
	if err := s.app.Tick(ctx); err != nil && ctx.Err() == nil {
		s.note("Background work failed: %v", err)
	}
	for _, m := range s.mailbox.take() {
		s.show(m)
	}
}
