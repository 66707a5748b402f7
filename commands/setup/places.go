package setup

import (
	_ "embed"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlor/commands"
)

// The lists are read where they lie in the binary, so they take no memory between searches.
var (
	// Go can load a zone but not list them. These are the IANA database's names, from Go's own copy.
	//
	//go:embed zones.txt
	zoneNames string
	// countries is the IANA database's table of countries, which is in the public domain.
	//
	//go:embed countries.txt
	countries string
	// aliases are written by hand: cities that name no zone, abbreviations, and countries' main zones.
	//
	//go:embed aliases.txt
	aliases string
)

//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vx Factory | LC_ALL=C sort > zones.txt"
//go:generate sh -c "awk -f countries.awk /usr/share/zoneinfo/zone.tab /usr/share/zoneinfo/iso3166.tab > countries.txt"

// place is a name for one or more zones, which are separated by spaces.
type place struct{ name, zones string }

// places yields every name. Where two are the same, the first is the one that is meant.
func places(yield func(place) bool) {
	for _, list := range []string{aliases, countries} {
		for line := range strings.Lines(list) {
			zones, names, _ := strings.Cut(strings.TrimSpace(line), ": ")
			for name := range strings.SplitSeq(names, "; ") {
				if !yield(place{name, zones}) {
					return
				}
			}
		}
	}
	for zone := range strings.FieldsSeq(zoneNames) {
		if !yield(place{zone, zone}) {
			return
		}
	}
	// The countries' zones come first, since the others are old names for them.
	for _, list := range []string{countries, zoneNames} {
		for zone := range strings.FieldsSeq(list) {
			zone = strings.TrimSuffix(zone, ":")
			if strings.Contains(zone, "/") && !strings.HasPrefix(zone, "Etc/") && !yield(place{path.Base(zone), zone}) {
				return
			}
		}
	}
}

func (p place) suggestions() []commands.Suggestion {
	list := suggestions(strings.Fields(p.zones))
	for i, s := range list {
		if !strings.HasSuffix(s.Value, p.name) {
			list[i].Name = p.name + " (" + s.Name + ")"
		}
	}
	return list
}

// fold lets "são paulo" match Sao_Paulo, and "St. John's" St_Johns.
func fold(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), strings.ContainsRune(".'’", r):
			return -1
		case strings.ContainsRune("_/,", r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(strings.ReplaceAll(name, "&", "and")))
	// The hyphen of Port-au-Prince is a space, but that of Etc/GMT-1 is a sign.
	if !strings.ContainsAny(plain, "0123456789") {
		plain = strings.ReplaceAll(plain, "-", " ")
	}
	return strings.Join(strings.Fields(plain), " ")
}
