package games

import (
	"parlor/commands/text"
)

var (
	playedAndWon = text.New("games.played_and_won", "Played **{played}** · won **{won}** · win rate **{percent}%**")
)
