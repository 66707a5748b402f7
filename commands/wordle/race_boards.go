package wordle

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/commands/wordle/race"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// raceBoards implements race.Boards.
type raceBoards struct{ c *command }

func (raceBoards) Kind() string { return name }

func (b raceBoards) Painter(v view.View) paint.Painter { return b.c.painter(v, state{}) }

func (b raceBoards) RandomWord(ctx context.Context, scope commands.Scope, language words.Code) (wordle.Word, error) {
	return b.c.randomWord(ctx, scope, language)
}

func (b raceBoards) Open(ctx context.Context, r *commands.Request, in race.Race) error {
	attempt := domain.UsageKey{Name: race.Attempt(in.ID, r.Member.ID), Expires: in.Deadline.Add(time.Hour)}
	deal := func(r *commands.Request, g game) (step, error) {
		g.Deadline, g.State = in.Deadline, state{Mode: racing, Language: in.State.Language, Race: in.ID}
		g.State.Answer, g.State.Hard = in.State.Answer, playsHard(r.Settings)
		g.State.Dealt, g.State.Allowed = in.State.Dealt, in.State.Allowed
		next := step{Game: g}
		next.ActiveKeys, next.Once = []domain.ActiveKey{{Name: attempt.Name, Player: r.Member.ID}}, []domain.UsageKey{attempt}
		switch {
		case in.State.Form.HasSetter():
			next.Game.State.Mode = custom
		case in.State.Form == race.Versus:
			next.Game.State.Versus = true
			if in.Seats[1].Player == r.Member.ID {
				next.Accepted = race.ChallengeOf(in)
			}
		}
		return next, nil
	}
	err := b.c.table.FindOrStart(ctx, r, attempt.Name, deal, b.c.apply(ctx, options{}))
	if !errors.Is(err, domain.UsageKeyError{Key: attempt}) {
		return err
	}
	return b.showPlayed(ctx, r, in)
}

// showPlayed brings back a member's finished board, unless it has been deleted.
func (b raceBoards) showPlayed(ctx context.Context, r *commands.Request, in race.Race) error {
	id, err := b.c.store.FindCardGame(ctx, race.CardID(in.Server, in.ID), name, r.Member.ID)
	if errors.Is(err, domain.ErrNotFound) {
		return errPlayedRace
	} else if err != nil {
		return err
	}
	g, err := b.c.table.Load(ctx, r.ServerID, id)
	if err != nil {
		return err
	}
	m, err := b.c.table.Draw(ctx, view.For(r, true), g)
	if err != nil {
		return err
	}
	return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: m})
}

func (b raceBoards) End(ctx context.Context, scope commands.Scope, id domain.GameID, ending domain.Ending) error {
	// The table itself expires a game that is due.
	return b.c.table.Update(ctx, scope, id, func(g game) (game, error) {
		g.Ending = cmp.Or(g.Ending, ending)
		return g, nil
	})
}

// raceCard is the card update of a player's game in a race, whose every guess shows there.
func raceCard(g game) *domain.CardUpdate {
	return &domain.CardUpdate{
		CardID: race.CardID(g.Server, g.State.Race), Expires: g.Deadline.Add(race.CardKept),
		// A race between two closes as soon as both have finished.
		MakeDue: g.State.Versus && g.Over(),
	}
}
