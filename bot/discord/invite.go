package discord

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
)

// inviteLink adds an application's bot and commands to a server.
func inviteLink(application int64) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%d&scope=bot+applications.commands&permissions=%d",
		application, invitePermissions())
}

// CheckToken asks Discord once whose token this is, and returns the link that invites that bot.
func CheckToken(ctx context.Context, token string, api *url.URL, version string) (link string, err error) {
	d := NewDoctor(token, version, api)
	defer d.Close()
	if err := d.fetchApplication(ctx); err != nil {
		return "", err
	}
	return inviteLink(d.Application()), nil
}

// addAppLink is the part of an application that decides what its Add App button installs.
type addAppLink struct {
	CustomURL string `json:"custom_install_url,omitempty"`
	// Contexts has the key serverContext, and another if users may install the application.
	Contexts map[string]addAppContext `json:"integration_types_config"`
}

const serverContext = "0"

type addAppContext struct {
	Params *addAppParams `json:"oauth2_install_params,omitempty"`
}

type addAppParams struct {
	Scopes      []string `json:"scopes"`
	Permissions string   `json:"permissions"`
}

// isDefault reports whether the link is as Discord made it: commands, and no bot.
func (l addAppLink) isDefault() bool {
	params := l.Contexts[serverContext].Params
	return l.CustomURL == "" && params != nil && slices.Equal(params.Scopes, []string{"applications.commands"})
}

// fixAddAppLink makes Discord's default link add the bot too. A link that the owner chose stays.
func (c *Client) fixAddAppLink(ctx context.Context) error {
	link := c.application.addAppLink
	if !link.isDefault() {
		return nil
	}
	// The other contexts are sent back as they are, because one that is left out is turned off.
	link.Contexts = maps.Clone(link.Contexts)
	link.Contexts[serverContext] = addAppContext{&addAppParams{[]string{"applications.commands", "bot"}, decimal(invitePermissions())}}
	body, err := rest.Encode(link, nil)
	if err != nil {
		return err
	}
	err = c.rest.Once(ctx, rest.Call{Name: "edit_application", Method: http.MethodPatch, URL: discordgo.EndpointApplication("@me"), Body: body})
	if err != nil {
		return err
	}
	c.config.Log.Info("changed the application's Add App link, which added the commands without the bot")
	return nil
}
