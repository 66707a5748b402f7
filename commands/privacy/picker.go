package privacy

import "parlor/commands/text"

// What Discord's command picker shows.
var aboutCommand = text.New("picker.privacy", "See, export or delete what is stored about you")
