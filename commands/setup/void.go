package setup

import (
	"context"
	"errors"
	"strconv"

	"parlor/commands"
	"parlor/engines/domain"
)

func askVoid(_ context.Context, r *commands.Request) error {
	id, err := strconv.ParseInt(r.Input, 10, 64)
	if err != nil || !domain.UserID(id).IsMember() {
		return commands.ErrOutdated
	}
	language := r.OwnLanguage()
	return r.Reply(commands.Confirm(r, voidQuestion.In(language, commands.Mention(domain.UserID(id))), voidConfirm.In(language),
		commands.ID(name, voidAction, commands.Number(id)), commands.ID(name, showAction)))
}

func (c command) void(ctx context.Context, r *commands.Request) error {
	id, err := r.Args.Number(0)
	member := domain.UserID(id)
	if err != nil || !member.IsMember() {
		return commands.ErrOutdated
	}
	unfinished, err := c.store.VoidPlayer(ctx, r.Server.ID, member)
	if err != nil {
		return err
	}
	return r.Reply(commands.Deleted(r, voided.In(r.OwnLanguage(), commands.Mention(member)), unfinished))
}

// askReset names the league in its button, so that one confirmation resets once.
func askReset(_ context.Context, r *commands.Request) error {
	language := r.OwnLanguage()
	return r.Reply(commands.Confirm(r, resetQuestion.In(language), resetConfirm.In(language),
		commands.ID(name, resetAction, commands.Number(r.Server.League)), commands.ID(name, showAction)))
}

func (c command) reset(ctx context.Context, r *commands.Request) error {
	league, err := r.Args.Number(0)
	if err == nil {
		err = c.store.ResetLeague(ctx, r.Server.ID, domain.LeagueID(league), r.ID)
	}
	if errors.Is(err, domain.ErrConflict) {
		err = commands.ErrOutdated
	}
	if err != nil {
		return err
	}
	return r.Reply(commands.Deleted(r, wasReset.In(r.OwnLanguage()), false))
}
