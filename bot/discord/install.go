package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// permissions are what the bot's own posts and edits need. Replies to players need none.
const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks

// mostRefusals is how often a chore may be refused outright before it is dropped.
const mostRefusals = 3

// Where commands may be installed and used.
const (
	installInServer = 0
	contextServer   = 0
	contextBotDM    = 1
)

// install gives Discord the commands and the tiles, while play goes on.
func (c *Client) install(ctx context.Context, router *commands.Router) {
	var application struct {
		ID       int64  `json:"id,string"`
		Endpoint string `json:"interactions_endpoint_url"`
	}
	if !c.persist(ctx, "find the application", func() error {
		return c.rest.once(ctx, call{name: "application", method: http.MethodGet, path: "/applications/@me", into: &application})
	}) {
		return
	}
	c.config.Log.Info("invite the bot to a server", "link", fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%d&scope=bot+applications.commands&permissions=%d", application.ID, permissions))
	if application.Endpoint != "" {
		c.config.Log.Error("Discord sends this bot's commands elsewhere: clear Interactions Endpoint URL in the developer portal")
	}
	path := "/applications/" + decimal(application.ID)
	c.persist(ctx, "register the commands", func() error { return c.register(ctx, path+"/commands", router) })
	c.keepTiles(ctx, path+"/emojis")
}

// persist repeats a chore, ever more slowly, until it is done, ctx ends or Discord keeps refusing.
func (c *Client) persist(ctx context.Context, chore string, try func() error) (done bool) {
	for failures, refusals := 1, 0; ; failures++ {
		err := try()
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		if isFinal(err) {
			if refusals++; refusals == mostRefusals {
				c.config.Log.Error("could not "+chore+", and will not try again until a restart", "error", err)
				return false
			}
		}
		wait := max(retryAfter(err), c.timing.chore.after(failures))
		c.config.Log.Warn("could not "+chore+" yet", "error", err, "retry_in", wait)
		if sleep(ctx, wait) != nil {
			return false
		}
	}
}

// definition is a command as Parlor registers it, with two fields that discordgo lacks.
// Reading Discord's list into it drops the fields that Discord adds.
type definition struct {
	Type        discordgo.ApplicationCommandType `json:"type"`
	Name        string                           `json:"name"`
	Description string                           `json:"description"`
	Options     []*commands.OptionSpec           `json:"options,omitempty"`
	Permissions *int64                           `json:"default_member_permissions,string,omitempty"`
	Installs    []int                            `json:"integration_types"`
	Contexts    []int                            `json:"contexts"`
}

// register replaces Discord's list of commands if it differs from the router's.
func (c *Client) register(ctx context.Context, path string, router *commands.Router) error {
	wanted := []definition{}
	for _, command := range router.Definitions() {
		contexts := []int{contextServer, contextBotDM}
		if command.DefaultMemberPermissions != nil {
			contexts = []int{contextServer}
		}
		wanted = append(wanted, definition{
			command.Type, command.Name, command.Description, command.Options,
			command.DefaultMemberPermissions, []int{installInServer}, contexts,
		})
	}
	var registered []definition
	if err := c.rest.once(ctx, call{name: "list_commands", method: http.MethodGet, path: path, into: &registered}); err != nil {
		return err
	}
	ours, err := canonical(wanted)
	theirs, theirErr := canonical(registered)
	if err := errors.Join(err, theirErr); err != nil || bytes.Equal(ours, theirs) {
		return err
	}
	if err := c.rest.once(ctx, call{name: "register_commands", method: http.MethodPut, path: path, body: payload{data: ours}}); err != nil {
		return err
	}
	c.config.Log.Info("registered the commands", "count", len(wanted))
	return nil
}

func canonical(list []definition) ([]byte, error) {
	slices.SortFunc(list, func(a, b definition) int { return strings.Compare(a.Name, b.Name) })
	return json.Marshal(list)
}
