package rest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// largestError is far above any explanation that Discord gives.
const largestError = 64 << 10

// apiError is a response other than success.
type apiError struct {
	status, code int
	// detail is Discord's own explanation, free of tokens.
	detail     string
	header     http.Header
	retryAfter time.Duration
	global     bool
}

// readError reads and closes a response. The secret is the token that its request carried.
func readError(response *http.Response, secret string) *apiError {
	defer response.Body.Close()
	var said struct {
		Code       int
		Message    string
		Errors     json.RawMessage
		RetryAfter float64 `json:"retry_after"`
		Global     bool
	}
	// A proxy's error page is not JSON, and then the status and the headers say all there is.
	body, _ := io.ReadAll(io.LimitReader(response.Body, largestError))
	_ = json.Unmarshal(body, &said)
	inHeader, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	detail := strings.TrimSpace(cmp.Or(said.Message, http.StatusText(response.StatusCode)) + " " + string(said.Errors))
	if secret != "" {
		detail = strings.ReplaceAll(detail, secret, "[token]")
	}
	return &apiError{
		status: response.StatusCode, code: said.Code, detail: detail, header: response.Header,
		retryAfter: time.Duration(cmp.Or(said.RetryAfter, inHeader) * float64(time.Second)),
		global:     said.Global || response.Header.Get(globalHeader) != "",
	}
}

func (e *apiError) Error() string {
	return fmt.Sprintf("Discord answered %d (code %d): %.500s", e.status, e.code, e.detail)
}

// HasStatus reports whether Discord answered with one of the HTTP statuses.
func HasStatus(err error, statuses ...int) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(statuses, refused.status)
}

// HasCode reports whether Discord answered with one of the JSON error codes.
func HasCode(err error, codes ...int) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, refused.code)
}

// IsRefusal reports whether Discord understood a call and said no, so that repeating it is useless.
func IsRefusal(err error) bool {
	refused, ok := errors.AsType[*apiError](err)
	return ok && refused.status < http.StatusInternalServerError && refused.status != http.StatusTooManyRequests
}

// IsOutage reports whether a call failed in the network or inside Discord.
func IsOutage(err error) bool {
	refused, ok := errors.AsType[*apiError](err)
	return err != nil && (!ok || refused.status >= http.StatusInternalServerError)
}

// RetryAfter returns how long Discord asked to be left alone, or 0.
func RetryAfter(err error) time.Duration {
	if refused, ok := errors.AsType[*apiError](err); ok {
		return refused.retryAfter
	}
	return 0
}
