package console

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// plainLine takes a line as a move on the board last shown or, failing that, as a button.
func (c *console) plainLine(ctx context.Context, line string) {
	if answer, ok := among(c.latest((*message).buttons), line, []match{beforeComma}); ok {
		c.activate(ctx, answer)
		return
	}
	named, isLabel := c.find(line, exactly)
	isLabel = isLabel && !isNumber(line)
	// The answer to a question just asked is no move, though it may be a word too.
	answers := isLabel && named.message == c.chat.last() && !named.message.board
	phrase := isLabel && strings.Contains(line, " ")
	if r, fits := c.asMove(line); fits && !answers && !phrase {
		// A refusal costs nothing, so "guess" can be a bad number first and a button after.
		if e := c.serve(ctx, r, nil); !e.refused || !isLabel {
			c.deliver(e)
			return
		}
	}
	word, _, _ := strings.Cut(line, " ")
	switch {
	case isLabel:
		c.activate(ctx, named)
	case isNumber(line):
		c.press(ctx, line)
	case definitionOf(word, c.definitions) != nil:
		c.command(ctx, line)
	default:
		c.note("%q is no move or button here. Type help to see what you can do.", line)
	}
}

// asMove reads a line as a move on the board last shown. A number is one only where the board takes numbers.
func (c *console) asMove(line string) (commands.Request, bool) {
	board := c.chat.newest(c.member.ID, (*message).isBoard)
	if board == nil || board.Shorthand == nil || isNumber(line) && !c.takesNumbers(board.Shorthand) {
		return commands.Request{}, false
	}
	return parseMove(line, board.Shorthand, c.definitions, c.names)
}

func (c *console) takesNumbers(short *commands.Shorthand) bool {
	return slices.ContainsFunc(definitionOf(short.Command, c.definitions).Options, func(spec *commands.OptionSpec) bool {
		return spec.Name == short.Options[0] && spec.Type == discordgo.ApplicationCommandOptionInteger
	})
}
