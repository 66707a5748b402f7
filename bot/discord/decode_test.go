package discord

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tidwall/gjson"

	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/engines/domain"
)

const (
	inServer = `"guild_id":"2","member":{"user":{"id":"4","username":"ann"},"permissions":"2048"}`
	onBoard  = `"message":{"id":"5","flags":64,"components":[{"components":[{"custom_id":"a"}]},{"components":[{"custom_id":"b"}]}]}`
)

// events are the fields of interactions, each with how its request differs from Ann's in server 2.
var events = map[string]struct {
	fields string
	change func(*commands.Request)
}{
	"nickname": {
		`"guild_id":"2","member":{"nick":"Nick","user":{"id":"4","username":"ann","global_name":"Ann"}}`,
		func(r *commands.Request) { r.Member.Name = "Nick" },
	},
	"a nickname that looks blank": {
		`"guild_id":"2","member":{"nick":"\u3164","user":{"id":"4","username":"ann","global_name":"Ann"}}`,
		func(r *commands.Request) { r.Member.Name = "Ann" },
	},
	"global name": {
		`"guild_id":"2","member":{"nick":null,"user":{"id":"4","username":"ann","global_name":"Ann"}}`,
		func(r *commands.Request) { r.Member.Name = "Ann" },
	},
	"direct message": {
		`"user":{"id":"4","username":"ann","global_name":null}`,
		func(r *commands.Request) { r.ServerID = domain.DirectMessage(3) },
	},
	"manage server":              {strings.Replace(inServer, "2048", "2080", 1), func(r *commands.Request) { r.Manager = true }},
	"administrator":              {strings.Replace(inServer, "2048", "9223372036854775816", 1), func(r *commands.Request) { r.Manager = true }},
	"permissions beyond 64 bits": {strings.Replace(inServer, "2048", "18446744073709553664", 1), func(*commands.Request) {}},
	"muted":                      {strings.Replace(inServer, "2048", "274877906944", 1), func(r *commands.Request) { r.Muted = true }},
	"thread": {
		strings.Replace(inServer, "2048", "274877906944", 1) + `,"channel":{"id":"3","type":11}`,
		func(r *commands.Request) { r.Channel.Thread = true },
	},
	"muted in a thread": {
		inServer + `,"channel":{"id":"3","type":12}`,
		func(r *commands.Request) { r.Channel.Thread, r.Muted = true, true },
	},
	"locales": {
		inServer + `,"locale":"es-419","guild_locale":"pt-BR"`,
		func(r *commands.Request) { r.Locale, r.ServerLocale = "es-419", "pt-BR" },
	},
	"bot's permissions": {
		inServer + `,"app_permissions":"0"`,
		func(r *commands.Request) { r.Channel.BotPermissions = new(int64(0)) },
	},
	"options": {
		inServer + `,"type":2,"data":{"name":"c","options":[
			{"name":"big","type":4,"value":9007199254740993},{"name":"text","type":3,"value":"\u00e7 \"q\""},
			{"name":"flag","type":5,"value":false},{"name":"mistyped","type":3,"value":7},{"name":"null","type":3,"value":null},
			{"name":"who","type":6,"value":"6"},{"name":"stranger","type":6,"value":"9"},
			{"name":"here","type":7,"value":"7"},{"name":"there","type":7,"value":"8"}],
			"resolved":{"users":{"6":{"id":"6","username":"bob","bot":true}},"members":{"6":{"nick":"Bob"}},
			"channels":{"7":{"id":"7","app_permissions":"1024"},"8":{"id":"8","type":10,"permissions":"1024"}}}}`,
		func(r *commands.Request) {
			r.Name, r.Options = "c", map[string]commands.Option{
				"big": {Type: 4, Text: "9007199254740993"}, "text": {Type: 3, Text: `ç "q"`}, "flag": {Type: 5, Text: "false"},
				"mistyped": {}, "null": {}, "stranger": {Type: 6},
				"who":   {Type: 6, Member: commands.Member{ID: 6, Name: "Bob", Bot: true}},
				"here":  {Type: 7, Channel: commands.Channel{ID: 7, BotPermissions: new(int64(1024))}},
				"there": {Type: 7, Channel: commands.Channel{ID: 8, Thread: true}},
			}
		},
	},
	"a number being typed": {
		inServer + `,"type":4,"data":{"name":"c","options":[{"name":"n","type":4,"value":"12","focused":true}]}`,
		func(r *commands.Request) {
			r.Type, r.Name, r.Input, r.Options = commands.Autocomplete, "c", "12", map[string]commands.Option{"n": {Type: 4, Text: "12"}}
		},
	},
	"pick": {
		inServer + `,"type":3,"data":{"custom_id":"b","values":["v"]},` + onBoard,
		func(r *commands.Request) {
			r.Type, r.Name, r.Input, r.Source = commands.Component, "b", "v", commands.Source{ID: 5, Private: true, HasControl: true}
		},
	},
	"button that is gone": {
		inServer + `,"type":3,"data":{"custom_id":"c"},` + onBoard,
		func(r *commands.Request) {
			r.Type, r.Name, r.Source = commands.Component, "c", commands.Source{ID: 5, Private: true}
		},
	},
	"modal in a row, as 0.1.0 opened it": {
		inServer + `,"type":5,"data":{"custom_id":"m","components":[{"type":1,"components":[{"type":4,"custom_id":"input","value":"crane"}]}]},` + onBoard,
		func(r *commands.Request) {
			r.Type, r.Name, r.Input, r.Source = commands.ModalSubmit, "m", "crane", commands.Source{ID: 5, Private: true}
		},
	},
	"modal in a label": {
		inServer + `,"type":5,"data":{"custom_id":"m","components":[{"type":10},{"type":18,"component":{"type":4,"value":"crane"}}]}`,
		func(r *commands.Request) { r.Type, r.Name, r.Input = commands.ModalSubmit, "m", "crane" },
	},
}

