package commands

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/engines/domain"
	"parlor/storage"
)

const (
	// AnswerLimit is how long Discord waits for a reply.
	AnswerLimit = 3 * time.Second
	// patience bounds a handler's waiting, so that even its failure is told within AnswerLimit.
	patience = 2200 * time.Millisecond
)

var errNotSent = errors.New("the reply was not sent")

// Handler answers a request, or returns why not.
type Handler func(context.Context, *Request) (Reply, error)

// Command is a slash command with the controls that its messages carry.
type Command struct {
	Name, Description string
	Options           []*OptionSpec
	// ForManagers hides the command from others, and refuses them it and its controls.
	ForManagers bool

	Run Handler
	// Suggest completes the command's SuggestedOption.
	Suggest func(*Request) []Suggestion
	// Actions answer controls and modals, by the action in their ID.
	Actions map[string]Handler
}

// Outcome is how a request ended.
type Outcome string

// The outcomes of a request.
const (
	Answered Outcome = "answered"
	Refused  Outcome = "refused"
	Failed   Outcome = "failed"
)

// Send delivers a reply. It returns the new message's id if the reply NeedsID and it is known.
type Send func(Reply) (domain.MessageID, error)

// Router gives every request exactly one reply.
type Router struct {
	Store *storage.Store
	Log   *slog.Logger
	Now   func() time.Time
	// OnOutage, if set, is called when a request fails through no fault of its player.
	OnOutage func()
	// Unlimited lifts the players' rate limit, for a terminal that is fed a script.
	Unlimited bool
	Commands  []Command

	limiter limiter
}

// Definitions lists the commands as Discord registers them.
func (rt *Router) Definitions() []*discordgo.ApplicationCommand {
	definitions := make([]*discordgo.ApplicationCommand, len(rt.Commands))
	for i, c := range rt.Commands {
		definitions[i] = &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Description, Options: c.Options,
		}
		if c.ForManagers {
			definitions[i].DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		}
	}
	return definitions
}

// Serve answers a request through send, and returns when that is done.
func (rt *Router) Serve(ctx context.Context, r *Request, send Send) Outcome {
	var reply Reply
	err := Guard(func() (err error) {
		reply, err = rt.answer(ctx, r)
		return err
	})
	posted, sendErr := domain.MessageID(0), errNotSent
	if sent := reply.Sent; sent != nil {
		defer func() { sent(posted, sendErr) }()
	}
	outcome := Answered
	switch {
	case errors.Is(err, ErrAnswered):
		return outcome
	case err != nil:
		reply, outcome = rt.explain(r, err)
	}
	if errors.Is(err, domain.ErrUnavailable) && rt.OnOutage != nil {
		rt.OnOutage()
	}
	if reply.Mode == Post && r.Muted {
		reply.Mode = Whisper
	}
	posted, sendErr = send(reply)
	return outcome
}

func (rt *Router) answer(ctx context.Context, r *Request) (_ Reply, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	r.Now = rt.Now()
	if r.Player, r.Settings, err = rt.Store.FindPreferences(ctx, r.Member.ID, r.Server); err != nil {
		return Reply{}, err
	}
	if !rt.Unlimited && !rt.limiter.allow(r.Member.ID, r.Now) {
		return Reply{}, errTooFast
	}
	if tooLong(r.Input) {
		return Reply{}, errTooLong
	}
	handler, err := rt.route(r)
	if err != nil {
		return Reply{}, err
	}
	reply, err := handler(ctx, r)
	// A move is also refused when another process has just played it, and then that one answers.
	if _, refused := errors.AsType[Refusal](err); refused && errors.Is(r.Unclaimed(ctx, rt.Store), ErrAnswered) {
		err = ErrAnswered
	}
	return reply, err
}

// explain turns an error into what the player may read of it.
func (rt *Router) explain(r *Request, err error) (Reply, Outcome) {
	sentence, outcome := apology.In(r.OwnLanguage()), Failed
	if refusal, ok := errors.AsType[Refusal](err); ok {
		sentence, outcome = refusal.In(r.OwnLanguage()), Refused
	} else {
		command, action, _ := parseID(r.Name)
		rt.Log.Error("request failed", "command", command, "action", action, "server", r.Server, "error", err)
		if errors.Is(err, domain.ErrUnavailable) {
			sentence = storageApology.In(r.OwnLanguage())
		}
	}
	if r.Kind == Suggest {
		return Reply{Mode: Offer}, outcome
	}
	return Say(sentence), outcome
}

// Guard runs work and returns its panic as an error, so that a bug costs one answer and no more.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
