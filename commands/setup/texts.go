package setup

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title       = text.New("setup.title", "Server settings")
	summary     = text.New("setup.summary", "Language: **{language}**\nTime zone: **{zone}** (next word {when})")
	postOn      = text.New("setup.post_on", "Daily post: in {channel} at **{hour}:00**")
	postOff     = text.New("setup.post_off", "Daily post: **off**. Pick a channel to turn it on.")
	lacks       = text.New("setup.lacks", "⚠️ In {channel} I lack: **{permissions}**.")
	notMember   = text.New("setup.not_member", "⚠️ I am not a member of this server, so I cannot post here. [Add me]({link})")
	postRefused = text.New("setup.post_refused",
		"⚠️ Discord refused the last post. Check that {channel} exists and that I have there: **{permissions}**.")

	todayOn     = text.New("setup.today_on", "Today card: **on**")
	todayOff    = text.New("setup.today_off", "Today card: **off**")
	todayHint   = text.New("setup.today_hint", "It shows the channel who has solved today's word.")
	pingsNobody = text.New("setup.pings_nobody", "It pings: **nobody**")
	pingsRole   = text.New("setup.pings_role", "It pings: {role}")
	mayNotPing  = text.New("setup.may_not_ping",
		"⚠️ To ping {role} I need **Mention Everyone** in the channel of the post, or a role that anyone may mention.")

	channelLabel   = text.New("setup.channel_label", "Channel of the daily post")
	hourLabel      = text.New("setup.hour_label", "Hour of the daily post")
	roleLabel      = text.New("setup.role_label", "Role to ping")
	languageLabel  = text.New("setup.language_label", "Language")
	showTodayLabel = text.New("setup.show_today_label", "Show Today card")
	hideTodayLabel = text.New("setup.hide_today_label", "Hide Today card")
	noRoleLabel    = text.New("setup.no_role_label", "Ping nobody")
	backLabel      = text.New("setup.back_label", "Back")

	zoneTitle = text.New("setup.zone_title", "Time zone")
	zoneHint  = text.New("setup.zone_hint",
		"The word changes at midnight in this zone. Pick one, or search for your city or country.")
	zoneMatches  = text.New("setup.zone_matches", "Which of these do you mean?")
	searchLabel  = text.New("setup.search_label", "Search")
	zoneQuestion = text.New("setup.zone_question", "A city, a country or an offset")

	resultsTitle = text.New("setup.results_title", "Void or reset")
	resultsHint  = text.New("setup.results_hint",
		"Void one player's results, or reset everyone's. You will be asked to confirm.")
	voidByNameLabel = text.New("setup.void_by_name_label", "Void any player, even one who left…")
	findNameLabel   = text.New("setup.find_name_label", "Find a player")
	nameQuestion    = text.New("setup.name_question", "Part of their name")
	errNoSuchPlayer = commands.Refuse(text.New("setup.no_such_player", "No player with results here has that in their name."))

	welcomeTitle = text.New("setup.welcome_title", "Welcome to Parlor")
	welcome      = text.New("setup.welcome",
		"One word a day, the same for the whole server. Press **Play** to try today's, or see /help for more games.")
	welcomeHint = text.New("setup.welcome_hint",
		"Anyone with Manage Server can set up a daily post, the time zone and the language.")
	setUpLabel = text.New("setup.set_up_label", "Set up")
	invitation = text.New("setup.invitation", "Today's word is ready. Each day's results will be posted here.")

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
		"I don't know that time zone. Try a large city near you, your country, or an offset such as `UTC+1`."))
)
