package setup

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// commonZones are offered until what is typed matches something.
var commonZones = []string{
	"UTC", "Europe/Madrid", "Europe/Andorra", "Europe/London", "Europe/Berlin", "Europe/Athens", "Europe/Moscow",
	"America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Mexico_City", "America/Bogota",
	"America/Sao_Paulo", "Africa/Lagos", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai",
	"Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
}

func suggestZones(r *commands.Request) []commands.Suggestion {
	if found := searchZones(r.Input); found != nil {
		return found
	}
	return suggestions(commonZones)
}

func showZones(_ context.Context, r *commands.Request) error {
	return offerZones(r, zoneHint, suggestions(commonZones))
}

func offerZones(r *commands.Request, hint text.Text, zones []commands.Suggestion) error {
	v := view.For(r, true)
	options := make([]discordgo.SelectMenuOption, len(zones))
	for i, zone := range zones {
		options[i] = discordgo.SelectMenuOption{Label: zone.Name, Value: zone.Value}
	}
	return r.Reply(commands.Privately(r, commands.Card(v.Say(zoneTitle), v.Say(hint), commands.Blue,
		commands.Menu(v.Say(zoneTitle), commands.ID(name, zoneAction), options),
		commands.Row{backButton(v), commands.Button(v.Say(searchLabel), commands.ID(name, askZoneAction)).Main()})))
}

func askZone(_ context.Context, r *commands.Request) error {
	language := r.OwnLanguage()
	return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		ID: commands.ID(name, zoneAction), Title: zoneTitle.In(language), Label: zoneQuestion.In(language),
		Placeholder: "Barcelona, India, UTC+1", MaxLength: commands.MaxInput,
	}})
}

// findZone sets the zone that was picked or typed, or offers those that may be meant.
func (c command) findZone(ctx context.Context, r *commands.Request) error {
	zone, err := parseZone(r.Input)
	if err == nil {
		return c.change(ctx, r, domain.ServerChange{Zone: zone})
	}
	if found := searchZones(r.Input); found != nil {
		return offerZones(r, zoneMatches, found)
	}
	return err
}
