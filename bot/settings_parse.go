package bot

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxShards is far beyond any bot, and keeps a slip of the finger from filling the memory.
const maxShards = 1 << 16

var (
	errNoToken = errors.New(`is not set.
To get a token, create an application at https://discord.com/developers/applications, open its
Bot page and press Reset Token. Then write DISCORD_TOKEN=your-token in a file named .env here.
To try the games first, run "parlor play" (in a clone, "go run . play"), which needs no token`)

	tokenShape = regexp.MustCompile(`^[\w.=+/-]+$`)
	shardRange = regexp.MustCompile(`^(\d{1,5})(?:-(\d{1,5}))?$`)
	looseDash  = regexp.MustCompile(`\s*[-–]\s*`)
)

func parseToken(pasted string) (string, error) {
	words := strings.FieldsFunc(pasted, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	switch token := strings.Join(words, ""); {
	case token == "":
		return "", errNoToken
	case !tokenShape.MatchString(token):
		return "", errors.New("takes the token alone, as copied from the Bot page of Discord's developer portal")
	default:
		return token, nil
	}
}

func parseOrigin(origin string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(origin, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, errors.New("takes an origin with no path, such as http://127.0.0.1:8080")
	}
	return u, nil
}

func parseLevel(name string) (level slog.Level, err error) {
	if strings.EqualFold(name, "warning") {
		return slog.LevelWarn, nil
	}
	if level.UnmarshalText([]byte(name)) != nil {
		return 0, errors.New("takes debug, info, warn or error")
	}
	return level, nil
}

func parseIsJSON(format string) (bool, error) {
	format = strings.ToLower(format)
	if format != "text" && format != "json" {
		return false, errors.New("takes text or json")
	}
	return format == "json", nil
}

// parseAddress takes a port with no host to mean 127.0.0.1.
func parseAddress(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	if !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	_, port, _ := net.SplitHostPort(address) // a bad address has no port
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errors.New("takes a host and a port, such as 127.0.0.1:8080, or :8080 for every interface")
	}
	return address, nil
}

func parseShardCount(number string) (int, error) {
	if number == "" {
		return 0, nil
	}
	count, err := strconv.Atoi(number)
	if err != nil || count < 1 || count > maxShards {
		return 0, fmt.Errorf("takes a whole number from 1 to %d", maxShards)
	}
	return count, nil
}

func parseShardIDs(list string, count int) (ids []int, err error) {
	if list == "" {
		return nil, nil
	}
	if count == 0 {
		return nil, errors.New("needs SHARD_COUNT, which must be the same for every process")
	}
	wrong := fmt.Errorf("takes shards from 0 to %d, as a range such as 0-3 or a list such as 0,2", count-1)
	for part := range strings.FieldsSeq(strings.ReplaceAll(looseDash.ReplaceAllString(list, "-"), ",", " ")) {
		ends := shardRange.FindStringSubmatch(part)
		if ends == nil {
			return nil, wrong
		}
		first, _ := strconv.Atoi(ends[1]) // the pattern admits only short numbers
		last, _ := strconv.Atoi(cmp.Or(ends[2], ends[1]))
		if first > last || last >= count {
			return nil, wrong
		}
		for id := first; id <= last; id++ {
			ids = append(ids, id)
		}
	}
	if ids == nil {
		return nil, wrong
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
