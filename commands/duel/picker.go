package duel

import "parlor/commands/text"

// What Discord's command picker shows.
var aboutChallengesSetting = text.New("picker.settings_challenges", "Whether members may challenge you")
