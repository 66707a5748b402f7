package ttt

import (
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
)

type match struct{}

func (match) Check(s state) error {
	_, firstErr := tictactoe.ParseSign(string(s.Signs[0]))
	_, secondErr := tictactoe.ParseSign(string(s.Signs[1]))
	if !slices.Contains(tictactoe.Difficulties, s.Difficulty) {
		return errors.New("unknown difficulty")
	}
	return errors.Join(firstErr, secondErr, s.Board.Validate())
}

func (match) Stage(s state) int           { return s.Board.Moves() }
func (match) Owes(s state, seat int) bool { return s.Board.Turn() == seat }
func (match) Settings(s state) []string   { return []string{string(s.Difficulty)} }

func (match) Swapped(s state) state {
	return state{Signs: [2]tictactoe.Sign{s.Signs[1], s.Signs[0]}, Difficulty: s.Difficulty}
}

func (match) Outcome(s state) domain.Outcome {
	if seat, line := s.Board.Winner(); line != 0 {
		return duel.WonBy(seat)
	}
	if s.Board.Over() {
		return domain.Drawn
	}
	return 0
}

func (match) Terms(v table.View, g *game) (string, []commands.Control) {
	extras := []commands.Control{commands.Button(v.Say(ownSignLabel), g.ControlID(askSignAction))}
	if len(g.Seats) == 1 {
		extras = append(extras, commands.Button(v.Say(computerLabel), g.ControlID(computerAction)))
	}
	return v.Say(starts, v.Name(g.Seats[0]), shown(g.State.Match.Signs[0])), extras
}

func (match) Draw(v table.View, g *game) commands.Message {
	s := g.State.Match
	marks := [2]string{shown(s.Signs[0]), shown(s.Signs[1])}
	players := commands.Dotted(marks[0]+" "+v.Name(g.Seats[0]), marks[1]+" "+v.Name(g.Seats[1]))
	if duel.Solo(g) {
		players += " (" + strings.ToLower(v.Say(difficulties[s.Difficulty])) + ")"
	}
	board := commands.Card("", players+"\n"+grid(s.Board, marks), 0, squares(g)...)
	board.Shorthand = &commands.Shorthand{Command: name, Options: []string{"row", "column"}}
	if g.Over() {
		return board
	}
	board.Content = v.Say(yourTurn, marks[s.Board.Turn()], commands.Mention(g.Seats[s.Board.Turn()].Player))
	if duel.Solo(g) && s.Board.Moves() == 0 {
		board.Rows = append(board.Rows, difficultyMenu(v, g))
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
func squares(g *game) []commands.Row {
	s := g.State.Match
	_, line := s.Board.Winner()
	buttons := make(commands.Row, tictactoe.Squares)
	for square := range tictactoe.Squares {
		button := commands.Button("·", duel.MoveID(g, s.Board.Moves(), uint8(square))).DisabledIf(g.Over())
		if g.Over() {
			// A new id tells a click on an older copy from a late one on this.
			button.ID += ":over"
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

func difficultyMenu(v table.View, g *game) commands.Row {
	var options []discordgo.SelectMenuOption
	for _, d := range tictactoe.Difficulties {
		options = append(options, discordgo.SelectMenuOption{
			Label: v.Say(difficulties[d]), Value: string(d), Default: d == g.State.Match.Difficulty,
		})
	}
	return commands.Menu(v.Say(difficultyLabel), g.ControlID(difficultyAction), options)
}
