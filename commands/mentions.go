package commands

// SetCommandIDs gives the router the ids that Discord has for its commands, by name. It may be
// called while requests are served, and the caller no longer writes to the map.
func (rt *Router) SetCommandIDs(ids map[string]string) { rt.commandIDs.Store(&ids) }

// Mention returns the markup that makes a command tappable, or its plain name while its id is unknown.
func (rt *Router) Mention(command string) string {
	if ids := rt.commandIDs.Load(); ids != nil && (*ids)[command] != "" {
		return "</" + command + ":" + (*ids)[command] + ">"
	}
	return "/" + command
}
