package duel

import (
	"context"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const challengesName = "challenges"

var challengesSetting = games.Setting{
	Option: commands.BoolOption(challengesName, aboutChallengesSetting),
	Show: func(v view.View) games.Shown {
		if refusesChallenges(v.Settings) {
			return games.Shown{Line: v.Say(challengesRefused), Buttons: []games.Alternative{{Label: v.Say(allowLabel), Value: "true"}}}
		}
		return games.Shown{Line: v.Say(challengesAllowed), Buttons: []games.Alternative{{Label: v.Say(refuseLabel), Value: "false"}}}
	},
}

func refusesChallenges(settings domain.Settings) bool { return settings[challengesName] == "false" }

// MayChallenge refuses a challenge to a member who has turned them off.
func MayChallenge(ctx context.Context, store Store, opponent domain.UserID) error {
	settings, err := store.FindSettings(ctx, opponent)
	if refusesChallenges(settings) {
		return errRefusesChallenges
	}
	return err
}
