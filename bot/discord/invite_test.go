package discord

import (
	"context"
	"testing"

	dt "parlor/bot/discordtest"
	"parlor/commands"
)

const commandsOnly = `{"oauth2_install_params":{"permissions":"0","scopes":["applications.commands"]}}`

func TestTheDefaultAddAppLinkIsChangedOnce(t *testing.T) {
	t.Parallel()
	const withBot = `{"oauth2_install_params":{"permissions":"274877926400","scopes":["applications.commands","bot"]}}`
	d := newDiscord(t, dt.Options{})
	d.SetPortal(t, `{"integration_types_config":{"0":`+commandsOnly+`,"1":`+commandsOnly+`}}`)
	newBot(t, d, nil).start().awaitLog("changed the application's Add App link")
	equal(t, "the link", d.Portal("integration_types_config"), `{"0":`+withBot+`,"1":`+commandsOnly+`}`)

	equal(t, "the next start", newBot(t, d, nil).dial().fixAddAppLink(t.Context()), nil)
	equal(t, "changes", len(d.Calls(dt.CallEditApplication)), 1)
}

func TestAnAddAppLinkThatTheOwnerChoseStays(t *testing.T) {
	t.Parallel()
	for _, chosen := range []string{
		`{"integration_types_config":{"0":` + commandsOnly + `},"custom_install_url":"https://example.com"}`,
		`{"integration_types_config":{"0":{},"1":` + commandsOnly + `}}`,
		`{"integration_types_config":{"0":{"oauth2_install_params":{"scopes":["applications.commands","bot"]}}}}`,
		`{}`,
	} {
		d := newDiscord(t, dt.Options{})
		d.SetPortal(t, chosen)
		b := newBot(t, d, nil).dial()
		equal(t, chosen, b.fixAddAppLink(t.Context()), nil)
		equal(t, "changes to "+chosen, len(d.Calls(dt.CallEditApplication))+b.logged("Add App"), 0)
	}
}

func TestARequestHasTheInviteLinkWhereTheBotIsNoMember(t *testing.T) {
	t.Parallel()
	d, _ := running(t, command(func(_ context.Context, r *commands.Request) error {
		return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: commands.Message{Content: "link:" + r.InviteLink}})
	}))
	ask := func() string { return d.Player(1).In(1, 1).Command("try").Message.Content }
	equal(t, "as a member", ask(), "link:")
	d.Kick(1)
	equal(t, "as none", ask(), "link:"+inviteLink(dt.BotID))
	d.Invite(1)
	equal(t, "once invited", ask(), "link:")
}
