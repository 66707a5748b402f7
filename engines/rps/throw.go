// Package rps holds the rules of rock-paper-scissors.
package rps

import (
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"
)

// Throw is a hand. The zero value is a hand not yet shown.
type Throw uint8

// Each throw beats the one before it, and Rock beats the last.
const (
	Rock Throw = iota + 1
	Paper
	Scissors
)

// Throws lists them.
var Throws = [...]Throw{Rock, Paper, Scissors}

// ErrNoSuchThrow refuses anything else.
var ErrNoSuchThrow = errors.New("no such throw")

// Beats reports whether the throw wins against another.
func (t Throw) Beats(other Throw) bool { return t == other%3+1 }

func (t Throw) valid() bool { return t >= Rock && t <= Scissors }

// Random returns each throw equally often.
func Random(chance *rand.Rand) Throw { return Throws[chance.IntN(len(Throws))] }

// Only whole spellings match, since the languages' words begin alike: Stein and
// Schere, piedra and papel. The initials are English, and T for tisores.
var spellings = [...]string{
	Rock:     "rock r pedra piedra roca pierre caillou roche stein steen 🪨 ✊ 👊 🤜 🤛",
	Paper:    "paper p papel papier feuille blad 📄 📃 📜 📰 🗞 🧻 ✋ 🖐 🤚",
	Scissors: "scissors scissor sissors s tisores tisora estisores t tijeras tijera ciseaux ciseau schere schaar tesoura tesouras ✂ ✌",
}

// ParseThrow reads a throw in any of Parlor's languages, or as an emoji.
func ParseThrow(typed string) (Throw, error) {
	// Trimming drops spaces, quotes, a full stop, and an emoji's skin tone or style selector.
	typed = strings.TrimFunc(strings.ToLower(typed), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.So) })
	for _, throw := range Throws {
		for spelling := range strings.FieldsSeq(spellings[throw]) {
			if typed == spelling {
				return throw, nil
			}
		}
	}
	return 0, ErrNoSuchThrow
}
