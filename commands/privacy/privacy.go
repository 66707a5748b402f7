// Package privacy is /privacy: what is stored about a player, its export and its deletion.
package privacy

import (
	"context"

	"golang.org/x/sync/semaphore"

	"parlor/commands"
	"parlor/storage"
)

const (
	name = "privacy"

	showAction    = "show"
	exportAction  = "export"
	askAction     = "ask"
	confirmAction = "delete"
)

type command struct {
	store *storage.Store
	// exporting lets one export run at a time, which bounds its memory and its share of the database.
	exporting *semaphore.Weighted
}

// New returns the command.
func New(store *storage.Store) commands.Command {
	c := command{store, semaphore.NewWeighted(1)}
	return commands.Command{
		Name: name, Description: "See, export or delete what is stored about you",
		Run:     show,
		Actions: map[string]commands.Handler{showAction: show, exportAction: c.export, askAction: ask, confirmAction: c.erase},
	}
}

func show(_ context.Context, r *commands.Request) (commands.Reply, error) {
	language := r.OwnLanguage()
	return commands.Privately(r, commands.Card(title.In(language), statement.In(language), commands.Blue, commands.Row{
		commands.Button(exportLabel.In(language), commands.ID(name, exportAction)),
		commands.Button(deleteLabel.In(language), commands.ID(name, askAction)).Red(),
	})), nil
}

func ask(_ context.Context, r *commands.Request) (commands.Reply, error) {
	language := r.OwnLanguage()
	return commands.Confirm(r, question.In(language), confirmLabel.In(language),
		commands.ID(name, confirmAction), commands.ID(name, showAction)), nil
}

func (c command) erase(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	unfinished, err := c.store.ErasePlayer(ctx, r.Member.ID)
	return commands.Deleted(r, deleted.In(r.OwnLanguage()), unfinished), err
}
