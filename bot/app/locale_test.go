package app_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/storage"
)

func (m member) withLocales(own, server string) member {
	m.locale, m.serverLocale = own, server
	return m
}

// languages returns those of a private and of a public reply to the member.
func (m member) languages() [2]text.Language {
	r := m.typing("/help")
	m.w.app.Router.Serve(m.w.t.Context(), &r, func(commands.Reply) (domain.MessageID, error) { return 0, nil })
	return [2]text.Language{r.Language(true), r.Language(false)}
}

func TestChoicesOfLanguageComeBeforeDiscordsLocales(t *testing.T) {
	w := newWorld(t)
	for i, c := range []struct {
		setting, setup, locale, serverLocale string
		private, public, word                text.Language
	}{
		{"server", "discord", "", "", "en", "en", "en"},
		{"server", "discord", "es-419", "en-GB", "es", "en", "en"},
		{"server", "discord", "en-GB", "es-419", "en", "es", "es"},
		{"server", "discord", "ja", "es-419", "es", "es", "es"},
		{"server", "discord", "zh-TW", "ja", "en", "en", "en"},
		{"server", "en", "es-419", "es-419", "en", "en", "en"},
		{"server", "es", "en-US", "en-US", "es", "es", "es"},
		{"es", "en", "en-US", "en-US", "es", "en", "es"},
		{"en", "discord", "es-419", "es-419", "en", "es", "en"},
	} {
		m := w.member("manager").on(i+1).withLocales(c.locale, c.serverLocale)
		m.types("/settings language:" + c.setting)
		m.types("/setup language:" + c.setup)
		if got := m.languages(); got != [2]text.Language{c.private, c.public} {
			t.Errorf("%+v: the replies are in %v", c, got)
		}
		if state := string(w.gameOf(m.types("/wordle mode:practice")).State); !strings.Contains(state, `"`+string(c.word)+`"`) {
			t.Errorf("%+v: the game is %s", c, state)
		}
	}
}

func TestADirectMessageFollowsTheClientButItsWordDoesNot(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice").inDM().withLocales("es-419", "")
	state := string(w.gameOf(alice.types("/wordle mode:practice")).State)
	stored, err := w.store.FindServer(t.Context(), alice.server)
	w.check(err)
	if got := alice.languages(); got != [2]text.Language{"es", "es"} || stored.Language() != "es" || !strings.Contains(state, `"en"`) {
		t.Errorf("replies are in %v, edits in %s, and the game is %s", got, stored.Language(), state)
	}
}

func TestCardsFollowTheServersLocaleUnlessAManagerChooses(t *testing.T) {
	w := newWorld(t)
	manager := w.member("manager").withLocales("en-US", "es-419")
	wantCard := func(english bool) {
		t.Helper()
		w.restart()
		w.pass(time.Minute)
		if card := w.cards[0].Embed.Description; strings.Contains(card, "Today's word") != english {
			t.Errorf("the card says %q", card)
		}
	}
	panel := manager.types("/setup channel:games")
	wantCard(false)
	manager.picks(panel, "en")
	wantCard(true)
	manager.picks(panel, "discord")
	wantCard(false)
	manager.withLocales("en-US", "ja").types("/help")
	wantCard(true)
}

type countingStore struct {
	*storage.Store
	writes int
}

func (s *countingStore) SetDiscordLanguage(ctx context.Context, id domain.ServerID, language string) error {
	s.writes++
	return s.Store.SetDiscordLanguage(ctx, id, language)
}

func TestAServersLocaleIsWrittenOnlyWhenItsLanguageChanges(t *testing.T) {
	w := newWorld(t)
	store := &countingStore{Store: w.store}
	w.app.Router.Store = store
	for _, step := range []struct {
		locale string
		writes int
	}{{"en-US", 0}, {"ja", 0}, {"es-419", 1}, {"es-419", 1}, {"", 1}, {"en-GB", 2}} {
		w.member("alice").withLocales("ko", step.locale).types("/help")
		if store.writes != step.writes {
			t.Errorf("%d writes after %q, want %d", store.writes, step.locale, step.writes)
		}
	}
}
