package discord

import (
	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
)

// Where commands may be installed and used.
const (
	installInServer = 0
	contextServer   = 0
	contextBotDM    = 1
)

// definition is a command as Parlor registers it, with two fields that discordgo lacks.
// Reading Discord's list into it drops the fields that Discord adds.
type definition struct {
	Type          discordgo.ApplicationCommandType      `json:"type"`
	Name          string                                `json:"name"`
	Description   string                                `json:"description"`
	Localizations map[discordgo.Locale]string           `json:"description_localizations,omitempty"`
	Options       []*discordgo.ApplicationCommandOption `json:"options,omitempty"`
	Permissions   *int64                                `json:"default_member_permissions,string,omitempty"`
	Installs      []int                                 `json:"integration_types"`
	Contexts      []int                                 `json:"contexts"`
}

// translations are the texts for each of Discord's locales that has any. They are dropped after
// registering, so that a language that nobody plays costs no memory.
type translations map[discordgo.Locale]text.Wordings

func loadTranslations() (translations, error) {
	all := translations{}
	for locale := range discordgo.Locales {
		language := text.ForLocale(string(locale))
		if language == "" || language == text.English {
			continue
		}
		wordings, err := language.Wordings()
		if err != nil {
			return nil, err
		}
		all[locale] = wordings
	}
	return all, nil
}

// localize leaves out the locales that lack the text, where Discord shows the English.
func (all translations) localize(t text.Text) map[discordgo.Locale]string {
	localized := map[discordgo.Locale]string{}
	for locale, wordings := range all {
		if wording := wordings.Of(t); wording != "" {
			localized[locale] = wording
		}
	}
	return localized
}

func (all translations) define(slashCommands []*commands.Command) (definitions []definition) {
	for _, c := range slashCommands {
		d := definition{
			Type: discordgo.ChatApplicationCommand, Name: c.Name,
			Description: c.Description.In(text.English), Localizations: all.localize(c.Description),
			Installs: []int{installInServer}, Contexts: []int{contextServer, contextBotDM},
		}
		if c.ForManagers {
			d.Permissions, d.Contexts = new(int64(discordgo.PermissionManageServer)), []int{contextServer}
		}
		for _, o := range c.Options {
			d.Options = append(d.Options, &discordgo.ApplicationCommandOption{
				Type: o.Type, Name: o.Name,
				Description: o.Description.In(text.English), DescriptionLocalizations: all.localize(o.Description),
				Choices: o.Choices, Autocomplete: o.Autocomplete, MinValue: o.MinValue, MaxValue: o.MaxValue, ChannelTypes: o.ChannelTypes,
			})
		}
		definitions = append(definitions, d)
	}
	return definitions
}
