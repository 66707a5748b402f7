package wordle

import "parlor/commands/games"

func (c *command) addToday(*games.Game) {}
