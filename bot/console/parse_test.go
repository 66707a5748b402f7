package console

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
)

var sample = []*commands.Command{{Name: "bare"}, {Name: "game", Options: []*commands.OptionSpec{
	commands.TextOption[string]("word", text.Text{}),
	commands.MemberOption("opponent", text.Text{}),
	commands.TextOption("level", text.Text{}, "easy", "perfect"),
	commands.BoolOption("hard", text.Text{}),
	commands.IntOption("row", text.Text{}, 1, 3),
	commands.IntOption("column", text.Text{}, 1, 3),
}}}

func describe(r commands.Request) string {
	described := r.Name
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		described += fmt.Sprintf(" %s=<%s%s>", name, r.Options[name].Text, r.Options[name].Member.Name)
	}
	return described
}

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	for line, want := range map[string]string{
		"game":                               "game",
		"\ufeff GAME  Word:Crane\r\n":        "game word=<Crane>",
		"game word: crane hard : Yes":        "game hard=<true> word=<crane>",
		"game word=crane level:EASY":         "game level=<easy> word=<crane>",
		"game crane hard:off":                "game hard=<false> word=<crane>",
		"game @Bob":                          "game opponent=<bob>",
		"game opponent:Mary Ann row:2":       "game opponent=<mary ann> row=<2>",
		"game opponent:@bot":                 "game opponent=<parlor>",
		`game word:"hard: yes" row:“2”`:      "game row=<2> word=<hard: yes>",
		`game word:" row:1`:                  `game row=<1> word=<">`,
		"game word:'":                        "game word=<'>",
		"game word::smile:":                  "game word=<:smile:>",
		"game word:<:cat:12>":                "game word=<<:cat:12>>",
		"game word:a:b":                      "game word=<a:b>",
		"game word:feli\u0063\u0327":         "game word=<feliç>",
		"game word:\x1b[2J":                  "game word=<[2J>",
		"game row:many level:hard colour:no": "game colour=<no> level=<hard> row=<many>",
		"bare extra":                         "bare =<extra>",
		"game row:1 row:2":                   "row is given twice",
		"chess":                              "there is no /chess; help lists the commands",
	} {
		r, err := parseCommand(tidy(line), sample, directory{})
		got := describe(r)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", line, got, want)
		}
	}
}

var square = &commands.Shorthand{Command: "game", Options: []string{"row", "column"}, Fixed: map[string]string{"level": "easy"}}

func TestMovesNeedAWordForEachOption(t *testing.T) {
	for _, line := range []string{"2 3", "2,3", "2, 3"} {
		if r, _ := parseMove(line, square, sample, directory{}); describe(r) != "game column=<3> level=<easy> row=<2>" {
			t.Errorf("%q gave %q", line, describe(r))
		}
	}
	if r, fits := parseMove("5", square, sample, directory{}); fits {
		t.Errorf("one word gave %q", describe(r))
	}
}

func TestNamesKeepTheirIDs(t *testing.T) {
	seen := map[int64]string{}
	for _, name := range []string{"alice", "007", "7", "+7", "-7", "núria", "mary ann", "zzzzzzzzzzzz", "averyveryverylongname"} {
		names := directory{}
		id, _ := names.register("@" + strings.ToUpper(name))
		if again, _ := (directory{}).register(name); id <= 0 || again != id || names.name(id) != name || seen[id] != "" {
			t.Errorf("%q is %d, then %d, and reads back as %q", name, id, again, names.name(id))
		}
		seen[id] = name
	}
	if bob := (directory{}).member("bob"); (directory{}).name(int64(bob.ID)) != "bob" {
		t.Error("a mention from an earlier run cannot be read")
	}
}

func TestIDsRiseWithinAndAcrossRuns(t *testing.T) {
	now := time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)
	clock := func() time.Time { return now }
	first := snowflakes{now: clock}
	a, b := first.next(), first.next()
	if made, err := discordgo.SnowflakeTimestamp(fmt.Sprint(b)); err != nil || !made.Equal(now) {
		t.Errorf("Discord would date the id %v, %v", made, err)
	}
	now = now.Add(time.Millisecond)
	if c := (&snowflakes{now: clock}).next(); a >= b || b >= c {
		t.Errorf("got %d, %d, %d", a, b, c)
	}
}

func FuzzLine(f *testing.F) {
	for _, seed := range []string{"game word: \"a b\" @bob", "game :", "game “", "2,", "bare x=\xff", "game opponent:@\u009b2J", "game '\u0301'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		line := tidy(typed)
		command, _ := parseCommand(line, sample, directory{})
		move, _ := parseMove(line, square, sample, directory{})
		if got := describe(command) + describe(move); got != printable(got) || strings.Contains(got, "\n") {
			t.Errorf("%q let a control code through: %q", typed, got)
		}
	})
}
