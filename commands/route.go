package commands

import (
	"context"
	"slices"

	"parlor/commands/text"
)

var (
	errServersOnly = Refuse(text.New(
		"That only works in a server.",
		"Això només funciona en un servidor."))
	errManagersOnly = Refuse(text.New(
		"You need the Manage Server permission for that.",
		"Per fer això et cal el permís de gestionar el servidor (Manage Server)."))
)

// route finds the handler for a request that is well formed and allowed.
func (rt *Router) route(r *Request) (Handler, error) {
	name, action := r.Name, ""
	if r.Kind == Click || r.Kind == Submit {
		name, action, r.Args = parseID(r.Name)
	}
	at := slices.IndexFunc(rt.Commands, func(c Command) bool { return c.Name == name })
	if at < 0 {
		return nil, ErrOutdated
	}
	command := &rt.Commands[at]
	switch {
	case command.ForManagers && r.Server.IsDirectMessage():
		return nil, errServersOnly
	case command.ForManagers && !r.Manager:
		return nil, errManagersOnly
	case r.Kind == Slash:
		return command.Run, checkOptions(r, command.Options)
	case r.Kind == Suggest && command.Suggest != nil:
		return func(context.Context, *Request) (Reply, error) {
			return Reply{Mode: Offer, Suggestions: command.Suggest(r)}, nil
		}, nil
	case command.Actions[action] != nil:
		return command.Actions[action], nil
	}
	return nil, ErrOutdated
}
