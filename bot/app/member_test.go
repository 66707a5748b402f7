package app_test

import (
	"context"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/engines/domain"
)

const botID domain.UserID = 7

// member is somebody in one channel.
type member struct {
	w *world
	commands.Member
	server  domain.ServerID
	channel domain.ChannelID
	manager bool
	muted   bool

	locale, serverLocale string
}

// member returns the same person for the same name.
func (w *world) member(name string) member {
	m := member{w: w, server: 1 << 22, channel: 1, Member: commands.Member{ID: 1<<62 + domain.UserID(crc32.ChecksumIEEE([]byte(name))), Name: name}}
	m.manager, m.Bot = name == "manager", strings.HasSuffix(name, "bot")
	if name == "bot" {
		m.ID = botID
	}
	return m
}

func (w *world) trio() (alice, bob, carol member) {
	return w.member("alice"), w.member("bob"), w.member("carol")
}

func (m member) in(channel domain.ChannelID) member {
	m.channel = channel
	return m
}

// on moves a member to the nth server, which is on shard n modulo the count.
func (m member) on(n int) member {
	m.server, m.channel = domain.ServerID(n)<<22, domain.ChannelID(n)<<22
	return m
}

func (m member) inDM() member {
	m.channel = domain.ChannelID(m.ID + 1)
	m.server = domain.DirectMessage(m.channel)
	return m
}

func (m member) named(name string) member {
	m.Name = name
	return m
}

func (m member) through(process *world) member {
	m.w = process
	return m
}

func (m member) request(kind commands.RequestType, name string) commands.Request {
	return commands.Request{
		ID: domain.RequestID(m.w.lastID.Add(1)), Type: kind, Name: name, ServerID: m.server,
		Channel: commands.Channel{ID: m.channel}, Member: m.Member, Manager: m.manager, Muted: m.muted, Bot: botID,
		Locale: m.locale, ServerLocale: m.serverLocale,
	}
}

var optionName = regexp.MustCompile(` ([a-z]+):`)

// typing returns the request for a line such as "/ttt opponent:bob".
func (m member) typing(line string) commands.Request {
	values := optionName.Split(line[1:], -1)
	r := m.request(commands.SlashCommand, values[0])
	r.Options = map[string]commands.Option{}
	for i, found := range optionName.FindAllStringSubmatch(line, -1) {
		option := commands.Option{Type: m.w.optionType(r.Name, found[1]), Text: values[i+1]}
		switch option.Type {
		case discordgo.ApplicationCommandOptionUser:
			option.Member = m.w.member(option.Text).Member
		case discordgo.ApplicationCommandOptionChannel:
			option.Channel.ID = 9
		}
		r.Options[found[1]] = option
	}
	return r
}

func (w *world) optionType(command, option string) discordgo.ApplicationCommandOptionType {
	for _, c := range w.app.Router.Definitions() {
		for _, spec := range c.Options {
			if c.Name == command && spec.Name == option {
				return spec.Type
			}
		}
	}
	return discordgo.ApplicationCommandOptionString
}

func (m member) types(line string) answer {
	m.w.t.Helper()
	return m.w.serve(m.typing(line))
}

// clicking returns the request for a control, as Discord would send it at this moment.
func (m member) clicking(on answer, id string) commands.Request {
	r := m.request(commands.Component, id)
	r.Source = commands.Source{ID: on.id, Private: on.private}
	r.Source.HasControl = slices.ContainsFunc(on.now().controls(), func(c commands.Control) bool { return c.ID == id })
	return r
}

// presses presses a button as the answer showed it, whatever the message has become since.
func (m member) presses(on answer, label string) answer {
	m.w.t.Helper()
	return m.w.serve(m.clicking(on, on.button(label).ID))
}

// marks presses a square, counted from 1.
func (m member) marks(on answer, square int) answer {
	m.w.t.Helper()
	return m.w.serve(m.clicking(on, on.controls()[square-1].ID))
}

// picks picks a value from the menu that offers it, or from a menu of members.
func (m member) picks(on answer, value string) answer {
	m.w.t.Helper()
	for _, c := range on.controls() {
		offered := slices.ContainsFunc(c.Options, func(o discordgo.SelectMenuOption) bool { return o.Value == value })
		if offered || c.Type == discordgo.UserSelectMenuComponent {
			r := m.clicking(on, c.ID)
			r.Input = value
			return m.w.serve(r)
		}
	}
	m.w.t.Fatalf("no menu offers %s in:\n%s", value, on)
	return on
}

// filling presses a button, and returns the request that sends its modal.
func (m member) filling(on answer, label, input string) commands.Request {
	m.w.t.Helper()
	r := m.clicking(on, m.presses(on, label).is(commands.ShowModal).modal.ID)
	r.Type, r.Input = commands.ModalSubmit, input
	return r
}

func (m member) fills(on answer, label, input string) answer {
	m.w.t.Helper()
	return m.w.serve(m.filling(on, label, input))
}

// serve answers a request, and fails the test if that ends in an apology.
func (w *world) serve(r commands.Request) answer {
	w.t.Helper()
	a := w.try(r)
	if a.status == commands.Failed {
		w.t.Errorf("%s failed", r.Name)
	}
	return a
}

func (w *world) try(r commands.Request) (a answer) {
	roundTrips := w.meter.count(func() { a = w.route(r) })
	if roundTrips > mostRoundTrips {
		w.t.Errorf("%s %v took %d round trips", r.Name, r.Options, roundTrips)
	}
	a.roundTrips = roundTrips
	return a
}

func (w *world) route(r commands.Request) answer {
	a := answer{w: w}
	a.status = w.app.Router.Serve(context.Background(), &r, func(reply commands.Reply) (domain.MessageID, error) {
		if a.mode != 0 && a.mode != commands.Deferred {
			w.t.Errorf("%s was answered twice", r.Name)
		}
		w.checkReply(reply)
		a.mode, a.modal, a.suggestions = reply.Mode, reply.Modal, reply.Suggestions
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.replyErr != nil {
			return 0, w.replyErr
		}
		switch reply.Mode {
		case commands.Update:
			w.messages[r.Source.ID].Message = reply.Message
			a.message = *w.messages[r.Source.ID]
		case commands.Public, commands.Ephemeral, commands.Completion:
			a.message = *w.add(reply.Message, reply.Mode != commands.Public)
		}
		if !reply.NeedsID {
			return 0, nil
		}
		return a.id, nil
	})
	return a
}
