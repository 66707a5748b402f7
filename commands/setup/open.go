package setup

import "parlor/commands"

// Page is the panel, as the menu links to it.
var Page = commands.Page{Command: name, ID: commands.ID(name, showAction)}
