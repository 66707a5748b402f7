package bench

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/bot/app"
	"parlor/bot/console"
	"parlor/bot/discord"
	"parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/storage"
)

// driver carries out a line as `parlor play` would take it, and returns what was shown and how
// long that took.
type driver interface {
	do(line string) (shown string, took time.Duration)
}

// terminal drives `parlor play` through pipes.
type terminal struct {
	in     io.Writer
	output bytes.Buffer
	shown  chan string
}

func openTerminal(b *testing.B, store *storage.Store) driver {
	b.Chdir(b.TempDir()) // exports are saved there
	lines, in := io.Pipe()
	t := &terminal{in: in, shown: make(chan string, 1)}
	ended := make(chan error)
	go func() {
		ended <- console.Run(context.Background(), console.Config{Store: store, Now: time.Now, In: lines, Out: t})
	}()
	b.Cleanup(func() {
		check(b, in.Close())
		check(b, <-ended)
	})
	<-t.shown
	return t
}

// Write hands the output over at each prompt.
func (t *terminal) Write(p []byte) (int, error) {
	if t.output.Write(p); bytes.HasSuffix(p, []byte("> ")) {
		t.shown <- t.output.String()
		t.output.Reset()
	}
	return len(p), nil
}

func (t *terminal) do(line string) (string, time.Duration) {
	began := time.Now()
	_, _ = io.WriteString(t.in, line+"\n") // a closed pipe shows as a missing answer
	return <-t.shown, time.Since(began)
}

// gateway drives the bot through the loopback Discord.
type gateway struct {
	discord *discordtest.Discord
	player  discordtest.Player
	// last is the newest message that has controls, and modal the one that is open.
	last  discordtest.Message
	modal discordtest.Modal
}

type unobserved struct{}

func (unobserved) Replied(commands.RequestType, commands.Status, time.Duration) {}
func (unobserved) CallFailed(string)                                            {}
func (unobserved) Reconnected()                                                 {}

// openGateway runs the bot in this process, with its tiles and without the players' rate limit.
func openGateway(b *testing.B, store *storage.Store) driver {
	d := discordtest.Start(b, discordtest.Options{Light: true})
	addTiles(d)
	log, emojis := slog.New(slog.NewTextHandler(b.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})), &tiles.Set{}
	ctx, stop := context.WithCancel(context.Background())
	client, err := discord.Dial(ctx, discord.Config{
		Token: discordtest.Token, APIURL: d.URL(), Version: "bench", Store: store, Tiles: emojis, Log: log, Observer: unobserved{},
	})
	check(b, err)
	parlor := app.New(app.Config{Store: store, Log: log, Now: time.Now, Tiles: emojis, Sender: client, Gateway: client, Shards: client.Shards()})
	parlor.Router.Unlimited = true
	var running sync.WaitGroup
	running.Go(func() { parlor.Run(ctx) })
	running.Go(func() {
		if err := client.Serve(ctx, parlor.Router); err != nil {
			b.Error(err)
		}
	})
	b.Cleanup(func() {
		stop()
		running.Wait()
	})
	d.AwaitReady(b)
	return &gateway{discord: d}
}

func addTiles(d *discordtest.Discord) {
	for _, tile := range tiles.All() {
		d.AddEmojis(tile.Name())
	}
}

// member returns the player whom the terminal knows by that name, in the large server.
func (g *gateway) member(name string) discordtest.Player {
	p := g.discord.Player(int(int64(idOf(name)) - discordtest.UserID(0)))
	p.Server, p.Nick, p.Manager = int(int64(largeServer)-discordtest.ServerID(0))>>22, name, true
	return p
}

func (g *gateway) do(line string) (string, time.Duration) {
	verb, rest, _ := strings.Cut(line, " ")
	var a discordtest.Answer
	switch square, err := strconv.Atoi(rest); {
	case verb == "as":
		g.player = g.member(rest)
		return "", 0
	case strings.HasPrefix(verb, "/"):
		a = g.player.Command(verb[1:], g.options(rest))
	case verb == "press" && err == nil:
		a = g.player.ClickID(g.last, g.last.Controls()[square-1].ID)
	case verb == "press":
		a = g.player.Click(g.last, rest)
	case verb == "pick" && strings.HasPrefix(rest, "@"):
		a = g.pickMember(rest[1:])
	case verb == "pick":
		a = g.player.Pick(g.last, rest)
	case verb == "suggest":
		parts := strings.SplitN(rest, " ", 3)
		a = g.player.Suggest(parts[0], parts[1], parts[2])
		return a.Choices[0].Name, a.Took
	case verb == "skip":
		a = g.player.ClickID(g.last, skipToEnd(g.last))
	default:
		a = g.player.Submit(g.modal, line)
	}
	g.modal = a.Modal
	switch {
	case a.Err != nil:
		return a.Err.Error(), a.Took
	case a.Kind == discordtest.Asked:
		return a.Modal.Labels()[0].Label, a.Took
	case len(a.Message.Rows) > 0:
		g.last = a.Message
	}
	return a.Message.Text(), a.Took
}

func (g *gateway) pickMember(name string) discordtest.Answer {
	p, controls := g.player, g.last.Controls()
	p.Tamper = func(event map[string]any) {
		event["data"].(map[string]any)["values"] = []string{strconv.FormatInt(int64(idOf(name)), 10)}
	}
	return p.ClickID(g.last, controls[len(controls)-1].ID)
}

func (g *gateway) options(typed string) discordtest.With {
	with := discordtest.With{}
	for option := range strings.FieldsSeq(typed) {
		name, value, _ := strings.Cut(option, ":")
		switch n, err := strconv.Atoi(value); {
		case err == nil:
			with[name] = n
		case value == "true" || value == "false":
			with[name] = value == "true"
		case strings.HasPrefix(value, "@"):
			with[name] = g.member(value[1:])
		default:
			with[name] = value
		}
	}
	return with
}

// skipToEnd returns the id that Next would have after thousands of presses: that of a ranking's
// last page, or of a page in history's first days.
func skipToEnd(page discordtest.Message) string {
	next, _ := page.Control("Next")
	parts := strings.Split(next.ID, ":")
	if parts[0] == "history" {
		parts[len(parts)-4] = commands.Number(time.Now().Unix()/(24*60*60) - seededDays + 1)
	} else {
		parts[len(parts)-2] = commands.Number(largePlayers)
	}
	return strings.Join(parts, ":")
}
