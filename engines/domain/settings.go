package domain

import (
	"maps"
)

// Settings are a player's own choices by name, the same in every server. One that is absent or
// empty has its default.
type Settings map[string]string

// With returns the settings after some changes, and leaves both intact.
func (s Settings) With(changes Settings) Settings {
	if len(changes) == 0 {
		return s
	}
	changed := maps.Clone(changes)
	for name, value := range s {
		if _, replaced := changes[name]; !replaced {
			changed[name] = value
		}
	}
	return changed
}
