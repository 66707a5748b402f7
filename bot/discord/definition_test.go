package discord

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/text"
)

var (
	// about describes the tests' commands and options. Its key is one that the translations have.
	about        = text.New("picker.guess_number", "Your guess")
	untranslated = text.New("picker.untranslated", "Only English")
)

func TestDescriptionsAreRegisteredInDiscordsLocales(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil)
	b.router.Add(command(counter().Run, commands.BoolOption("a", about), commands.BoolOption("b", untranslated)))
	b.start().ready()

	try := d.Commands()[1]
	for _, localized := range []map[discordgo.Locale]string{*try.DescriptionLocalizations, try.Options[0].DescriptionLocalizations} {
		equal(t, "the locales", fmt.Sprintf("%#v", slices.Sorted(maps.Keys(localized))),
			`[]discordgo.Locale{"de", "es-419", "es-ES", "fr", "nl", "pt-BR"}`)
		for locale, description := range localized {
			equal(t, string(locale), description, about.In(text.ForLocale(string(locale))))
		}
	}
	equal(t, "the default", try.Description, "Your guess")
	equal(t, "locales of an untranslated text", len(try.Options[1].DescriptionLocalizations), 0)
}
