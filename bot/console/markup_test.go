package console

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/wordle/tiles"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func testRenderer(color bool) renderer {
	return renderer{color: color, names: directory{}, now: func() time.Time { return noon }}
}

func (r renderer) text(source string) string { return strings.Join(r.markup(source), "\n") }

func TestMarkupAsPlainText(t *testing.T) {
	bob := commands.Mention(directory{}.member("bob").ID)
	for source, want := range map[string]string{
		"The word was **CRANE**":                    "The word was CRANE",
		`**a\*\*b\\** and **c**`:                    `a**b\ and c`,
		"2 * 3 * 4, snake_case_name":                "2 * 3 * 4, snake_case_name",
		"Title\n-# small **print**\n#1":             "Title\nsmall print\n#1",
		"See </wordle:123>, **</ttt:4>**":           "See /wordle, /ttt",
		"`**as is**`":                               "**as is**",
		"**" + bob + "** <#35714363565> <:cat:1>":   "@bob #general :cat:",
		commands.Relative(noon.Add(299e9)):          "in 5 minutes",
		commands.Relative(noon.Add(-time.Hour)):     "1 hour ago",
		commands.Relative(noon.Add(72 * time.Hour)): "in 3 days",
		"\x1b]0;title\a\u009b2J\u202e\r":            "]0;title2J",
	} {
		if got := testRenderer(false).text(source); got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func TestTilesAreColouredLettersOnlyWithColour(t *testing.T) {
	p := testRenderer(true)
	tile := p.tiles().Markup()[tiles.Tile{Letter: 'Ç', State: tiles.Correct}]
	if got, want := p.text(tile), "\x1b[1;38;5;231;48;5;28m Ç \x1b[22;39;49m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if testRenderer(false).tiles().Markup() != nil {
		t.Error("plain text has tiles")
	}
}

func TestLongLinesFoldInsideTheEmbed(t *testing.T) {
	m := &message{channel: directory{}.channel(mainChannel).ID}
	m.Embed = &discordgo.MessageEmbed{Description: "one **two** 🟩🟩 three"}
	got := escapeCode.ReplaceAllString(testRenderer(true).message(m, 13), "")
	if want := "│ one two\n│ 🟩🟩 three\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSmallPrintStaysFaintPastAMentionAndAFold(t *testing.T) {
	m := &message{Message: commands.Card("", "-# <@10> b ccccc", 0), channel: directory{}.channel(mainChannel).ID}
	got := testRenderer(true).message(m, 8)
	if !strings.Contains(got, "\x1b[38;5;245m b") || !strings.Contains(got, "\x1b[38;5;245mccccc") {
		t.Errorf("got %q", got)
	}
}

func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"**a**", "<@1>", "-# x", "[a](https://b)", "`", "\\", "<t:99999999999999999999:R>", "***", "\x1b[m", "https://a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if got := testRenderer(false).text(typed); got != printable(got) {
			t.Errorf("%q let a control code through: %q", typed, got)
		}
		words := tidy(typed)
		if got := testRenderer(false).text("**x" + text.Literal(words) + "**"); got != "x"+words {
			t.Errorf("a player's %q shows as %q", words, got)
		}
	})
}
