package discordtest

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	apiPrefix = "/api/v10"
	// timeRoute needs no token, so a bot may call it just for its date.
	timeRoute = "GET /gateway"
)

// Call is a REST call or a step of the gateway's protocol.
type Call struct {
	At time.Time
	// Name is such as "POST /channels/1/messages" or "RESUME".
	Name string
	Body []byte
}

// request is a REST call with its JSON taken out of any form.
type request struct {
	*http.Request
	body  []byte
	files []File
	fault Fault
}

// refusal is one of Discord's error responses.
type refusal struct {
	status int
	// blameless is set where a correct bot may meet it.
	blameless bool

	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitempty"`
	Global     bool    `json:"global,omitempty"`
}

var (
	unknownMessage     = refusal{status: 404, Code: 10008, Message: "Unknown Message", blameless: true}
	unknownInteraction = refusal{status: 404, Code: 10062, Message: "Unknown interaction"}
	answeredTwice      = refusal{status: 400, Code: 40060, Message: "Interaction has already been acknowledged."}
	unauthorized       = refusal{status: 401, Message: "401: Unauthorized", blameless: true}
	badUserAgent       = refusal{status: 403, Code: 40333, Message: "The User-Agent is not a bot's"}
	unknownRoute       = refusal{status: 404, Message: "404: Not Found"}
)

func invalid(why error) refusal {
	return refusal{status: 400, Code: 50035, Message: "Invalid Form Body: " + why.Error()}
}

func (r refusal) excusedIf(excused bool) refusal {
	r.blameless = excused
	return r
}

// Calls lists the calls so far whose name starts with prefix.
func (d *Discord) Calls(prefix string) []Call {
	return slices.DeleteFunc(snapshot(d, &d.calls), func(c Call) bool { return !strings.HasPrefix(c.Name, prefix) })
}

// CallCount returns how many REST calls there have been. It also counts under Light.
func (d *Discord) CallCount() int64 { return d.callCount.Load() }

// TokenCallCount returns how many of them counted towards the global limit.
func (d *Discord) TokenCallCount() int64 { return d.tokenCalls.Load() }

// logCall is called with mu held.
func (d *Discord) logCall(name string, body []byte) {
	if !d.options.Light {
		d.calls = append(d.calls, Call{time.Now(), name, body})
	}
}

// A handler runs with mu held. It returns a refusal, a body, or nil for 204.
type handler func(request) any

func (d *Discord) routeREST(mux *http.ServeMux) {
	application := "/applications/" + decimal(BotID)
	webhook := "/webhooks/" + decimal(BotID) + "/{token}"
	for route, handle := range map[string]handler{
		timeRoute:           func(request) any { return object{"url": d.address("ws", "/gateway").String()} },
		"GET /gateway/bot":  d.describeGateway,
		CallApplication:     d.getApplication,
		CallEditApplication: d.patchApplication,

		"GET " + application + "/commands": d.listCommands,
		"PUT " + application + "/commands": d.putCommands,
		"GET " + application + "/emojis":   func(request) any { return object{"items": append([]Emoji{}, d.emojis...)} },
		"POST " + application + "/emojis":  d.postEmoji,

		"POST /interactions/{id}/{token}/callback":      d.postCallback,
		"PATCH " + webhook + "/messages/@original":      d.patchOriginal,
		"POST " + webhook:                               d.postFollowUp,
		"POST /channels/{channel}/messages":             d.postMessage,
		"PATCH /channels/{channel}/messages/{message}":  d.patchMessage,
		"DELETE /channels/{channel}/messages/{message}": d.deleteMessage,
		" /": func(request) any { return unknownRoute },
	} {
		method, path, _ := strings.Cut(route, " ")
		mux.HandleFunc(strings.TrimSpace(method+" "+apiPrefix+path), func(w http.ResponseWriter, r *http.Request) { d.serveREST(w, r, handle) })
	}
}

func (d *Discord) serveREST(w http.ResponseWriter, r *http.Request, handle handler) {
	req, err := readRequest(r)
	if err != nil {
		return // the bot went away
	}
	d.callCount.Add(1)
	name := r.Method + " " + strings.TrimPrefix(r.URL.Path, apiPrefix)
	d.mu.Lock()
	d.logCall(name, req.body)
	if needsToken(name, r) {
		d.countGlobal()
	}
	req.fault = d.takeFault(name)
	d.mu.Unlock()

	time.Sleep(d.options.RoundTrip/2 + req.fault.Delay)
	status, body := d.respond(name, req, handle)
	w.Header().Set("Date", d.now().UTC().Format(http.TimeFormat))
	if req.fault.Exhausted > 0 {
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", fmt.Sprint(req.fault.Exhausted.Seconds()))
	}
	time.Sleep(d.options.RoundTrip / 2)
	if req.fault.Lost {
		panic(http.ErrAbortHandler)
	}
	if body != nil {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

func needsToken(name string, r *http.Request) bool {
	return r.PathValue("token") == "" && name != timeRoute
}

func (d *Discord) respond(name string, r request, handle handler) (status int, body []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var response any
	fault := r.fault
	switch {
	case fault.Status != 0:
		// It quotes the call, token and all, as a careless proxy might.
		response = refusal{fault.Status, true, fault.Code, "injected on " + name, fault.RetryAfter.Seconds(), fault.Global}
	case !strings.HasPrefix(r.UserAgent(), "DiscordBot ("):
		response = badUserAgent
	case needsToken(name, r.Request) && r.Header.Get("Authorization") != "Bot "+Token:
		response = unauthorized
	default:
		response = handle(r)
	}
	switch response := response.(type) {
	case nil:
		return http.StatusNoContent, nil
	case refusal:
		if !response.blameless {
			d.violate("%.60s: %s", name, response.Message)
		}
		return response.status, mustJSON(response)
	}
	return http.StatusOK, mustJSON(response)
}

// countGlobal holds calls other than replies to Discord's global limit. It is called with mu held.
func (d *Discord) countGlobal() {
	d.tokenCalls.Add(1)
	d.recent = slices.DeleteFunc(append(d.recent, time.Now()), func(at time.Time) bool { return time.Since(at) >= time.Second })
	if len(d.recent) > d.options.GlobalLimit {
		d.violate("%d calls within a second", len(d.recent))
	}
}

func readRequest(r *http.Request) (req request, err error) {
	req.Request = r
	kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if kind != "multipart/form-data" {
		req.body, err = io.ReadAll(r.Body)
		return req, err
	}
	form := multipart.NewReader(r.Body, parameters["boundary"])
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return req, nil
		}
		if err != nil {
			return req, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return req, err
		}
		if part.FormName() == "payload_json" {
			req.body = data
		} else {
			req.files = append(req.files, File{part.FileName(), part.Header.Get("Content-Type"), data})
		}
	}
}
