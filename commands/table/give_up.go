package table

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// The answers to the question that Give up asks, which follow the game in its id.
const (
	endAnswer    = "end"
	cancelAnswer = "cancel"
)

var (
	endQuestion = text.New("table.end_question",
		"This isn't your game, but as a manager you can end it. Nobody will win or lose.")
	endLabel = text.New("table.end_label", "End game")
	ended    = text.New("table.ended", "You ended the game, with no result.")
	goesOn   = text.New("table.goes_on", "The game goes on.")
	stopped  = text.New("table.stopped", "🛑 A manager ended this game, with no result.")
)

// GiveUp is the move of Give up in a solo or shared game, which only its starter can resign.
func GiveUp[S any](r *commands.Request, g Game[S]) (Step[S], error) {
	if g.Seats[0].Player != r.Member.ID {
		return GiveUpAs(r, g, errStarterOnly)
	}
	return GiveUpAs(r, g, nil)
}

// GiveUpAs answers Give up, and the buttons that it leads to. The refusal is why the asker cannot
// resign, or nil if they can. A manager who cannot is offered to end the game instead.
func GiveUpAs[S any](r *commands.Request, g Game[S], refusal error) (Step[S], error) {
	v, answer := view.For(r, true), r.Args.Text(1)
	say := func(sentence text.Text) *commands.Reply {
		return new(commands.Privately(r, commands.Message{Content: v.Say(sentence)}))
	}
	switch {
	case answer == cancelAnswer:
		return Step[S]{Game: g, reply: say(goesOn)}, nil
	case refusal == nil:
		g.Ending = domain.GivenUp
		return Step[S]{Game: g}, nil
	case !r.Manager:
		return Step[S]{}, refusal
	case answer == endAnswer:
		g.Ending = domain.Stopped
		return Step[S]{Game: g, reply: say(ended)}, nil
	}
	offer := commands.Confirm(r, v.Say(endQuestion), v.Say(endLabel),
		view.ControlID(g.Header, view.GiveUpAction, endAnswer), view.ControlID(g.Header, view.GiveUpAction, cancelAnswer))
	return Step[S]{Game: g, reply: &offer}, nil
}
