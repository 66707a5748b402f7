package duel

import (
	"parlor/commands"
	"parlor/commands/view"
)

// ChallengeAction is the action of ChallengeRows, which each game handles.
const ChallengeAction = "challenge"

// ChallengeRows returns the controls that post a challenge, to anyone or to a member.
// The arguments are the game's options. A direct message has nobody to challenge.
func ChallengeRows(v view.View, kind string, args ...string) []commands.Row {
	if v.Server.ID.IsDirectMessage() {
		return nil
	}
	// No two controls of a message may have the same id.
	id := commands.ID(kind, ChallengeAction, args...)
	return []commands.Row{
		{commands.Button(v.Say(challengeAnyoneLabel), id)},
		commands.MemberMenu(v.Say(challengeMemberLabel), id+":member"),
	}
}

// Challenged returns whom a control of ChallengeRows challenges: domain.Nobody for anyone.
// It refuses what Opponent does.
func Challenged(r *commands.Request) (commands.Member, error) {
	switch {
	case r.Picked.Member.ID.IsMember():
		return checkOpponent(r, r.Picked.Member)
	case r.Input != "":
		return commands.Member{}, commands.ErrOutdated
	}
	return commands.Member{}, mayPlayMembers(r)
}
