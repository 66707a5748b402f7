package setup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/commands"
)

// parseZone reads a zone as people write it.
func parseZone(typed string) (*time.Location, error) {
	switch zones := zonesNamed(typed); len(zones) {
	case 0:
		return nil, errUnknownZone
	case 1:
		return time.LoadLocation(zones[0])
	default:
		return nil, commands.Refuse(ambiguousZone, "`"+strings.Join(zones, "`, `")+"`")
	}
}

// zonesNamed returns the zones of an offset, or of the first place that has the name.
func zonesNamed(typed string) []string {
	if zone := offsetZone(typed); zone != "" {
		return []string{zone}
	}
	typed = fold(typed)
	for p := range places {
		if fold(p.name) == typed {
			return strings.Fields(p.zones)
		}
	}
	return nil
}

// searchZones lists the zones that are named, then those of places in which what is typed begins a
// word, then those of places that contain it.
func searchZones(typed string) []commands.Suggestion {
	sought := fold(typed)
	if sought == "" {
		return nil
	}
	var named, leading, others []commands.Suggestion
	if zone := offsetZone(typed); zone != "" {
		return suggestions([]string{zone})
	}
	for p := range places {
		switch folded := fold(p.name); {
		case strings.HasPrefix(p.name, "Etc/"), !strings.Contains(folded, sought):
		case folded == sought && named == nil:
			named = p.suggestions()
		case strings.Contains(" "+folded, " "+sought):
			leading = append(leading, p.suggestions()...)
		default:
			others = append(others, p.suggestions()...)
		}
	}
	var found []commands.Suggestion
	for _, s := range slices.Concat(named, leading, others) {
		if len(found) < mostChoices && !slices.ContainsFunc(found, func(f commands.Suggestion) bool { return f.Value == s.Value }) {
			found = append(found, s)
		}
	}
	return found
}

func suggestions(zones []string) []commands.Suggestion {
	list := make([]commands.Suggestion, len(zones))
	for i, zone := range zones {
		list[i] = commands.Suggestion{Name: zoneLabel(zone), Value: zone}
	}
	return list
}

// fixedZone begins the names of the zones of whole hours. Their sign is the opposite of the usual one.
const fixedZone = "Etc/GMT"

var offset = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:utc|gmt)?([+-]\d\d?)(?:[:.]?(\d\d))?$`) })

// offsetZone returns the zone for the likes of "UTC+1" and "GMT-03:30", or "".
func offsetZone(typed string) string {
	parts := offset().FindStringSubmatch(strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(strings.ToLower(typed)))
	if parts == nil {
		return ""
	}
	hours, _ := strconv.Atoi(parts[1]) // it has matched as a number
	switch minutes := cmp.Or(parts[2], "00"); {
	case minutes != "00":
		return partHourZones[fmt.Sprintf("%+d:%s", hours, minutes)]
	case hours == 0:
		return "UTC"
	case hours < -12 || hours > 14:
		return ""
	}
	return fmt.Sprintf("%s%+d", fixedZone, -hours)
}

// partHourZones are the places that keep the offsets for which there is no fixed zone.
var partHourZones = map[string]string{
	"-9:30": "Pacific/Marquesas", "-3:30": "America/St_Johns", "-2:30": "America/St_Johns", "+3:30": "Asia/Tehran",
	"+4:30": "Asia/Kabul", "+5:30": "Asia/Kolkata", "+5:45": "Asia/Kathmandu", "+6:30": "Asia/Yangon",
	"+8:45": "Australia/Eucla", "+9:30": "Australia/Darwin", "+10:30": "Australia/Adelaide",
	"+12:45": "Pacific/Chatham", "+13:45": "Pacific/Chatham",
}

// zoneLabel returns a zone's name, or the usual spelling of a fixed one.
func zoneLabel(zone string) string {
	if behind, err := strconv.Atoi(strings.TrimPrefix(zone, fixedZone)); err == nil {
		return fmt.Sprintf("UTC%+d", -behind)
	}
	return zone
}
