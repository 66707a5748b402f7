package privacy

import (
	"encoding/json"
	"maps"
	"slices"
)

// shownFields are the parts of a game's state that its board shows. Any other field, such as one
// that a later release adds, is taken for a secret.
var shownFields = []string{
	"mode", "language", "hard", "guesses", "by", // Wordle
	"max", "low", "high", "latest", // guess the number
	"match", "board", "best_of", "rounds", // tic-tac-toe and rock paper scissors
}

// withoutSecrets returns the moves of an open game, less its answer or a hidden throw.
func withoutSecrets(state json.RawMessage) json.RawMessage {
	var fields map[string]json.RawMessage
	if json.Unmarshal(state, &fields) != nil {
		return nil
	}
	maps.DeleteFunc(fields, func(name string, _ json.RawMessage) bool { return !slices.Contains(shownFields, name) })
	if match, duel := fields["match"]; duel {
		fields["match"] = withoutSecrets(match)
	}
	shown, _ := json.Marshal(fields) // they have just been parsed
	return shown
}
