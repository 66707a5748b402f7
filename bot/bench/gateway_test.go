package bench

import (
	"context"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/app"
	"parlor/bot/discord"
	"parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/storage"
)

// scrollback is how many messages can still be pressed.
const scrollback = 200

// gateway drives the bot through the loopback Discord.
type gateway struct {
	discord *discordtest.Discord
	player  discordtest.Player
	// chat holds the messages with controls that the player sees, the newest first.
	chat  []discordtest.Message
	modal discordtest.Modal
	// cards holds the messages that the bot has posted or edited by itself, by id.
	cards sync.Map
}

type unobserved struct{}

func (unobserved) Replied(commands.RequestType, commands.Status, time.Duration) {}
func (unobserved) CallFailed(string)                                            {}
func (unobserved) Reconnected()                                                 {}

// openGateway runs the bot in this process, with its tiles, and with no rate limit for players or cards.
func openGateway(b testing.TB, store *storage.Store) driver {
	g := new(gateway)
	d := discordtest.Start(b, discordtest.Options{Light: true, Sent: func(m discordtest.Message) { g.cards.Store(m.ID, m) }})
	g.discord = d
	addTiles(d)
	log, emojis := slog.New(slog.NewTextHandler(b.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})), &tiles.Set{}
	ctx, stop := context.WithCancel(context.Background())
	client, err := discord.Dial(ctx, discord.Config{
		Token: discordtest.Token, APIURL: d.URL(), Version: "bench", Store: store, Tiles: emojis, Log: log, Observer: unobserved{},
	})
	check(b, err)
	parlor := app.New(app.Config{
		Store: store, Log: log, Now: time.Now, Tiles: emojis, Sender: client, UnpacedCards: true, Gateway: client, Shards: client.Shards(),
	})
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
	return g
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
	switch verb {
	case "":
		return "", 0
	case "as":
		g.player, g.chat = g.member(rest), slices.DeleteFunc(g.chat, discordtest.Message.Private)
		return "", 0
	case "await":
		return g.awaitCard(rest).Text(), 0
	}
	a := g.act(verb, rest, line).Completed()
	g.modal = a.Modal
	switch {
	case a.Err != nil:
		return a.Err.Error(), a.Took
	case a.Kind == discordtest.Suggested:
		return a.Choices[0].Name, a.Took
	case a.Kind == discordtest.Asked:
		return a.Modal.Labels()[0].Label, a.Took
	}
	g.show(a.Message)
	return a.Message.Text(), a.Took
}

func (g *gateway) act(verb, rest, line string) discordtest.Answer {
	p := g.player
	switch square, err := strconv.Atoi(rest); {
	case strings.HasPrefix(verb, "/"):
		return p.Command(verb[1:], g.options(rest))
	case verb == "press" && err == nil:
		return p.ClickID(g.chat[0], g.chat[0].Controls()[square-1].ID)
	case verb == "press":
		return p.Click(g.newestWith(rest), rest)
	case verb == "pick":
		return g.pick(rest)
	case verb == "suggest":
		parts := strings.SplitN(rest, " ", 3)
		return p.Suggest(parts[0], parts[1], parts[2])
	case verb == "skip":
		return p.ClickID(g.chat[0], skipToEnd(g.chat[0]))
	case verb == "click":
		return p.ClickID(g.chat[0], rest)
	}
	return p.Submit(g.modal, strings.Split(line, " | ")...)
}

func (g *gateway) pick(option string) discordtest.Answer {
	m := g.chat[0]
	hasRoles := slices.ContainsFunc(m.Controls(), func(c discordtest.Control) bool { return c.Type == discordgo.RoleSelectMenuComponent })
	switch id := int64(idOf(option[1:])); {
	case option[0] == '#':
		return g.player.PickID(m, discordgo.ChannelSelectMenuComponent, id)
	case option[0] == '@' && hasRoles:
		return g.player.PickID(m, discordgo.RoleSelectMenuComponent, id)
	case option[0] == '@':
		return g.player.PickID(m, discordgo.UserSelectMenuComponent, id)
	}
	return g.player.Pick(m, option)
}

// show makes a message the newest, in place of any earlier version of it.
func (g *gateway) show(m discordtest.Message) {
	g.chat = slices.DeleteFunc(g.chat[:min(len(g.chat), scrollback)], func(old discordtest.Message) bool { return old.ID == m.ID })
	if len(m.Rows) > 0 {
		g.chat = slices.Insert(g.chat, 0, m)
	}
}

func (g *gateway) newestWith(button string) discordtest.Message {
	for _, m := range g.chat {
		if _, has := m.Control(button); has {
			return m
		}
	}
	return discordtest.Message{}
}

func (g *gateway) awaitCard(wanted string) (card discordtest.Message) {
	title, button, _ := strings.Cut(wanted, " | ")
	for giveUp := time.Now().Add(5 * time.Second); card.ID == 0 && time.Now().Before(giveUp); time.Sleep(time.Millisecond) {
		for _, sent := range g.cards.Range {
			m := sent.(discordtest.Message)
			if _, has := m.Control(button); has && strings.Contains(m.Embeds[0].Title, title) && m.ID > card.ID {
				card = m
			}
		}
	}
	g.show(card)
	return card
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
	from := largePlayers
	if parts[0] == "history" {
		from = 200 // the seeded games are numbered from 1
	}
	parts[len(parts)-2] = commands.Number(from)
	return strings.Join(parts, ":")
}
