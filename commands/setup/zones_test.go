package setup

import (
	"strings"
	"testing"
	"time"
)

func TestZonesAreFoundAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"São Paulo": "America/Sao_Paulo", "ZÜRICH": "Europe/Zurich", "europe/madrid": "Europe/Madrid", "St. John’s": "America/St_Johns",
		"Barcelona": "Europe/Madrid", "Mumbai": "Asia/Kolkata", "Beijing": "Asia/Shanghai", " san  francisco": "America/Los_Angeles",
		"Buenos Aires": "America/Argentina/Buenos_Aires", "Istanbul": "Europe/Istanbul", "port au prince": "America/Port-au-Prince",
		"Spain": "Europe/Madrid", "France": "Europe/Paris", "Trinidad and Tobago": "America/Port_of_Spain", "est": "America/New_York",
		"UTC+1": "Etc/GMT-1", "gmt -3": "Etc/GMT+3", "UTC−03:00": "Etc/GMT+3", "+0530": "Asia/Kolkata", "UTC+5:30": "Asia/Kolkata",
		"UTC-0": "UTC", "UTC+14": "Etc/GMT-14", "Etc/GMT+2": "Etc/GMT+2", "Etc/GMT-2": "Etc/GMT-2",
	} {
		if got, err := parseZone(typed); err != nil || got.String() != want {
			t.Errorf("%q is %v (%v), want %s", typed, got, err, want)
		}
		if got := searchZones(typed); !strings.HasPrefix(typed, "Etc/") && (got == nil || got[0].Value != want) {
			t.Errorf("%q suggests %v, want %s first", typed, got, want)
		}
	}
	for typed, want := range map[string]string{
		"USA": "`America/New_York`, `America/Chicago`", "Russia": "`Europe/Moscow`",
		"": "don't know", "Local": "don't know", "UTC+15": "don't know", "UTC+1:07": "don't know", "../zone": "don't know",
	} {
		if _, err := parseZone(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", typed, err, want)
		}
	}
}

func TestEveryListedZoneLoads(t *testing.T) {
	zones := strings.Join(commonZones, " ")
	for _, zone := range partHourZones {
		zones += " " + zone
	}
	for line := range strings.Lines(aliases + countries) {
		listed, _, _ := strings.Cut(line, ": ")
		zones += " " + listed
	}
	for zone := range strings.FieldsSeq(zones) {
		if _, err := time.LoadLocation(zone); err != nil || !strings.Contains(zoneNames, zone+"\n") {
			t.Errorf("%s is not among Go's zones: %v", zone, err)
		}
	}
}
