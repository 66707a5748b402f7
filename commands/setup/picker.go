package setup

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutCommand  = text.New("picker.setup", "Set the server's daily post, time zone and language")
	aboutChannel  = text.New("picker.setup_channel", "Where to make the daily post")
	aboutTimezone = text.New("picker.setup_timezone", "The time zone that days follow: a city, a country or UTC+1 (UTC)")
	aboutLanguage = text.New("picker.setup_language", "The language of public messages")
	aboutHour     = text.New("picker.setup_hour", "The hour of the daily post (9)")
	aboutRole     = text.New("picker.setup_role", "A role for the daily post to ping (none)")
	aboutToday    = text.New("picker.setup_today", "Whether to post the Today card, which shows who has solved the daily (true)")
	aboutAllow    = text.New("picker.setup_allow", "A word to accept as a guess in this server")
	aboutBlock    = text.New("picker.setup_block", "A word not to deal, accept or show in this server, from tomorrow")
)
