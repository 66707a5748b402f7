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

	"parlor/bot/app"
	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage"
)

// Config is what Run needs.
type Config struct {
	Store *storage.Store
	Now   func() time.Time
	// In and Out give line editing if both are a terminal, and otherwise a plain transcript.
	In  io.Reader
	Out io.Writer
	// Color allows colours on a terminal.
	Color bool
}

// console is the state of one Run.
type console struct {
	app         *app.App
	definitions []*commands.Command
	device      device
	render      renderer
	ids         snowflakes
	names       directory
	chat        chat
	mailbox     mailbox
	cards       cardbox

	member commands.Member
	// form is the modal that the next line answers, if one is open.
	form *form
}

// Run plays until the input ends, the player leaves or ctx is done.
func Run(ctx context.Context, config Config) error {
	c := &console{ids: snowflakes{now: config.Now}, names: directory{}}
	c.member, c.mailbox.ids, c.cards.posts = c.names.member(firstMember), &c.ids, &c.mailbox

	var err error
	c.device, err = openDevice(config.In, config.Out, c.complete)
	if err != nil {
		return err
	}
	defer c.device.close()
	c.render = renderer{color: config.Color && c.device.width() > 0, names: c.names, now: config.Now}
	c.app = app.New(app.Config{
		Store: config.Store, Now: config.Now, Tiles: c.render.tiles(), Sender: &c.mailbox, Shards: ownShard,
		CardSender: &c.cards, UnpacedCards: true,
		Log: slog.New(slog.NewTextHandler(c.device, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	c.app.Router.Unlimited = true
	c.definitions = c.app.Router.Definitions()

	if err := c.play(ctx); !errors.Is(err, io.EOF) && ctx.Err() == nil {
		return err
	}
	return nil
}

func (c *console) play(ctx context.Context) error {
	c.runDueJobs(ctx)
	c.command(ctx, "help")
	c.note("You are %s. Type a button's name or number, or help to learn more.", c.member.Name)
	for {
		line, err := c.read(ctx)
		if err != nil {
			return err
		}
		if leave := c.execute(ctx, tidy(line)); leave {
			return nil
		}
		// Before the prompt, so that a line always goes to a board that its writer has seen.
		c.runDueJobs(ctx)
	}
}

// read waits for a line in the background, since reading itself cannot be interrupted.
func (c *console) read(ctx context.Context) (string, error) {
	prompt := c.member.Name
	if c.form != nil {
		c.introduceForm()
		prompt = c.form.prompt()
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = c.device.readLine(c.render.paint(bold, prompt+">") + " ")
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// execute carries out a line, and reports whether it asks to leave.
func (c *console) execute(ctx context.Context, line string) (leave bool) {
	word, rest, _ := strings.Cut(line, " ")
	word = strings.ToLower(word)
	switch {
	case rest == "" && (word == "exit" || word == "quit" || word == "/exit" || word == "/quit"):
		return true
	case c.form != nil && !strings.HasPrefix(line, "/"):
		c.fill(ctx, line)
	case line == "":
	case strings.HasPrefix(line, "/"):
		c.form = nil
		c.command(ctx, line[1:])
	case word == "help" || word == "?":
		c.help()
	case word == "show" && rest == "":
		c.showEditedCards()
	case word == "as":
		c.switchUser(rest)
	case word == "pick":
		c.pick(ctx, rest)
	// On its own, "press" is a fair guess at a Wordle.
	case word == "press" && rest != "":
		c.press(ctx, rest)
	default:
		c.plainLine(ctx, line)
	}
	return false
}

// switchUser changes who is typing, and shows them the newest message that they can act on.
func (c *console) switchUser(name string) {
	member := c.names.member(name)
	if member.ID == domain.Nobody || member.Bot {
		c.note("Name a member other than the bot, as in: as bob")
		return
	}
	c.member = member
	c.note("You are now %s.", member.Name)
	if waiting := c.chat.newest(member.ID, (*message).hasControls); waiting != nil && waiting != c.chat.last() {
		c.show(waiting)
	}
}

// runDueJobs does the background work that is due, and shows the messages that it sends.
func (c *console) runDueJobs(ctx context.Context) {
	if err := c.app.Tick(ctx); err != nil && ctx.Err() == nil {
		c.note("Background work failed: %v", err)
	}
	for _, m := range c.mailbox.take() {
		if m.shrunk {
			c.chat.replace(m)
		} else {
			c.show(m)
		}
	}
	c.noteEditedCards()
}
