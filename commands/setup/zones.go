package setup

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"time"

	"parlor/commands"
)

// Go can load a zone but not list them. These are the IANA database's names, from Go's own copy.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vx Factory | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

const mostSuggestions = 25

// commonZones are offered until what is typed matches something.
var commonZones = []string{
	"UTC", "Europe/Madrid", "Europe/Andorra", "Europe/London", "Europe/Berlin", "America/New_York", "America/Chicago",
	"America/Los_Angeles", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney",
}

// fold lets "new york" match New_York.
func fold(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), "_")) }

// parseZone reads a zone's name in any case, or just its city.
func parseZone(typed string) (*time.Location, error) {
	typed = fold(typed)
	var cities []string
	for zone := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(zone, typed) {
			return time.LoadLocation(zone)
		}
		// Etc/GMT+2 is two hours behind UTC, which nobody means by "GMT+2".
		if strings.EqualFold(path.Base(zone), typed) && !strings.HasPrefix(zone, "Etc/") {
			cities = append(cities, zone)
		}
	}
	switch len(cities) {
	case 0:
		return nil, errUnknownZone
	case 1:
		return time.LoadLocation(cities[0])
	}
	return nil, commands.Refuse(ambiguousZone, "`"+strings.Join(cities, "`, `")+"`")
}

// suggestZones lists the zones that contain what is typed, first those where it begins a word.
func suggestZones(r *commands.Request) []commands.Suggestion {
	typed := fold(r.Input)
	var leading, others []string
	for zone := range strings.FieldsSeq(zoneNames) {
		switch folded := "/" + strings.ToLower(zone); {
		case typed == "", strings.HasPrefix(zone, "Etc/"):
		case strings.Contains(folded, "/"+typed):
			leading = append(leading, zone)
		case strings.Contains(folded, typed):
			others = append(others, zone)
		}
	}
	zones := slices.Concat(leading, others)
	if zones == nil {
		zones = commonZones
	}
	suggestions := make([]commands.Suggestion, min(len(zones), mostSuggestions))
	for i := range suggestions {
		suggestions[i] = commands.Suggestion{Name: zones[i], Value: zones[i]}
	}
	return suggestions
}
