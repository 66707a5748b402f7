package ttt

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
)

func (s state) PlayArgs() []string { return []string{string(s.Difficulty)} }

func (s state) Challenge(v view.View, g domain.Header) (string, []commands.Control) {
	extras := []commands.Control{commands.Button(v.Say(ownSignLabel), view.ControlID(g, askSignAction))}
	if len(g.Seats) == 1 {
		extras = append(extras, commands.Button(v.Say(computerLabel), view.ControlID(g, computerAction)))
	}
	return v.Say(starts, v.Name(g.Seats[0]), shown(s.Signs[0])), extras
}

func (s state) Draw(v view.View, g domain.Header) commands.Message {
	marks := [2]string{shown(s.Signs[0]), shown(s.Signs[1])}
	players := commands.Dotted(marks[0]+" "+v.Name(g.Seats[0]), marks[1]+" "+v.Name(g.Seats[1]))
	if duel.Solo(g) {
		players += " (" + strings.ToLower(v.Say(difficulties[s.Difficulty])) + ")"
	}
	board := commands.Card("", players, 0, s.squares(g)...)
	board.Shorthand = &commands.Shorthand{Command: name, Options: []string{"row", "column"}}
	if g.Over() {
		board.Embed.Description += "\n" + grid(s.Board, marks)
		return board
	}
	board.Content = v.Say(yourTurn, marks[s.Board.Turn()], commands.Mention(g.Seats[s.Board.Turn()].Player))
	if duel.Solo(g) && s.Board.Moves() == 0 {
		board.Rows = append(board.Rows, s.difficultyMenu(v, g))
	}
	return board
}

// shown returns a sign for the embed. A keycap's # or * is no markup, and must stay joined to it.
func shown(sign tictactoe.Sign) string {
	if emoji := sign.Emoji(); strings.HasSuffix(emoji, "\u20E3") {
		return emoji
	}
	return text.Literal(sign.Emoji())
}

// grid sets the squares apart, as two letters side by side would become a flag.
func grid(b tictactoe.Board, marks [2]string) string {
	free := "⬜"
	for _, other := range []string{"⬛", "🔲"} {
		if strings.HasPrefix(marks[0], free) || strings.HasPrefix(marks[1], free) {
			free = other
		}
	}
	var out strings.Builder
	for square := range tictactoe.Squares {
		separator, mark := " ", free
		if square%tictactoe.Side == 0 {
			separator = "\n"
		}
		if seat, taken := b.Owner(square); taken {
			mark = marks[seat]
		}
		out.WriteString(separator)
		out.WriteString(mark)
	}
	return out.String()
}

// squares carries signs in labels: Discord refuses a whole message for one emoji that it does not know.
func (s state) squares(g domain.Header) []commands.Row {
	_, line := s.Board.Winner()
	buttons := make(commands.Row, tictactoe.Squares)
	for square := range tictactoe.Squares {
		button := commands.Button(strconv.Itoa(int(square)+1), duel.MoveID(g, s.Board.Moves(), uint8(square))).DisabledIf(g.Over())
		if g.Over() {
			// With other ids than before, Discord shows whether a clicked copy has been updated to the end.
			button.ID, button.Label = button.ID+":over", "·"
		}
		seat, taken := s.Board.Owner(square)
		if taken {
			button.Label = string(s.Signs[seat])
		}
		switch {
		case line.Has(square):
			button = button.Green()
		case taken && line == 0:
			button = [...]commands.Control{button.Main(), button.Red()}[seat]
		}
		buttons[square] = button
	}
	return slices.Collect(slices.Chunk(buttons, tictactoe.Side))
}

func (s state) difficultyMenu(v view.View, g domain.Header) commands.Row {
	var options []discordgo.SelectMenuOption
	for _, d := range tictactoe.Difficulties {
		options = append(options, discordgo.SelectMenuOption{
			Label: v.Say(difficulties[d]), Value: string(d), Default: d == s.Difficulty,
		})
	}
	return commands.Menu(v.Say(difficultyLabel), view.ControlID(g, difficultyAction), options)
}
