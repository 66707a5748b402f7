package setup

import (
	"context"

	"parlor/commands"
	"parlor/engines/domain"
)

// pick answers a menu as if its pick had been given to an option of the command.
func (c command) pick(option *commands.OptionSpec) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		if !commands.Accepts(option, r.Input) {
			return commands.ErrOutdated
		}
		r.Options = map[string]commands.Option{option.Name: {Text: r.Input}}
		return c.run(ctx, r)
	}
}

func (c command) pickChannel(ctx context.Context, r *commands.Request) error {
	if r.Picked.Channel.ID <= 0 {
		return commands.ErrOutdated
	}
	return c.change(ctx, r, domain.ServerChange{PostChannel: &r.Picked.Channel.ID})
}

func (c command) turnPostOff(ctx context.Context, r *commands.Request) error {
	return c.change(ctx, r, domain.ServerChange{PostChannel: new(domain.ChannelID(0))})
}

// pickRole also answers the button that picks no role.
func (c command) pickRole(ctx context.Context, r *commands.Request) error {
	return c.change(ctx, r, domain.ServerChange{PostRole: &r.Picked.Role.ID})
}

// switchTodayCard takes the new value from the button, so that a stale panel does what it says.
func (c command) switchTodayCard(ctx context.Context, r *commands.Request) error {
	return c.change(ctx, r, domain.ServerChange{TodayCard: new(r.Args.Text(0) == "true")})
}
