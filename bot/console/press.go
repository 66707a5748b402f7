package console

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// namedPicks stand for the options of the menus that Discord fills in.
var namedPicks = map[discordgo.ComponentType]string{
	discordgo.UserSelectMenuComponent:    "@name",
	discordgo.RoleSelectMenuComponent:    "@role",
	discordgo.ChannelSelectMenuComponent: "#channel",
}

// target is a button, or one option of a menu.
type target struct {
	message *message
	control commands.Control
	label   string
	// value is the option's, in a menu.
	value string
	// picked is the member, channel or role that was named.
	picked commands.Option
}

// buttons lists a message's buttons in the order of their numbers.
func (m *message) buttons() (buttons []target) {
	for _, c := range slices.Concat(m.Rows...) {
		if c.Type == discordgo.ButtonComponent {
			buttons = append(buttons, target{message: m, control: c, label: labelOf(c.Label, c.Emoji)})
		}
	}
	return buttons
}

// options lists the options of a message's menus in the order of their numbers.
func (m *message) options() (options []target) {
	for _, c := range slices.Concat(m.Rows...) {
		for _, o := range c.Options {
			options = append(options, target{message: m, control: c, label: labelOf(o.Label, o.Emoji), value: o.Value})
		}
	}
	return options
}

// targets lists all that has a label.
func (m *message) targets() []target {
	targets := append(m.buttons(), m.options()...)
	for _, c := range slices.Concat(m.Rows...) {
		if label := namedPicks[c.Type]; label != "" {
			targets = append(targets, target{message: m, control: c, label: label})
		}
	}
	return targets
}

// labelOf is what one types for a control: its label or, lacking one, its emoji.
func labelOf(label string, emoji *discordgo.ComponentEmoji) string {
	label = tidy(label)
	if label == "" && emoji != nil {
		return tidy(emoji.Name)
	}
	return label
}

// A match is a way in which typed words can name a label. Both come in lower case.
type match func(typed, label string) bool

func exactly(typed, label string) bool      { return typed == label }
func byFirstWords(typed, label string) bool { return strings.HasPrefix(label, typed+" ") }
func withEntry(typed, label string) bool    { return strings.HasPrefix(typed, label+" ") }

// beforeComma matches "yes" with "Yes, give up".
func beforeComma(typed, label string) bool { return strings.HasPrefix(label, typed+",") }

// bySign matches "#games" with a menu of channels, and "@bob" with one of members or roles.
func bySign(typed, label string) bool {
	return typed[0] == label[0] && slices.Contains(slices.Collect(maps.Values(namedPicks)), label)
}

// find looks for a label in the member's newest messages first, trying each match in turn.
func (c *console) find(typed string, matches ...match) (found target, ok bool) {
	c.chat.newest(c.member.ID, func(m *message) bool {
		found, ok = among(m.targets(), typed, matches)
		return ok
	})
	return found, ok
}

// among returns the target that matches best: "accept with my sign X" is not for Accept.
func among(targets []target, typed string, matches []match) (best target, ok bool) {
	for _, matches := range matches {
		for _, t := range targets {
			if len(t.label) > len(best.label) && matches(strings.ToLower(typed), strings.ToLower(t.label)) {
				best, ok = t, true
			}
		}
		if ok {
			break
		}
	}
	return best, ok
}

// press presses a button by its number or label. What follows the label answers its modal.
func (c *console) press(ctx context.Context, typed string) {
	typed = unquote(typed)
	if isNumber(typed) {
		c.byNumber(ctx, typed, "button", c.latest((*message).buttons))
		return
	}
	t, ok := c.find(typed, exactly, byFirstWords, beforeComma, withEntry)
	if !ok {
		c.note("There is no button called %q.", typed)
		return
	}
	c.activate(ctx, t)
	if words, used := strings.Fields(typed), len(strings.Fields(t.label)); c.form != nil && len(words) > used {
		c.submit(ctx, strings.Join(words[used:], " "), "")
	}
}

// pick picks from a menu by an option's number or label, or by the name of a member, role or channel.
func (c *console) pick(ctx context.Context, typed string) {
	if isNumber(typed) {
		c.byNumber(ctx, typed, "option", c.latest((*message).options))
		return
	}
	t, ok := c.find(unquote(typed), exactly, byFirstWords)
	if strings.IndexAny(typed, "@#") == 0 {
		t, ok = c.find(typed, bySign)
		t.picked = commands.Option{Member: c.names.member(typed), Channel: c.names.channel(typed), Role: c.names.role(typed)}
		t.value = fmt.Sprint(c.names.member(typed).ID)
	}
	if ok {
		c.activate(ctx, t)
	} else {
		c.note("No menu has that. Give an option's label or number, as in: pick 2")
	}
}

// latest returns the buttons, or the options, of the member's newest message that has any.
func (c *console) latest(list func(*message) []target) (targets []target) {
	c.chat.newest(c.member.ID, func(m *message) bool {
		targets = list(m)
		return len(targets) > 0
	})
	return targets
}

func (c *console) byNumber(ctx context.Context, number, noun string, targets []target) {
	if n, err := strconv.Atoi(number); err == nil && n >= 1 && n <= len(targets) {
		c.activate(ctx, targets[n-1])
	} else {
		c.note("There is no %s %s.", noun, number)
	}
}

func (c *console) activate(ctx context.Context, t target) {
	switch {
	case t.control.Disabled:
		c.note("That is greyed out.")
	case t.control.URL != "":
		c.note("Open this in your browser: %s", t.control.URL)
	default:
		c.deliver(c.serve(ctx, commands.Request{Type: commands.Component, Name: t.control.ID, Input: t.value, Picked: t.picked}, t.message))
	}
}

func isNumber(typed string) bool { return typed != "" && strings.Trim(typed, "0123456789") == "" }
