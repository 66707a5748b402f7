// Package settings is /settings: what each player chooses for themselves, in every server.
package settings

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/ttt"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
	"parlor/storage"
)

const (
	name      = "settings"
	setAction = "set"

	serverLanguage = "server"
	standard       = "standard"
	colorBlind     = "colorblind"
)

var (
	languageChoices = []string{string(text.English), string(text.Catalan), serverLanguage}
	colorChoices    = []string{standard, colorBlind}
)

// New returns the command.
func New(store *storage.Store) commands.Command {
	apply := func(ctx context.Context, r *commands.Request, values map[string]string) (commands.Reply, error) {
		change, err := changeFrom(values)
		if err == nil && len(values) > 0 {
			if err = store.ChangeSettings(ctx, r.Member.ID, change); err == nil {
				r.Player, err = store.FindSettings(ctx, r.Member.ID)
			}
		}
		return commands.Privately(r, draw(r)), err
	}
	return commands.Command{
		Name: name, Description: "Choose your language, colours and sign",
		Options: []*commands.OptionSpec{
			commands.TextOption("language", "The language of your private replies: English, Catalan or the server's", languageChoices...),
			commands.TextOption("colors", "Wordle's tiles: colorblind ones differ in shape too", colorChoices...),
			commands.TextOption[string]("sign", "Your tic-tac-toe sign: one letter, digit, symbol or emoji"),
			commands.BoolOption("challenges", "Whether members may challenge you"),
		},
		Run: func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
			values := map[string]string{}
			for option := range r.Options {
				values[option] = r.Text(option)
			}
			return apply(ctx, r, values)
		},
		Actions: map[string]commands.Handler{setAction: func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
			return apply(ctx, r, map[string]string{r.Args.Text(0): r.Args.Text(1)})
		}},
	}
}

// changeFrom reads values by option name, whether they were typed or are a button's.
func changeFrom(values map[string]string) (change domain.Settings, err error) {
	change = domain.Settings{}
	for option, value := range values {
		switch {
		case option == "language" && value == serverLanguage:
			change[option] = ""
		case option == "language" && slices.Contains(languageChoices, value):
			change[option] = value
		case option == "colors" && slices.Contains(colorChoices, value):
			change[option] = map[string]string{colorBlind: colorBlind}[value]
		case option == "challenges" && (value == "true" || value == "false"):
			change[option] = map[string]string{"false": "false"}[value]
		case option == "sign":
			sign, err := ttt.ParseSign(value)
			if err != nil {
				return change, err
			}
			change[option] = string(sign)
		default:
			return change, commands.ErrOutdated
		}
	}
	return change, nil
}

func draw(r *commands.Request) commands.Message {
	p, language := r.Player, r.OwnLanguage()
	button := func(label text.Text, option, value string) commands.Control {
		return commands.Button(label.In(language), commands.ID(name, setAction, option, value))
	}
	spoken := followsServer.In(language, language.Name())
	if p["language"] != "" {
		spoken = language.Name().In(language)
	}
	// Each language is offered in its own words, for those who cannot read the present one.
	other := map[text.Language]text.Language{text.English: text.Catalan, text.Catalan: text.English}[language]
	switchLanguage := commands.Button(other.Name().In(other), commands.ID(name, setAction, "language", string(other)))

	colors, switchColors := standardColors, button(colorBlindLabel, "colors", colorBlind)
	if p["colors"] == colorBlind {
		colors, switchColors = colorBlindColors, button(standardLabel, "colors", standard)
	}
	challenges, switchChallenges := allowed, button(refuseLabel, "challenges", "false")
	if p["challenges"] == "false" {
		challenges, switchChallenges = refused, button(allowLabel, "challenges", "true")
	}
	return commands.Card(title.In(language),
		summary.In(language, spoken, colors, text.Literal(cmp.Or(p["sign"], string(tictactoe.Cross))), challenges),
		commands.Blue, commands.Row{switchLanguage, switchColors, switchChallenges})
}