func event(fields string) []byte {
	return fmt.Appendf(nil, `{"id":"1","token":"t","channel_id":"3",%s}`, fields)
}

func TestDecode(t *testing.T) {
	for name, c := range events {
		want := commands.Request{ID: 1, Type: commands.SlashCommand, ServerID: 2, Channel: commands.Channel{ID: 3}, Member: commands.Member{ID: 4, Name: "ann"}}
		c.change(&want)
		if diff := cmp.Diff(want, decode(gjson.ParseBytes(event(c.fields))).Request, cmpopts.IgnoreUnexported(commands.Request{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range events {
		f.Add(event(c.fields))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		in := decode(gjson.ParseBytes(raw))
		if in != nil && in.Name != "" && (!in.Member.ID.IsMember() || in.Channel.ID <= 0 || in.ServerID == 0) {
			t.Errorf("a request from nobody or nowhere could be played: %+v", in.Request)
		}
	})
}

func TestMalformedInteractionsAreRefusedInPrivate(t *testing.T) {
	t.Parallel()
	d, b := running(t, command(func(_ context.Context, r *commands.Request) error {
		return r.Reply(commands.Reply{Mode: commands.Public, Message: commands.Message{Content: "played"}})
	}, commands.TextOption[string]("text", about)))
	type object = map[string]any
	option := func(value any) object {
		return object{"name": "try", "options": []object{{"name": "text", "type": discordgo.ApplicationCommandOptionString, "value": value}}}
	}
	spoilers := []object{
		{"data": nil}, {"data": "try"}, {"data": object{"name": "try", "options": 5}}, {"data": object{"name": "unknown"}},
		{"data": option(7)}, {"data": option(object{})}, {"data": option(string(make([]byte, 70_000)))},
		{"type": 99}, {"type": "2"}, {"type": 3, "data": object{"custom_id": "try:it"}},
		{"member": nil}, {"member": object{"user": object{"id": "ann"}}}, {"channel_id": nil, "channel": nil},
	}
	player := d.Player(1)
	for _, spoiler := range spoilers {
		player.Tamper = func(event object) { maps.Copy(event, spoiler) }
		if m := answered(t, player.Command("try"), dt.Posted); !m.Private() {
			t.Errorf("%.80v was answered with %q", spoiler, m.Content)
		}
	}
	b.awaitCount("refused", len(spoilers))

	for _, junk := range []string{`{"t":"INTERACTION_CREATE","s":1,"op":0,"d":null}`, `{"t":"GUILD_CREATE","s":1,"op":0,"d":null}`, `{"op":99}`, `not JSON`} {
		d.Send(junk)
	}
	equal(t, "a clean command", d.Player(1).Command("try", dt.With{"text": "x"}).Message.Content, "played")
	equal(t, "reconnections", b.count("reconnected"), 0)
}

func TestAnInteractionWithoutChannelIDIsPlayed(t *testing.T) {
	t.Parallel()
	d, _ := running(t)
	player := d.Player(1)
	player.Tamper = func(event map[string]any) { delete(event, "channel_id") }
	plays(t, player)
}
