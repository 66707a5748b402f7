package discordtest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Each check returns all that is wrong, by the limits in Discord's documentation.

func within(what, text string, least, most int) error {
	return counted("characters in "+what, utf8.RuneCountInString(text), least, most)
}

func counted(what string, n, least, most int) error {
	return forbid(n < least || n > most, "%d %s, where %d to %d are allowed", n, what, least, most)
}

func forbid(broken bool, format string, args ...any) error {
	if broken {
		return fmt.Errorf(format, args...)
	}
	return nil
}

func (d *Discord) checkMessage(m Message) error {
	problems := []error{
		forbid(strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0, "an empty message"),
		within("the content", m.Content, 0, 2000),
		counted("embeds", len(m.Embeds), 0, 10),
		within("all embeds", strings.Join(m.embedTexts(), ""), 0, 6000),
		counted("files", len(m.Files), 0, 10),
		d.checkRows(m.Rows),
	}
	for _, e := range m.Embeds {
		problems = append(problems, checkEmbed(e))
	}
	for _, f := range m.Files {
		problems = append(problems, counted("bytes in a file", len(f.Data), 0, 10<<20))
	}
	return errors.Join(problems...)
}

func checkEmbed(e discordgo.MessageEmbed) error {
	texts := Message{Embeds: []discordgo.MessageEmbed{e}}.Text()
	problems := []error{
		forbid(strings.TrimSpace(texts) == "" && e.Image == nil && e.Thumbnail == nil, "an empty embed"),
		within("a title", e.Title, 0, 256),
		within("a description", e.Description, 0, 4096),
		counted("fields", len(e.Fields), 0, 25),
		forbid(e.Color < 0 || e.Color > 0xFFFFFF, "the colour %x", e.Color),
	}
	for _, field := range e.Fields {
		problems = append(problems, within("a field's name", field.Name, 0, 256), within("a field's value", field.Value, 0, 1024))
	}
	if e.Footer != nil {
		problems = append(problems, within("a footer", e.Footer.Text, 0, 2048))
	}
	if e.Author != nil {
		problems = append(problems, within("an author", e.Author.Name, 0, 256))
	}
	return errors.Join(problems...)
}

func (d *Discord) checkRows(rows []Row) error {
	problems := []error{counted("rows", len(rows), 0, 5)}
	seen := map[string]bool{}
	for _, row := range rows {
		problems = append(problems,
			forbid(row.Type != int(discordgo.ActionsRowComponent), "a row of type %d", row.Type),
			counted("controls in a row", len(row.Controls), 1, 5))
		for _, c := range row.Controls {
			problems = append(problems, d.checkControl(c),
				forbid(c.ID != "" && seen[c.ID], "the custom_id %q twice", c.ID),
				forbid(c.Type != discordgo.ButtonComponent && len(row.Controls) > 1, "a menu that shares its row"))
			seen[c.ID] = true
		}
	}
	return errors.Join(problems...)
}

func (d *Discord) checkControl(c Control) error {
	problems := []error{d.checkEmoji(c.Emoji)}
	if c.Type == discordgo.ButtonComponent && c.Style == int(discordgo.LinkButton) {
		problems = append(problems, within("a link", c.URL, 1, 512),
			forbid(c.ID != "" || !strings.Contains(c.URL, "://"), "a link with a custom_id, or with the address %q", c.URL))
	} else {
		problems = append(problems, within("a custom_id", c.ID, 1, 100), forbid(c.URL != "", "an address on what is no link"))
	}
	switch c.Type {
	case discordgo.ButtonComponent:
		problems = append(problems, within("a button's label", c.Label, 0, 80),
			forbid(c.Style < 1 || c.Style > 5, "a button of style %d", c.Style),
			forbid(strings.TrimSpace(c.Label) == "" && c.Emoji == nil, "a button with neither label nor emoji"))
	case discordgo.SelectMenuComponent:
		problems = append(problems, within("a menu's placeholder", c.Placeholder, 0, 150), d.checkMenu(c.Options))
	case discordgo.UserSelectMenuComponent, discordgo.RoleSelectMenuComponent, discordgo.ChannelSelectMenuComponent:
		problems = append(problems, within("a menu's placeholder", c.Placeholder, 0, 150))
	default:
		problems = append(problems, fmt.Errorf("a control of type %d", c.Type))
	}
	return errors.Join(problems...)
}

func (d *Discord) checkMenu(options []discordgo.SelectMenuOption) error {
	problems := []error{counted("options in a menu", len(options), 1, 25)}
	seen, defaults := map[string]bool{}, 0
	for _, o := range options {
		problems = append(problems, within("an option's label", o.Label, 1, 100), within("an option's value", o.Value, 1, 100),
			within("an option's description", o.Description, 0, 100), d.checkEmoji(o.Emoji),
			forbid(seen[o.Value], "the value %q twice", o.Value))
		seen[o.Value] = true
		if o.Default {
			defaults++
		}
	}
	return errors.Join(append(problems, counted("default options", defaults, 0, 1))...)
}

func checkChoices(choices []Choice) error {
	problems := []error{forbid(choices == nil, "no list of choices"), counted("choices", len(choices), 0, 25)}
	for _, c := range choices {
		problems = append(problems, within("a choice's name", c.Name, 1, 100), within("a choice's value", c.Value, 0, 100))
	}
	return errors.Join(problems...)
}

