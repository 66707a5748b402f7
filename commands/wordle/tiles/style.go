package tiles

import "image/color"

// style is how the tiles of one state look. An emoji is the same picture on
// Discord's dark and light themes, so each colour has to stand out on both.
type style struct {
	// prefix starts the emoji's name. Emojis that are already uploaded are found
	// by name, so a new look reaches running bots only under a new prefix.
	prefix string
	// square stands in for the tile where it cannot be shown.
	square    string
	fill, ink color.RGBA
	radius    float32 // of the corners, in pixels
	outline   float32 // its width in pixels, or 0 for a solid tile
}

var (
	white = rgb(0xffffff)
	black = rgb(0x1a1a1b)
)

var styles = [...]style{
	Unused:        {prefix: "k_", fill: rgb(0xc9ccd1), ink: black, radius: 18},
	Absent:        {prefix: "x_", square: "⬛", fill: rgb(0x505357), ink: white, radius: 6},
	Present:       {prefix: "y_", square: "🟨", fill: rgb(0xbfa232), ink: white, radius: 6},
	Correct:       {prefix: "g_", square: "🟩", fill: rgb(0x569a50), ink: white, radius: 6},
	PresentShaped: {prefix: "b_", square: "🔵", fill: rgb(0x3f8fe4), ink: white, radius: side / 2},
	CorrectShaped: {prefix: "o_", square: "🟧", fill: rgb(0xee7130), ink: white, radius: 6},
	Blank:         {prefix: "box", square: "⬜", fill: rgb(0x808386), radius: 6, outline: 5},
}

// Square returns the Unicode emoji that stands in for the state's tiles. Unused has none.
func (s State) Square() string { return styles[s].square }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
