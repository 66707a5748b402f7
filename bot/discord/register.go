package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	"parlor/commands"
)

// entryPoint is the type of the command that Discord adds to an application with Activities.
// It refuses a list that leaves that command out.
const entryPoint discordgo.ApplicationCommandType = 4

// registeredCommand is a command as Discord lists it.
type registeredCommand struct {
	definition
	ID string `json:"id"`
}

// register replaces Discord's list of commands if it differs from the router's, and tells the router their ids.
func (c *Client) register(ctx context.Context, router *commands.Router) error {
	url := discordgo.EndpointApplicationGlobalCommands(decimal(c.application.ID))
	registered, list, err := c.listCommands(ctx, url)
	if err != nil {
		return err
	}
	router.SetCommandIDs(commandIDs(registered))
	wanted, same, err := compareCommands(registered, router)
	if err != nil || same {
		return err
	}
	for _, command := range wanted {
		list = append(list, command)
	}
	body, err := rest.Encode(list, nil)
	if err != nil {
		return err
	}
	var replaced []registeredCommand
	if err := c.rest.Once(ctx, rest.Call{Name: "register_commands", Method: http.MethodPut, URL: url, Body: body, Into: &replaced}); err != nil {
		return err
	}
	router.SetCommandIDs(commandIDs(replaced))
	c.config.Log.Info("registered the commands", "count", len(wanted))
	return nil
}

// compareCommands returns the router's commands, and whether Discord has exactly those.
func compareCommands(registered []registeredCommand, router *commands.Router) (wanted []definition, same bool, err error) {
	var listed []definition
	for _, command := range registered {
		listed = append(listed, command.definition)
	}
	translated, err := loadTranslations()
	if err != nil {
		return nil, false, err
	}
	wanted = translated.define(router.Definitions())
	ours, err := canonical(wanted)
	theirs, theirErr := canonical(listed)
	return wanted, bytes.Equal(ours, theirs), errors.Join(err, theirErr)
}

// listCommands returns the commands that are Parlor's to replace, and the rest as Discord wrote them.
func (c *Client) listCommands(ctx context.Context, url string) (own []registeredCommand, kept []any, err error) {
	var listed []json.RawMessage
	err = c.rest.Once(ctx, rest.Call{Name: "list_commands", Method: http.MethodGet, URL: url + "?with_localizations=true", Into: &listed})
	if err != nil {
		return nil, nil, err
	}
	for _, raw := range listed {
		var command registeredCommand
		if err := json.Unmarshal(raw, &command); err != nil {
			return nil, nil, err
		}
		if command.Type == entryPoint {
			kept = append(kept, raw)
		} else {
			own = append(own, command)
		}
	}
	return own, kept, nil
}

func commandIDs(registered []registeredCommand) map[string]string {
	ids := map[string]string{}
	for _, command := range registered {
		if command.Type == discordgo.ChatApplicationCommand {
			ids[command.Name] = command.ID
		}
	}
	return ids
}

func canonical(list []definition) ([]byte, error) {
	slices.SortFunc(list, func(a, b definition) int { return strings.Compare(a.Name, b.Name) })
	return json.Marshal(list)
}
