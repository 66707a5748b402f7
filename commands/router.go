package commands

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"parlor/engines/domain"
)

const (
	// AnswerLimit is how long Discord waits for a reply.
	AnswerLimit = 3 * time.Second
	// handlerTimeout leaves time to report even a handler's failure within AnswerLimit.
	handlerTimeout = 2200 * time.Millisecond
	// deferredTimeout does the same within the 15 minutes that an interaction's token lasts.
	deferredTimeout = 14 * time.Minute
)

// Status is how a request ended.
type Status string

// The ways in which a request ends.
const (
	Answered Status = "answered"
	Refused  Status = "refused"
	Failed   Status = "failed"
)

// Send delivers a reply. It returns the new message's id if the reply NeedsID.
type Send func(Reply) (domain.MessageID, error)

// Store is what the router reads and writes.
type Store interface {
	KeyStore
	FindPreferences(context.Context, domain.UserID, domain.ServerID) (domain.Settings, domain.Server, error)
	SetDiscordLanguage(context.Context, domain.ServerID, string) error
}

// Router gives every request at most one first reply, and a reason whenever its handler fails.
type Router struct {
	Store Store
	Log   *slog.Logger
	Now   func() time.Time
	// OnOutage, if set, is called when a request fails because the database is unavailable.
	OnOutage func()
	// Unlimited lifts the players' rate limit, for a terminal that is fed a script.
	Unlimited bool

	definitions []*Command
	byName      map[string]*Command
	commandIDs  atomic.Pointer[map[string]string]
	limiter     limiter
}

// Add registers commands before the router is used. It panics on a name that is taken.
func (rt *Router) Add(commands ...Command) {
	if rt.byName == nil {
		rt.byName = map[string]*Command{}
	}
	for _, c := range commands {
		if rt.byName[c.Name] != nil {
			panic("two commands are named " + c.Name)
		}
		rt.byName[c.Name] = &c
		if c.Run != nil {
			rt.definitions = append(rt.definitions, &c)
		}
	}
}

// Definitions lists the slash commands. Callers only read it.
func (rt *Router) Definitions() []*Command { return rt.definitions }

// Serve answers a request through send, and returns when that is done.
func (rt *Router) Serve(ctx context.Context, r *Request, send Send) Status {
	r.send = send
	err := Recover(func() error { return rt.handle(ctx, r) })
	deferred := r.nextMode != 0
	// A failure to deliver the first reply is for the sender to report.
	if err == nil || errors.Is(err, ErrAnswered) || !deferred && r.sendErr != nil && errors.Is(err, r.sendErr) {
		return Answered
	}
	sentence, status := rt.explain(r, err)
	switch {
	case r.sent && !deferred:
	case r.Type == Autocomplete:
		_ = r.Reply(Reply{Mode: ShowSuggestions})
	default:
		_ = r.Reply(Say(sentence))
	}
	return status
}

func (rt *Router) handle(ctx context.Context, r *Request) (err error) {
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()

	r.Now = rt.Now()
	r.Settings, r.Server, err = rt.Store.FindPreferences(ctx, r.Member.ID, r.ServerID)
	switch {
	case err != nil:
		return err
	case !rt.Unlimited && !rt.limiter.allow(r.Member.ID, r.Now):
		return errTooFast
	case tooLong(r.Input), tooLong(r.OptionalInput):
		return errTooLong
	}
	rt.followDiscord(ctx, r)
	handler, err := rt.route(r)
	if err != nil {
		return err
	}
	err = handler(ctx, r)
	// A move is also refused when another process has just played it, and then that one answers.
	if _, refused := errors.AsType[Refusal](err); refused && errors.Is(r.CheckUnplayed(ctx, rt.Store), ErrAnswered) {
		return ErrAnswered
	}
	return err
}

// explain returns what the player may read of an error, and logs one that is no refusal.
func (rt *Router) explain(r *Request, err error) (string, Status) {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.In(r.OwnLanguage()), Refused
	}
	command, action, _ := parseID(r.Name)
	rt.Log.Error("request failed", "command", command, "action", action, "server", r.ServerID, "error", err)
	if !errors.Is(err, domain.ErrUnavailable) {
		return apology.In(r.OwnLanguage()), Failed
	}
	if rt.OnOutage != nil {
		rt.OnOutage()
	}
	return storageApology.In(r.OwnLanguage()), Failed
}
