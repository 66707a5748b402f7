package console

import (
	"hash/fnv"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

const (
	firstMember = "alice"
	botName     = "parlor"
	mainChannel = "general"

	// discordEpoch and timeShift place the time in an id as Discord does.
	discordEpoch = 1420070400000
	timeShift    = 22

	server domain.ServerID = 1 << timeShift
)

// ownShard holds the terminal's one server, so that on a bot's database the games and posts of
// Discord's servers are left alone.
var ownShard = domain.Shards{Count: math.MaxInt32, IDs: []int{int(server >> timeShift)}}

// snowflakes makes ids that rise with the clock, and so also from one run to the next.
type snowflakes struct {
	now  func() time.Time
	mu   sync.Mutex
	last int64
}

func (s *snowflakes) next() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = max(s.last+1, (s.now().UnixMilli()-discordEpoch)<<timeShift)
	return s.last
}

const (
	nameBase = 36
	// hashed marks the id of a name that is too long or too rich to be a number in nameBase.
	hashed = 1 << 62
	// maxName is the longest name that Discord allows, in characters.
	maxName = 32
)

// directory gives members and channels the same id in every run. A plain name is its id written
// in base 36, so that a stored mention can be read back; only the others need remembering.
type directory map[int64]string

// register returns the id and the usual spelling of a name, or 0 for an empty one.
func (d directory) register(typed string) (id int64, name string) {
	letters := []rune(strings.ToLower(strings.TrimLeft(typed, "@# ")))
	if len(letters) == 0 {
		return 0, ""
	}
	name = string(letters[:min(len(letters), maxName)])
	if id, err := strconv.ParseInt(name, nameBase, 64); err == nil && id > 0 && d.name(id) == name {
		return id, name
	}
	hash := fnv.New64a()
	hash.Write([]byte(name))
	id = int64(hash.Sum64()%hashed) + hashed
	d[id] = name
	return id, name
}

func (d directory) name(id int64) string {
	if name, known := d[id]; known {
		return name
	}
	if id <= 0 || id >= hashed {
		return "someone"
	}
	return strconv.FormatInt(id, nameBase)
}

func (d directory) member(typed string) commands.Member {
	id, name := d.register(typed)
	if name == "bot" {
		id, name = d.register(botName)
	}
	return commands.Member{ID: domain.UserID(id), Name: name, Bot: name == botName}
}

func (d directory) channel(typed string) commands.Channel {
	id, _ := d.register(typed)
	return commands.Channel{ID: domain.ChannelID(id)}
}

func (d directory) role(typed string) commands.Role {
	id, name := d.register(typed)
	if name == "everyone" {
		id = int64(server)
	}
	return commands.Role{ID: domain.RoleID(id), Mentionable: true}
}
