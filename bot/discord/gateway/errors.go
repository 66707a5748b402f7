package gateway

import (
	"errors"

	"github.com/gorilla/websocket"
)

// fatalError ends the process. It is one sentence that tells the bot's owner what to do.
type fatalError string

func (e fatalError) Error() string { return string(e) }

// The reasons why connecting again cannot help.
const (
	ErrBadToken fatalError = "Discord does not accept DISCORD_TOKEN: open your application at " +
		"https://discord.com/developers/applications, press Reset Token on its Bot page, and use the new one"
	ErrBadShard fatalError = "Discord does not accept these shards: " +
		"give every process the same SHARD_COUNT, and SHARD_IDS below it"
	ErrMoreShards fatalError = "Discord needs more shards for this many servers: " +
		"raise SHARD_COUNT, or unset it, and start again"
	ErrOldRelease fatalError = "Discord no longer accepts the way that this release connects: upgrade Parlor"
)

var fatalCloses = map[int]fatalError{
	4004: ErrBadToken,
	4010: ErrBadShard,
	4011: ErrMoreShards,
	4012: ErrOldRelease, // API version
	4013: ErrOldRelease, // invalid intents
	4014: ErrOldRelease, // disallowed intents
}

// Close codes after which a session cannot be resumed.
const (
	closeBadSequence = 4007
	closeTimedOut    = 4009
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errNoHello        = errors.New("the gateway sent no hello")
	errNotReady       = errors.New("the session did not become ready")
	errSilent         = errors.New("the gateway went silent")
	errNoAck          = errors.New("a heartbeat was not acknowledged")
)

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

func endsSession(err error) bool {
	return errors.Is(err, errInvalidSession) || closeCode(err) == closeBadSequence || closeCode(err) == closeTimedOut
}
