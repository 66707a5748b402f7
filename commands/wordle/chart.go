package wordle

import (
	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/engines/wordle"
)

// chart draws bars in the viewer's style if only they see it. In words it is the counts alone.
func chart(v view.View, bars []commands.Bar) string {
	style := paint.Standard
	if v.Private {
		style = paint.StyleFor(v.Settings)
	}
	if style == paint.Text {
		return commands.Chart(bars, "")
	}
	return commands.Chart(bars, style.Square(wordle.Correct))
}
