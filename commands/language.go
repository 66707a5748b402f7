package commands

import (
	"cmp"
	"context"

	"parlor/commands/text"
)

// LanguageSetting names the player's choice of language among their settings.
const LanguageSetting = "language"

// Language returns the language of a reply. A choice made in Parlor comes before Discord's locales,
// and only a private reply heeds the player's.
func (r *Request) Language(private bool) text.Language {
	server := text.Language(r.Server.Language())
	if !private && !r.ServerID.IsDirectMessage() {
		return server
	}
	return cmp.Or(text.Language(r.Settings[LanguageSetting]), text.Language(r.Server.ChosenLanguage), text.ForLocale(r.Locale), server)
}

// OwnLanguage returns the language of a private reply.
func (r *Request) OwnLanguage() text.Language { return r.Language(true) }

// followDiscord stores a change in the server's Discord language, for the messages that answer no request.
func (rt *Router) followDiscord(ctx context.Context, r *Request) {
	locale := r.ServerLocale
	if r.ServerID.IsDirectMessage() {
		locale = r.Locale
	}
	language := string(cmp.Or(text.ForLocale(locale), text.English))
	if locale == "" || language == r.Server.DiscordLanguage {
		return
	}
	r.Server.DiscordLanguage = language
	// The reply does not depend on the write, and the next request tries it again.
	if err := rt.Store.SetDiscordLanguage(ctx, r.ServerID, language); err != nil {
		rt.Log.Warn("could not store the server's language", "server", r.ServerID, "error", err)
	}
}
