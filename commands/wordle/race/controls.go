package race

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/roster"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/domain"
)

const (
	playAction     = "play"
	guessesAction  = "guesses"
	everyoneAction = "everyone"
	askEndAction   = "ask"
	endAction      = "end"
	keepAction     = "keep"
	rematchAction  = "rematch"

	// boardsPerPage keeps a page of guesses under the hundred emojis that clients show.
	boardsPerPage = 3
)

// Controls returns what answers a card's buttons. It is no slash command.
func (races *Races) Controls() commands.Command {
	actions := map[string]commands.Handler{}
	for action, handle := range map[string]func(context.Context, *commands.Request, Race) error{
		playAction: races.play, guessesAction: races.seeGuesses, everyoneAction: races.listEveryone,
		askEndAction: races.askEnd, endAction: races.end, keepAction: keep, rematchAction: races.rematch,
	} {
		actions[action] = func(ctx context.Context, r *commands.Request) error {
			g, err := races.LoadFromControl(ctx, r)
			if err != nil {
				return err
			}
			return handle(ctx, r, g)
		}
	}
	return commands.Command{Name: Kind, Actions: actions}
}

func (races *Races) play(ctx context.Context, r *commands.Request, g Race) error {
	switch seat := g.SeatOf(r.Member.ID); {
	case !isOpen(g, r.Now):
		// The card has fallen behind, so this shows what it should.
		m, err := races.Draw(ctx, view.For(r, true), g)
		if err != nil {
			return err
		}
		return r.Reply(commands.Privately(r, m))
	case g.State.Form.HasSetter() && seat == 0:
		return errOwnWord
	case g.State.Form == Versus && seat < 0:
		return errNotYourRace
	}
	return races.boards.Open(ctx, r, g)
}

func pageID(g domain.Header, action string) func(int) string {
	return func(page int) string { return view.ControlID(g, action, commands.Number(page)) }
}

func (races *Races) listEveryone(ctx context.Context, r *commands.Request, g Race) error {
	page, err := r.Args.Number(1)
	if err != nil {
		return err
	}
	players, err := races.players(ctx, g)
	if err != nil {
		return err
	}
	v, b := view.For(r, true), newBoard(g, players, r.Scope)
	return r.Reply(commands.Privately(r, roster.Page(v, b.title(v), b.standings(v), page, pageID(g.Header, everyoneAction))))
}

func (races *Races) seeGuesses(ctx context.Context, r *commands.Request, g Race) error {
	page, err := r.Args.Number(1)
	if err != nil {
		return err
	}
	if spoils, err := races.Spoilers(ctx, r.ServerID, r.Member.ID, g.ID); err != nil {
		return err
	} else if spoils[g.ID] {
		return errFinishFirst
	}
	players, err := races.players(ctx, g)
	if err != nil {
		return err
	}
	players = slices.DeleteFunc(players, func(p player) bool { return len(p.game.Guesses) == 0 })
	if len(players) == 0 {
		return errNoGuesses
	}
	v := view.For(r, true)
	pages := slices.Collect(slices.Chunk(players, boardsPerPage))
	at, painter := int(min(page, int64(len(pages)-1))), races.boards.Painter(v)
	list := wordlist.On(r.Today(), r.Server, g.State.Language)
	var lines []string
	for _, p := range pages[at] {
		lines = append(lines, "", "**"+v.Name(p.Seat)+"**")
		for _, row := range list.ShownRows(p.game) {
			lines = append(lines, painter.Row(v, row))
		}
	}
	id := pageID(g.Header, guessesAction)
	return r.Reply(commands.Privately(r, commands.Card(v.Say(guessesTitle), commands.Lines(lines[1:]...), commands.Gold,
		view.Pager(v, id(max(at-1, 0)), id(at+1), at > 0, at+1 < len(pages))...)))
}

// endingBy returns how the asker would end a race, or a refusal. Its starter may take it back, and
// their opponent turn it down, only until somebody else has played. A manager may always end it.
func (races *Races) endingBy(ctx context.Context, r *commands.Request, g Race) (domain.Ending, error) {
	if !isOpen(g, r.Now) {
		return 0, errClosed
	}
	players, err := races.players(ctx, g)
	joined := slices.ContainsFunc(players, func(p player) bool { return p.Player != g.Seats[0].Player })
	switch seat := g.SeatOf(r.Member.ID); {
	case err != nil:
		return 0, err
	case !joined && seat == 0:
		return domain.Withdrawn, nil
	case !joined && seat == 1:
		return domain.Declined, nil
	case r.Manager:
		return domain.Stopped, nil
	}
	return 0, errManagersOnly
}

func (races *Races) askEnd(ctx context.Context, r *commands.Request, g Race) error {
	if _, err := races.endingBy(ctx, r, g); err != nil {
		return err
	}
	v := view.For(r, true)
	return r.Reply(commands.Confirm(r, v.Say(endQuestion), v.Say(endGameLabel), view.ControlID(g.Header, endAction), view.ControlID(g.Header, keepAction)))
}

func keep(_ context.Context, r *commands.Request, _ Race) error {
	return r.Reply(commands.Privately(r, commands.Message{Content: goesOn.In(r.OwnLanguage())}))
}

func (races *Races) end(ctx context.Context, r *commands.Request, g Race) error {
	ending, err := races.endingBy(ctx, r, g)
	if err != nil {
		return err
	}
	err = races.Update(ctx, r.Scope, g.ID, func(g Race) (Race, error) {
		if !isOpen(g, r.Now) {
			return g, errClosed
		}
		g.State.Closing = ending
		return g, nil
	})
	if err != nil {
		return err
	}
	return r.Reply(commands.Privately(r, commands.Message{Content: youEnded.In(r.OwnLanguage())}))
}

// rematch challenges the other player anew. They need not be there, so one press is enough.
func (races *Races) rematch(ctx context.Context, r *commands.Request, g Race) error {
	seat := g.SeatOf(r.Member.ID)
	switch {
	case !g.Over() || g.State.Form != Versus:
		return commands.ErrOutdated
	case seat < 0:
		return errNotYourRace
	case !g.Seats[1-seat].Player.IsMember():
		return table.ErrGone
	}
	rival := commands.Member{ID: g.Seats[1-seat].Player, Name: g.Seats[1-seat].Name}
	return races.StartRandom(ctx, r, g.State.Language, rival)
}
