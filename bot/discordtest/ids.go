package discordtest

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// The ids of the bot, which is also its application's, and of some other bot.
const (
	BotID      int64 = 900000000000000001
	OtherBotID int64 = 900000000000000002
)

const (
	firstUser    = 800000000000000000
	discordEpoch = 1420070400000
	// timeShift is where the time begins in an id, and so what decides a server's shard.
	timeShift = 22
	// firstServer is divisible by every shard count up to 16.
	firstServer = 720720 << 17
)

// UserID returns the id of player n.
func UserID(n int) int64 { return firstUser + int64(n) }

// ServerID returns the id of server n, which belongs to shard n % count.
func ServerID(n int) int64 { return int64(firstServer+n) << timeShift }

// ChannelID returns the id of a server's channel n. Server 0 has the direct messages, by player.
func ChannelID(server, n int) int64 { return ServerID(server) + int64(n) + 1 }

func (d *Discord) now() time.Time { return time.Now().Add(d.options.ClockOffset) }

// newID returns an id that is above all earlier ones.
func (d *Discord) newID() int64 {
	for {
		last := d.serial.Load()
		next := max(last+1, (d.now().UnixMilli()-discordEpoch)<<timeShift)
		if d.serial.CompareAndSwap(last, next) {
			return next
		}
	}
}

func decimal(id int64) string { return strconv.FormatInt(id, 10) }

func parseID(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

func userObject(id int64) object {
	name := fmt.Sprint("player", id-firstUser)
	if id >= BotID {
		name = fmt.Sprint("bot", id-BotID+1)
	}
	return object{"id": decimal(id), "username": name, "global_name": nil, "discriminator": "0", "avatar": nil, "bot": id >= BotID}
}

// mustJSON takes only this package's own values, which always encode.
func mustJSON(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
