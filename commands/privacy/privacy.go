// Package privacy is /privacy: what is stored about a player, its export and its deletion.
package privacy

import (
	"context"

	"golang.org/x/sync/semaphore"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/engines/domain"
)

const (
	name = "privacy"

	showAction    = "show"
	exportAction  = "export"
	askAction     = "ask"
	confirmAction = "delete"
)

// Page is the statement, as the menu links to it.
var Page = commands.Page{Command: name, ID: commands.ID(name, showAction)}

// Store is what the command reads and deletes.
type Store interface {
	ListGamesOf(context.Context, domain.UserID) ([]domain.SeatedGame, error)
	ErasePlayer(context.Context, domain.UserID) (unfinished bool, err error)
}

type command struct {
	games games.Registry
	store Store
	// exporting lets one export run at a time, which bounds its memory and its share of the database and the line.
	exporting *semaphore.Weighted
}

// New returns the command.
func New(all games.Registry, store Store) commands.Command {
	c := command{all, store, semaphore.NewWeighted(1)}
	return commands.Command{
		Name: name, Description: aboutCommand,
		Run:     show,
		Actions: map[string]commands.Handler{showAction: show, exportAction: c.deferExport, askAction: ask, confirmAction: c.erase},
	}
}

func show(_ context.Context, r *commands.Request) error {
	language := r.OwnLanguage()
	return r.Reply(commands.Privately(r, commands.Card(title.In(language), statement.In(language), commands.Blue, commands.Row{
		commands.Button(exportLabel.In(language), commands.ID(name, exportAction)),
		commands.Button(deleteLabel.In(language), commands.ID(name, askAction)).Red(),
	})))
}

func ask(_ context.Context, r *commands.Request) error {
	language := r.OwnLanguage()
	return r.Reply(commands.Confirm(r, question.In(language), confirmLabel.In(language),
		commands.ID(name, confirmAction), commands.ID(name, showAction)))
}

func (c command) erase(ctx context.Context, r *commands.Request) error {
	unfinished, err := c.store.ErasePlayer(ctx, r.Member.ID)
	if err != nil {
		return err
	}
	return r.Reply(commands.Deleted(r, deleted.In(r.OwnLanguage()), unfinished))
}
