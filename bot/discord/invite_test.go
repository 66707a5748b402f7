package discord

import (
	"context"
	"encoding/json"
	"testing"

	dt "parlor/bot/discordtest"
	"parlor/commands"
)

func TestOnlyTheDefaultAddAppLinkIsChanged(t *testing.T) {
	t.Parallel()
	const commandsOnly = `{"oauth2_install_params":{"scopes":["applications.commands"],"permissions":"0"}}`
	for described, want := range map[string]bool{
		`{"integration_types_config":{"0":` + commandsOnly + `}}`:                                                 true,
		`{"integration_types_config":{"0":` + commandsOnly + `},"custom_install_url":"https://example.com"}`:      false,
		`{"integration_types_config":{"0":{},"1":` + commandsOnly + `}}`:                                          false,
		`{"integration_types_config":{"0":{"oauth2_install_params":{"scopes":["applications.commands","bot"]}}}}`: false,
		`{}`: false,
	} {
		var app application
		if err := json.Unmarshal([]byte(described), &app); err != nil {
			t.Fatal(err)
		}
		equal(t, described, app.isDefault(), want)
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
