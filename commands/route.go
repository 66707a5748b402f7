package commands

import (
	"context"

	"parlor/commands/text"
)

var (
	errServersOnly  = Refuse(text.New("general.servers_only", "That only works in a server."))
	errManagersOnly = Refuse(text.New("general.managers_only", "You need the Manage Server permission for that."))
)

// route finds the handler for a request that is well formed and allowed.
func (rt *Router) route(r *Request) (Handler, error) {
	name, action := r.Name, ""
	if r.Type == Component || r.Type == ModalSubmit {
		name, action, r.Args = parseID(r.Name)
	}
	command := rt.byName[name]
	switch {
	case command == nil:
		return nil, ErrOutdated
	case command.ForManagers && r.ServerID.IsDirectMessage():
		return nil, errServersOnly
	case command.ForManagers && !r.Manager:
		return nil, errManagersOnly
	case r.Type == SlashCommand && command.Run != nil:
		return command.Run, checkOptions(r, command.Options)
	case r.Type == Autocomplete && command.Autocomplete != nil:
		return func(context.Context, *Request) error {
			return r.Reply(Reply{Mode: ShowSuggestions, Suggestions: command.Autocomplete(r)})
		}, nil
	case command.Actions[action] != nil:
		return command.Actions[action], nil
	}
	return nil, ErrOutdated
}
