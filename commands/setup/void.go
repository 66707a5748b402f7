package setup

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// byName marks the controls for a player who was picked by their stored name.
const byName = "name"

// showResults offers the server's members, and the stored names, which include those who have left.
// After a search it offers only the names that match.
func (c command) showResults(ctx context.Context, r *commands.Request) error {
	v, sought := view.For(r, true), fold(r.Input)
	players, err := c.candidates(ctx, r.Server.League, sought)
	if err != nil {
		return err
	}
	var options []discordgo.SelectMenuOption
	for _, p := range players {
		if len(options) < mostChoices && strings.Contains(fold(p.Name), sought) {
			id := strconv.FormatInt(int64(p.Player), 10)
			options = append(options, discordgo.SelectMenuOption{Label: text.FirstVisible(p.Name, id), Value: id, Description: id})
		}
	}
	rows := []commands.Row{commands.MemberMenu(v.Say(voidLabel), commands.ID(name, askVoidAction))}
	if options != nil {
		rows = append(rows, commands.Menu(v.Say(voidByNameLabel), commands.ID(name, askVoidAction, byName), options))
	} else if sought != "" {
		return errNoSuchPlayer
	}
	last := commands.Row{backButton(v)}
	if len(players) > mostChoices || sought != "" {
		last = append(last, commands.Button(v.Say(findNameLabel), commands.ID(name, askNameAction)))
	}
	last = append(last, commands.Button(v.Say(resetLabel), commands.ID(name, askResetAction)).Red())
	return r.Reply(commands.Privately(r, commands.Card(v.Say(resultsTitle), v.Say(resultsHint), commands.Grey, append(rows, last)...)))
}

func (c command) candidates(ctx context.Context, league domain.LeagueID, sought string) ([]domain.Seat, error) {
	if sought == "" {
		// One more than fits tells whether a search is needed.
		return c.store.ListPlayers(ctx, league, mostChoices+1)
	}
	return c.store.ListPlayersLike(ctx, league, sought)
}

func askName(_ context.Context, r *commands.Request) error {
	language := r.OwnLanguage()
	return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		ID: commands.ID(name, resultsAction), Title: findNameLabel.In(language), Label: nameQuestion.In(language), MaxLength: commands.MaxInput,
	}})
}

// who names a player as they were picked, since a mention of someone who has left shows no name.
func (c command) who(ctx context.Context, r *commands.Request, member domain.UserID) (string, error) {
	if !slices.Contains(r.Args, byName) {
		return commands.Mention(member), nil
	}
	stored, err := c.store.FindMemberName(ctx, r.Server.League, member)
	if stored != "" {
		return "**" + text.Literal(stored) + "**", nil
	}
	return commands.Mention(member), err
}

func (c command) askVoid(ctx context.Context, r *commands.Request) error {
	id, err := strconv.ParseInt(r.Input, 10, 64)
	if err != nil || !domain.UserID(id).IsMember() {
		return commands.ErrOutdated
	}
	who, err := c.who(ctx, r, domain.UserID(id))
	if err != nil {
		return err
	}
	language, args := r.OwnLanguage(), []string{commands.Number(id)}
	if r.Args.Text(0) == byName {
		args = append(args, byName)
	}
	return r.Reply(commands.Confirm(r, voidQuestion.In(language, who), voidConfirm.In(language),
		commands.ID(name, voidAction, args...), commands.ID(name, showAction)))
}

func (c command) void(ctx context.Context, r *commands.Request) error {
	id, err := r.Args.Number(0)
	member := domain.UserID(id)
	if err != nil || !member.IsMember() {
		return commands.ErrOutdated
	}
	who, err := c.who(ctx, r, member)
	if err != nil {
		return err
	}
	unfinished, err := c.store.VoidPlayer(ctx, r.Server.ID, member)
	if err != nil {
		return err
	}
	return r.Reply(commands.Deleted(r, voided.In(r.OwnLanguage(), who), unfinished))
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
