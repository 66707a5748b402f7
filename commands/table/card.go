package table

import (
	"parlor/commands"
	"parlor/engines/domain"
)

// Cards is implemented by Rules whose games a live card tells of.
type Cards[S any] interface {
	// Card returns the card that a game's change affects, or nil. The table fills in the channel.
	Card(commands.Scope, Game[S]) *domain.CardUpdate
}

func (t *Table[S]) card(scope commands.Scope, step Step[S]) *domain.CardUpdate {
	cards, ok := t.rules.(Cards[S])
	if !ok {
		return nil
	}
	card := cards.Card(scope, step.Game)
	if card != nil && card.Post {
		card.Channel = step.postIn
	}
	return card
}
