package commands

import "math/rand/v2"

// Chance returns a generator that is safe for concurrent use, and that no player can predict:
// it draws on the runtime's ChaCha8, which the system seeds.
func Chance() *rand.Rand { return rand.New(runtimeSource{}) }

type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