func (d *Discord) checkEmoji(e *discordgo.ComponentEmoji) error {
	if e == nil {
		return nil
	}
	uploaded := slices.ContainsFunc(d.emojis, func(own Emoji) bool { return own.ID == e.ID })
	return forbid(!uploaded && (e.ID != "" || !oneEmoji.MatchString(e.Name)), "the invalid emoji %q", e.Name)
}

var oneEmoji = regexp.MustCompile(`^(?:[0-9#*]\x{fe0f}?\x{20e3}|[\x{1f1e6}-\x{1f1ff}]{2}|` +
	pictograph + `(?:[\x{fe0f}\x{1f3fb}-\x{1f3ff}\x{e0020}-\x{e007f}]|\x{200d}` + pictograph + `)*)$`)

// pictograph is Unicode's Emoji property without its ASCII members.
const pictograph = `[` +
	`\x{a9}\x{ae}\x{203c}\x{2049}\x{2122}\x{2139}\x{2194}-\x{2199}\x{21a9}-\x{21aa}\x{231a}-\x{231b}\x{2328}` +
	`\x{23cf}\x{23e9}-\x{23f3}\x{23f8}-\x{23fa}\x{24c2}\x{25aa}-\x{25ab}\x{25b6}\x{25c0}\x{25fb}-\x{25fe}` +
	`\x{2600}-\x{2604}\x{260e}\x{2611}\x{2614}-\x{2615}\x{2618}\x{261d}\x{2620}\x{2622}-\x{2623}\x{2626}\x{262a}` +
	`\x{262e}-\x{262f}\x{2638}-\x{263a}\x{2640}\x{2642}\x{2648}-\x{2653}\x{265f}-\x{2660}\x{2663}\x{2665}-\x{2666}` +
	`\x{2668}\x{267b}\x{267e}-\x{267f}\x{2692}-\x{2697}\x{2699}\x{269b}-\x{269c}\x{26a0}-\x{26a1}\x{26a7}` +
	`\x{26aa}-\x{26ab}\x{26b0}-\x{26b1}\x{26bd}-\x{26be}\x{26c4}-\x{26c5}\x{26c8}\x{26ce}-\x{26cf}\x{26d1}` +
	`\x{26d3}-\x{26d4}\x{26e9}-\x{26ea}\x{26f0}-\x{26f5}\x{26f7}-\x{26fa}\x{26fd}\x{2702}\x{2705}\x{2708}-\x{270d}` +
	`\x{270f}\x{2712}\x{2714}\x{2716}\x{271d}\x{2721}\x{2728}\x{2733}-\x{2734}\x{2744}\x{2747}\x{274c}\x{274e}` +
	`\x{2753}-\x{2755}\x{2757}\x{2763}-\x{2764}\x{2795}-\x{2797}\x{27a1}\x{27b0}\x{27bf}\x{2934}-\x{2935}` +
	`\x{2b05}-\x{2b07}\x{2b1b}-\x{2b1c}\x{2b50}\x{2b55}\x{3030}\x{303d}\x{3297}\x{3299}\x{1f004}\x{1f0cf}` +
	`\x{1f170}-\x{1f171}\x{1f17e}-\x{1f17f}\x{1f18e}\x{1f191}-\x{1f19a}\x{1f1e6}-\x{1f1ff}\x{1f201}-\x{1f202}` +
	`\x{1f21a}\x{1f22f}\x{1f232}-\x{1f23a}\x{1f250}-\x{1f251}\x{1f300}-\x{1f321}\x{1f324}-\x{1f393}` +
	`\x{1f396}-\x{1f397}\x{1f399}-\x{1f39b}\x{1f39e}-\x{1f3f0}\x{1f3f3}-\x{1f3f5}\x{1f3f7}-\x{1f4fd}` +
	`\x{1f4ff}-\x{1f53d}\x{1f549}-\x{1f54e}\x{1f550}-\x{1f567}\x{1f56f}-\x{1f570}\x{1f573}-\x{1f57a}\x{1f587}` +
	`\x{1f58a}-\x{1f58d}\x{1f590}\x{1f595}-\x{1f596}\x{1f5a4}-\x{1f5a5}\x{1f5a8}\x{1f5b1}-\x{1f5b2}\x{1f5bc}` +
	`\x{1f5c2}-\x{1f5c4}\x{1f5d1}-\x{1f5d3}\x{1f5dc}-\x{1f5de}\x{1f5e1}\x{1f5e3}\x{1f5e8}\x{1f5ef}\x{1f5f3}` +
	`\x{1f5fa}-\x{1f64f}\x{1f680}-\x{1f6c5}\x{1f6cb}-\x{1f6d2}\x{1f6d5}-\x{1f6d8}\x{1f6dc}-\x{1f6e5}\x{1f6e9}` +
	`\x{1f6eb}-\x{1f6ec}\x{1f6f0}\x{1f6f3}-\x{1f6fc}\x{1f7e0}-\x{1f7eb}\x{1f7f0}\x{1f90c}-\x{1f93a}` +
	`\x{1f93c}-\x{1f945}\x{1f947}-\x{1f9ff}\x{1fa70}-\x{1fa7c}\x{1fa80}-\x{1fa8a}\x{1fa8e}-\x{1fac6}\x{1fac8}` +
	`\x{1facd}-\x{1fadc}\x{1fadf}-\x{1faea}\x{1faef}-\x{1faf8}` +
	`]`
