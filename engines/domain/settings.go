package domain

// Settings are a player's own choices by name, the same in every server. One that is absent or
// empty has its default.
type Settings map[string]string
