package race

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/wordle/words"
)

// StartRandom posts a race for a random word: for anyone, or against the opponent if that is a member.
func (races *Races) StartRandom(ctx context.Context, r *commands.Request, language words.Code, opponent commands.Member) error {
	if err := MayStart(r); err != nil {
		return err
	}
	s := State{Form: Open, Language: language}
	switch {
	case opponent.ID == domain.Computer:
		return errNotTheBot
	case opponent.ID.IsMember():
		s.Form = Versus
		if err := duel.MayChallenge(ctx, races.store, opponent.ID); err != nil {
			return err
		}
	}
	answer, err := races.boards.RandomWord(ctx, r.Scope, language)
	if err != nil {
		return err
	}
	s.Answer = answer
	return races.start(ctx, r, s, opponent)
}

// StartSet posts a word that the asker knows.
func (races *Races) StartSet(ctx context.Context, r *commands.Request, s State) error {
	if err := MayStart(r); err != nil {
		return err
	}
	return races.start(ctx, r, s, commands.Member{})
}

// MayStart refuses a race where nobody would see its card.
func MayStart(r *commands.Request) error {
	switch {
	case r.ServerID.IsDirectMessage():
		return errAlone
	case r.Muted:
		return errMuted
	}
	return nil
}

func (races *Races) start(ctx context.Context, r *commands.Request, s State, opponent commands.Member) error {
	g, pinged, err := races.Create(ctx, r, func(r *commands.Request, g Race) (table.Step[State], error) {
		g, _ = g.Seated(r.Member)
		key := domain.ActiveKey{Name: fmt.Sprint("race ", g.ID), Player: r.Member.ID}
		if s.Form == Versus {
			g, _ = g.Seated(opponent)
			key.Name = fmt.Sprint("race ", g.Channel, " ", min(r.Member.ID, opponent.ID), " ", max(r.Member.ID, opponent.ID))
		}
		// Any other form is deleted with its starter's data, and their hint with it.
		g.Shared = s.Form == Open
		g.State, g.Deadline = s, r.Now.Add(lifetimes[s.Form])
		g.State.Made, g.State.Dealt = r.Now.UnixMilli(), r.Today()
		return table.Step[State]{Game: g, Effects: table.Effects{ActiveKeys: []domain.ActiveKey{key}, Challenge: ChallengeOf(g)}}, nil
	})
	if _, clash := errors.AsType[domain.ActiveKeyError](err); clash {
		return errAlreadyRacing
	} else if err != nil {
		return err
	}
	return races.post(ctx, r, g, pinged)
}

// post answers with a new race's card, and has that message kept up to date.
func (races *Races) post(ctx context.Context, r *commands.Request, g Race, pinged []domain.UserID) error {
	v := view.For(r, false)
	m := newBoard(g, nil, r.Scope).Draw(v)
	update := domain.CardUpdate{
		CardID: CardID(g.Server, g.ID), Post: true, Channel: g.Channel, Digest: card.Digest(m), Expires: g.Deadline.Add(CardKept),
	}
	if pinged != nil {
		m.Ping, m.Content = pinged, commands.Mention(pinged[0])
	}
	var replyErr error
	update.Message, replyErr = r.ReplyWithID(commands.Reply{Mode: commands.Public, Message: m, NeedsID: true})
	// With no message, the keeper posts the card. The reply may have used up the request's time.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commands.AnswerLimit)
	defer cancel()
	return cmp.Or(races.store.UpdateCard(ctx, update), replyErr)
}

// ChallengeOf returns the challenge that a race makes, or nil if it is not between two.
func ChallengeOf(g Race) *domain.Challenge {
	if g.State.Form != Versus {
		return nil
	}
	return &domain.Challenge{Server: g.Server, From: g.Seats[0].Player, To: g.Seats[1].Player, Made: time.UnixMilli(g.State.Made)}
}
