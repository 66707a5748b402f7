package duel

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

var (
	errSelf     = commands.Refuse(text.New("duel.self", "You can't challenge yourself. Pick another member, or me."))
	errOtherBot = commands.Refuse(text.New("duel.other_bot", "Other bots don't play. Pick a member, or me."))
	errAlone    = commands.Refuse(text.New("duel.alone",
		"Nobody else can see this chat. Challenge them in a server, or play against me."))
	errMuted = commands.Refuse(text.New("duel.muted",
		"You can't send messages in this channel, so here you can only play against me."))
	errOtherOpponent = commands.Refuse(text.New("duel.other_opponent",
		"Your game here is against someone else, so nothing was played. Leave the opponent out to move in it."))
	errRefusesChallenges = commands.Refuse(text.New("duel.refuses_challenges", "That member has turned challenges off."))
	errOwnChallenge      = commands.Refuse(text.New("duel.own_challenge", "This is your own challenge: someone else has to accept it."))
	errNotChallenged     = commands.Refuse(text.New("duel.not_challenged", "That isn't yours to answer."))
	errChallengerOnly    = commands.Refuse(text.New("duel.challenger_only", "Only the challenger can switch to the bot. You can accept instead."))
	errNotAccepted       = commands.Refuse(text.New("duel.not_accepted", "The challenge has to be accepted before anyone moves."))
	errAlreadyPlaying    = commands.Refuse(text.New("duel.already_playing",
		"You already have a game or challenge like this in this channel. Finish or cancel it first."))
	errRivalBusy      = commands.Refuse(text.New("duel.rival_busy", "Your opponent has started another game in this channel."))
	errRivalGone      = commands.Refuse(text.New("duel.rival_gone", "Your opponent has deleted their data. Send a new challenge instead."))
	errRematchOffered = commands.Refuse(text.New("duel.rematch_offered",
		"You have asked already. The rematch starts when your opponent presses it too."))
	errRematchBegun = commands.Refuse(text.New("duel.rematch_begun", "That rematch has already started."))
)

var (
	acceptLabel          = text.New("duel.accept_label", "Accept")
	declineLabel         = text.New("duel.decline_label", "Decline")
	cancelLabel          = text.New("duel.cancel_label", "Cancel")
	postRematchLabel     = text.New("duel.post_rematch_label", "Post a rematch")
	challengeAnyoneLabel = text.New("duel.challenge_anyone_label", "Post a challenge to anyone")
	challengeMemberLabel = text.New("duel.challenge_member_label", "Post a challenge to a member…")
	rematchLabel         = text.New("duel.rematch_label", "Rematch")

	challenges       = text.New("duel.challenges", "{opponent}, **{challenger}** challenges you!")
	challengesAnyone = text.New("duel.challenges_anyone", "**{challenger}** is looking for an opponent.")
	lapses           = text.New("duel.lapses", "The challenge lapses {when}.")
	declined         = text.New("duel.declined", "**{opponent}** declined the challenge from **{challenger}**.")
	withdrawn        = text.New("duel.withdrawn", "**{challenger}** cancelled the challenge.")
	lapsed           = text.New("duel.lapsed", "The challenge from **{challenger}** has lapsed.")

	clock    = text.New("duel.clock", "Time runs out {when}.")
	wins     = text.New("duel.wins", "🏆 **{name}** wins!")
	draw     = text.New("duel.draw", "🤝 It's a draw.")
	noResult = text.New("duel.no_result", "⌛ The game lapsed with no result.")
	quitting = map[domain.Ending]text.Text{
		domain.GivenUp:  text.New("duel.quitting_given_up", "🏳️ **{name}** gave up."),
		domain.TimedOut: text.New("duel.quitting_timed_out", "⌛ **{name}** ran out of time."),
	}
	soFar = text.New("duel.so_far", "So far: {first} **{won}–{lost}** {second}")
	ties  = text.NewPlural("duel.ties",
		"{count} tied",
		"{count} tied")
	unranked     = text.New("duel.unranked", "Not ranked: only a pair's first {most} games count each day.")
	wantsRematch = text.New("duel.wants_rematch", "**{name}** wants a rematch. Over to **{opponent}**.")

	versus        = text.New("duel.versus", "vs {name}")
	openChallenge = text.New("duel.open_challenge", "open challenge")

	beat     = text.New("duel.beat", "🏆 **{winner}** beat {loser}")
	drewWith = text.New("duel.drew_with", "🤝 {first} tied {second}")
)

var points = text.New("duel.points",
	"A point for each win against a member. A pair's first 3 games count each day.")

var (
	rankingKey   = text.New("duel.ranking_key", "Points · won–lost–drawn")
	winStreak    = text.New("duel.win_streak", "🔥 Win streak: **{current}** · best {best}")
	rivalColumns = text.New("duel.rival_columns", "Won–lost–drawn against")

	challengesAllowed = text.New("duel.challenges_allowed", "Challenges: **allowed**")
	challengesRefused = text.New("duel.challenges_refused", "Challenges: **refused**")
	allowLabel        = text.New("duel.allow_label", "Allow challenges")
	refuseLabel       = text.New("duel.refuse_label", "Refuse challenges")
)
