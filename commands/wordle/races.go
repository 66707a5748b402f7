package wordle

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/sweep"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

const (
	setAction       = "set"
	rivalAction     = "rival"
	challengeAction = "challenge"
)

var (
	setTitle       = text.New("wordle.set_title", "A word for the channel")
	setText        = text.New("wordle.set_text", "Nobody sees your word until they have played it. Language: **{language}**")
	hintLabel      = text.New("wordle.modal_hint_label", "A short hint (optional)")
	rivalLabel     = text.New("wordle.rival_label", "Post a race against a member…")
	challengeLabel = text.New("wordle.challenge_label", "Challenge friends")

	errHintTells    = commands.Refuse(text.New("wordle.hint_tells", "That hint gives the word away."))
	errHintBlocked  = commands.Refuse(text.New("wordle.hint_blocked", "That hint has a word that is blocked in this server."))
	errOpponentMode = commands.Refuse(text.New("wordle.opponent_mode", "`opponent` starts a race, so it goes with `mode:race` and no `guess`."))
	errNoRace       = commands.Refuse(text.New("wordle.no_race", "You have no such game under way. Press **Play** on its card first."))
	errPlayedRace   = commands.Refuse(text.New("wordle.played_race", "You have already played this card."))
	errChallenged   = commands.Refuse(text.New("wordle.challenged", "You have already challenged your friends with this word."))
)

// addRaces adds the ways in which several members play one word.
func (c *command) addRaces(env table.Env, g *games.Game) {
	c.races = race.New(env, c.store, raceBoards{c})
	g.MoreTables, g.MoreControls = []sweep.Table{c.races}, []commands.Command{c.races.Controls()}
	g.Cards[race.Kind], g.MoreStats = c.races.DrawCard, c.races.Rivals
	g.Actions[setAction], g.Actions[challengeAction] = c.setWord, c.challengeFriends
	g.Actions[rivalAction] = func(ctx context.Context, r *commands.Request) error {
		return c.startRace(ctx, r, options{mode: racing}, duel.Challenged)
	}
}

// openCard posts a card or, given a guess, plays it in the player's game on one.
func (c *command) openCard(ctx context.Context, r *commands.Request, o options) error {
	switch {
	case o.guess != nil:
		own, err := c.ownGames(ctx, r)
		if err != nil {
			return err
		}
		return c.resumeOr(ctx, r, o, own, func(g game) bool { return g.State.Mode == o.mode }, func() error { return errNoRace })
	case o.mode == racing:
		return c.startRace(ctx, r, o, duel.Opponent)
	}
	if err := race.MayStart(r); err != nil {
		return err
	}
	v, language := view.For(r, true), o.languageFor(r)
	return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		// A new id each time, or a client would show the last word again.
		ID:    commands.ID(name, setAction, string(language), commands.Number(r.ID)),
		Title: v.Say(setTitle), Text: v.Say(setText, text.LanguageTitle(language)),
		Label: v.Say(modalLabel), OptionalLabel: v.Say(hintLabel), MaxLength: commands.MaxInput,
	}})
}

func (c *command) startRace(ctx context.Context, r *commands.Request, o options, opponentOf func(*commands.Request) (commands.Member, error)) error {
	opponent, err := opponentOf(r)
	if err != nil {
		return err
	}
	return c.races.StartRandom(ctx, r, o.languageFor(r), opponent)
}

// setWord posts the modal's word. It never looks at the daily, so its answer cannot depend on that.
func (c *command) setWord(ctx context.Context, r *commands.Request) error {
	language := words.Find(words.Code(r.Args.Text(0)))
	if language == nil {
		return commands.ErrOutdated
	}
	list := todaysList(r.Scope, language.Code)
	word, err := language.Parse(r.Input)
	switch {
	case err != nil:
		return refuse(err, word, language.Code)
	case list.Blocks(word):
		return errBlocked
	case !list.Accepts(word):
		return refuse(wordle.ErrUnknownWord, word, language.Code)
	}
	hint := text.FirstVisible(strings.TrimSpace(r.OptionalInput))
	for part := range strings.FieldsFuncSeq(hint, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
		switch told, err := language.Parse(part); {
		case err != nil:
		case told == word:
			return errHintTells
		case list.Blocks(told):
			return errHintBlocked
		}
	}
	return c.races.StartSet(ctx, r, race.State{Form: race.Custom, Language: language.Code, Answer: word, Hint: hint, Allowed: list.Allowed})
}

// challengeFriends posts a finished practice game's word. That game then hides its letters as the card's do.
func (c *command) challengeFriends(ctx context.Context, r *commands.Request) error {
	g, err := c.finished(ctx, r)
	switch {
	case err != nil:
		return err
	case g.State.Mode != practice || g.Seats[0].Player != r.Member.ID:
		return table.ErrNotPlaying
	case todaysList(r.Scope, g.State.Language).Blocks(g.State.Answer):
		return errBlocked
	}
	if err := race.MayStart(r); err != nil {
		return err
	}
	if g.State.Race != 0 {
		if _, err := c.races.Load(ctx, r.ServerID, g.State.Race); !errors.Is(err, table.ErrGone) {
			return cmp.Or(err, errChallenged)
		}
	}
	err = c.table.Update(ctx, r.Scope, g.ID, func(latest game) (game, error) {
		if latest.State.Race != g.State.Race {
			return latest, errChallenged
		}
		latest.State.Race = domain.GameID(r.ID)
		return latest, nil
	})
	if err != nil {
		return err
	}
	s := race.State{Form: race.Friends, Language: g.State.Language, Answer: g.State.Answer, Source: g.ID}
	if g.State.Won() {
		s.ToBeat = len(g.State.Guesses)
	}
	return c.races.StartSet(ctx, r, s)
}
