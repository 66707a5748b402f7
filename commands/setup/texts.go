package setup

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title       = text.New("setup.title", "Server settings")
	summary     = text.New("setup.summary", "Language: **{language}**\nTime zone: **{zone}** (next word {when})")
	postOn      = text.New("setup.post_on", "Daily post: in {channel} at **{hour}:00**")
	postOff     = text.New("setup.post_off", "Daily post: **off**. `/setup channel:…` turns it on, for {hour}:00.")
	lacks       = text.New("setup.lacks", "⚠️ In {channel} I lack: **{permissions}**.")
	postRefused = text.New("setup.post_refused",
		"⚠️ Discord refused the last post. Check that {channel} exists and that I have there: **{permissions}**.")

	offLabel   = text.New("setup.off_label", "Turn the daily post off")
	resetLabel = text.New("setup.reset_label", "Reset all results")
	voidLabel  = text.New("setup.void_label", "Void a member's results…")

	voidQuestion = text.New("setup.void_question",
		"Void every result of {member} in this server? Their opponents keep theirs. This can't be undone.")
	voidConfirm   = text.New("setup.void_confirm", "Void results")
	voided        = text.New("setup.voided", "The results of {member} are void.")
	resetQuestion = text.New("setup.reset_question",
		"Delete this server's whole history, rankings and streaks? This can't be undone.")
	resetConfirm = text.New("setup.reset_confirm", "Reset everything")
	wasReset     = text.New("setup.was_reset", "The server's results are reset.")

	ambiguousZone  = text.New("setup.ambiguous_zone", "Several time zones have that name: {zones}.")
	errUnknownZone = commands.Refuse(text.New("setup.unknown_zone",
		"I don't know that time zone. Type a large city near you and pick a suggestion, such as `Europe/Madrid`."))
)
