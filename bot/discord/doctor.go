package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/emoji"
	"parlor/bot/discord/gateway"
	"parlor/bot/discord/rest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
)

// clockTolerance is well above the error of a Date header, which counts whole seconds.
const clockTolerance = 5 * time.Second

// Doctor checks an application without changing it. Each check returns what it found, or an error
// that says what to do. Token must pass before any other is made.
type Doctor struct {
	client *Client
	portal application
}

// NewDoctor returns a Doctor that has made no call yet.
func NewDoctor(token, version string, apiURL *url.URL) *Doctor {
	c := &Client{timing: realTiming, transport: rest.NewTransport(), clock: new(clock.Clock)}
	c.rest = rest.New(rest.Config{
		Token: token, Version: version, URL: apiURL, Transport: c.transport, Clock: c.clock, Failed: func(string) {}, Timing: c.timing.rest,
	})
	return &Doctor{client: c}
}

// Close drops the connections.
func (d *Doctor) Close() { d.client.transport.CloseIdleConnections() }

// Application is the id of the token's application.
func (d *Doctor) Application() int64 { return d.portal.ID }

func (d *Doctor) get(ctx context.Context, name, url string, into any) error {
	return d.client.rest.Once(ctx, rest.Call{Name: name, Method: http.MethodGet, URL: url, Into: into})
}

func unanswered(err error) error {
	return fmt.Errorf("%w: check the network, any firewall and DISCORD_API_URL, then try again", err)
}

func (d *Doctor) fetchApplication(ctx context.Context) error {
	switch err := d.get(ctx, "application", discordgo.EndpointApplication("@me"), &d.portal); {
	case rest.HasStatus(err, http.StatusUnauthorized):
		return ErrBadToken
	case err == nil && d.portal.ID <= 0:
		return errors.New("its answer names no application")
	default:
		return err
	}
}

// Token checks that Discord accepts the token.
func (d *Doctor) Token(ctx context.Context) (string, error) {
	switch err := d.fetchApplication(ctx); {
	case errors.Is(err, ErrBadToken):
		return "", err
	case err != nil:
		return "", unanswered(err)
	}
	return fmt.Sprint("accepted, for application ", d.portal.ID), nil
}

// Endpoint checks that commands come by the gateway.
func (d *Doctor) Endpoint() (string, error) {
	if d.portal.Endpoint != "" {
		return "", errors.New("every command is sent elsewhere: clear Interactions Endpoint URL on the developer portal's General Information page")
	}
	return "no Interactions Endpoint URL, so commands come to Parlor", nil
}

// InstallLink checks that the Add App button adds the bot, and not just its commands.
func (d *Doctor) InstallLink() (string, error) {
	link := cmp.Or(d.portal.Contexts[serverContext].Params, d.portal.Install)
	switch {
	case d.portal.CodeGrant:
		return "", errors.New("no invite link can add the bot: turn off Requires OAuth2 Code Grant on the developer portal's Bot page")
	case d.portal.CustomURL != "":
		return "Add App opens your own address, which was not checked", nil
	case link == nil:
		return "there is no Add App button; use the invite link that Parlor prints at its start", nil
	case !slices.Contains(link.Scopes, "bot"):
		advice := "add the scope bot under Guild Install on the developer portal's Installation page"
		if d.portal.isDefault() {
			advice = "start Parlor, which mends it, or " + advice
		}
		return "", errors.New("the Add App button leaves out the bot, so posts cannot arrive: " + advice)
	}
	return "Add App adds the bot with its commands", nil
}

// Audience says who may add the bot. That is the owner's choice, so it never fails.
func (d *Doctor) Audience() (string, error) {
	if d.portal.Public {
		return "anyone may add the bot; to keep it to yourself, set Install Link to None and turn off Public Bot in the developer portal", nil
	}
	return "only you may add the bot to a server", nil
}

// Gateway checks that a shard could connect.
func (d *Doctor) Gateway(ctx context.Context) (string, error) {
	var info gateway.Info
	if err := d.get(ctx, "gateway", discordgo.EndpointGatewayBot, &info); err != nil {
		return "", unanswered(err)
	}
	if info.Exhausted() {
		return "", fmt.Errorf("the day's connections are spent for another %v: find what keeps restarting the bot",
			(time.Duration(info.Budget.ResetAfterMillis) * time.Millisecond).Round(time.Minute))
	}
	if err := gateway.Probe(ctx, info.URL, d.client.transport, d.client.timing.gateway); err != nil {
		return "", fmt.Errorf("%w: let WebSocket connections through your firewall or proxy", err)
	}
	return fmt.Sprintf("answers; %d of the day's %d connections are left", info.Budget.Remaining, info.Budget.Total), nil
}

// Commands checks that Discord has the router's commands, and tells the router their ids.
func (d *Doctor) Commands(ctx context.Context, router *commands.Router) (string, error) {
	registered, _, err := d.client.listCommands(ctx, discordgo.EndpointApplicationGlobalCommands(decimal(d.portal.ID)))
	if err != nil {
		return "", unanswered(err)
	}
	router.SetCommandIDs(commandIDs(registered))
	wanted, same, err := compareCommands(registered, router)
	if err == nil && !same {
		err = fmt.Errorf("the %d that are registered are not this release's %d: start Parlor, which registers them", len(registered), len(wanted))
	}
	return fmt.Sprintf("all %d are registered and up to date", len(wanted)), err
}

// Tiles checks that Discord has every tile, and if so fills the set.
func (d *Doctor) Tiles(ctx context.Context, set *tiles.Set) (string, error) {
	uploader := emoji.Uploader{REST: d.client.rest, Application: decimal(d.portal.ID)}
	ids, err := uploader.List(ctx)
	if err != nil {
		return "", unanswered(err)
	}
	complete := set.Install(ids)
	if !complete {
		return "", errors.New("some are missing, so boards use squares: leave Parlor running, and it uploads them")
	}
	return fmt.Sprintf("all %d are uploaded", len(tiles.All())), nil
}

// Clock compares this computer's time with the dates of Discord's responses.
func (d *Doctor) Clock() (string, error) {
	apart := d.client.clock.Delay(clock.Arrival{Made: time.Now(), Received: clock.Now()}).Abs()
	if apart > clockTolerance {
		return "", fmt.Errorf("%v away from Discord's, so days begin at the wrong time: have this computer set its time automatically", apart.Round(time.Second))
	}
	return fmt.Sprintf("within %v of Discord's", clockTolerance), nil
}
