package table

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// The answers to the question that Give up asks a manager, which follow the game in its id.
const (
	endAnswer    = "end"
	cancelAnswer = "cancel"
)

var (
	giveUpQuestion = text.New("table.give_up_question", "🏳️ **{name}**, give up this game?")
	errNotAsked    = commands.Refuse(text.New("table.not_asked", "Only the player who pressed Give up can confirm it."))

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
	case answer == view.YesAnswer && r.Args.Text(2) != commands.Number(r.Member.ID):
		return Step[S]{}, errNotAsked
	case refusal != nil && !r.Manager:
		return Step[S]{}, refusal
	case answer == view.KeepAnswer:
		// The opponent or a manager may take the question away too, to reach Give up themselves.
		return Step[S]{Game: g}, nil
	case refusal == nil && answer == view.YesAnswer:
		g.Ending = domain.GivenUp
		return Step[S]{Game: g}, nil
	case refusal == nil:
		return Step[S]{Game: g, givingUp: true}, nil
	case answer == endAnswer:
		g.Ending = domain.Stopped
		return Step[S]{Game: g, reply: say(ended)}, nil
	}
	offer := commands.Confirm(r, v.Say(endQuestion), v.Say(endLabel),
		view.ControlID(g.Header, view.GiveUpAction, endAnswer), view.ControlID(g.Header, view.GiveUpAction, cancelAnswer))
	return Step[S]{Game: g, reply: &offer}, nil
}
