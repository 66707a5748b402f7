package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Discord's JSON error codes.
const (
	codeUnknownEmoji    = 10014
	codeAlreadyAnswered = 40060
	codeInvalidBody     = 50035
	codeThreadArchived  = 50083
	codeThreadLocked    = 160005
)

// fatalError ends the process. It is one sentence that tells the bot's owner what to do.
type fatalError string

func (e fatalError) Error() string { return string(e) }

const (
	// ErrBadToken means that Discord refused the token.
	ErrBadToken fatalError = "Discord does not accept DISCORD_TOKEN: open your application at " +
		"https://discord.com/developers/applications, press Reset Token on its Bot page, and use the new one"
	errBadShard fatalError = "Discord does not accept these shards: " +
		"give every process the same SHARD_COUNT, and SHARD_IDS below it"
	errMoreShards fatalError = "Discord needs more shards for this many servers: " +
		"raise SHARD_COUNT, or unset it, and start again"
	errOldRelease fatalError = "Discord no longer accepts the way that this release connects: upgrade Parlor"
)

// fatalCloses are the gateway's close codes after which connecting again cannot help.
var fatalCloses = map[int]fatalError{
	4004: ErrBadToken,
	4010: errBadShard,
	4011: errMoreShards,
	4012: errOldRelease, // API version
	4013: errOldRelease, // invalid intents
	4014: errOldRelease, // disallowed intents
}

func isFatal(err error) bool {
	_, fatal := errors.AsType[fatalError](err)
	return fatal
}

// apiError is a response other than success.
type apiError struct {
	status, code int
	// detail is Discord's own explanation, free of tokens.
	detail     string
	retryAfter time.Duration
	global     bool
}

func newAPIError(response *http.Response, body []byte, secrets ...string) *apiError {
	var said struct {
		Code       int
		Message    string
		Errors     json.RawMessage
		RetryAfter float64 `json:"retry_after"`
		Global     bool
	}
	// A proxy's error page is not JSON, and then the status and the headers say all there is.
	_ = json.Unmarshal(body, &said)
	inHeader, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	detail := strings.TrimSpace(cmp.Or(said.Message, http.StatusText(response.StatusCode)) + " " + string(said.Errors))
	for _, secret := range secrets {
		if secret != "" {
			detail = strings.ReplaceAll(detail, secret, "[token]")
		}
	}
	return &apiError{
		status: response.StatusCode, code: said.Code, detail: detail,
		retryAfter: time.Duration(cmp.Or(said.RetryAfter, inHeader) * float64(time.Second)),
		global:     said.Global || response.Header.Get("X-RateLimit-Global") != "",
	}
}

func (e *apiError) Error() string {
	return fmt.Sprintf("Discord answered %d (code %d): %.500s", e.status, e.code, e.detail)
}

func hasStatus(err error, statuses ...int) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(statuses, refused.status)
}

func hasCode(err error, codes ...int) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, refused.code)
}

// isFinal reports whether Discord understood a call and said no, so that repeating it is useless.
func isFinal(err error) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && refused.status < http.StatusInternalServerError && refused.status != http.StatusTooManyRequests
}

// retryAfter returns how long Discord asked to be left alone, or 0.
func retryAfter(err error) time.Duration {
	if refused, ok := errors.AsType[*apiError](err); ok {
		return refused.retryAfter
	}
	return 0
}

// blamesEmoji reports whether Discord refused a message for an emoji in it.
func blamesEmoji(err error) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && (refused.code == codeUnknownEmoji ||
		refused.code == codeInvalidBody && strings.Contains(strings.ToLower(refused.detail), "emoji"))
}
