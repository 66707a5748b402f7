package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/rest"
	"parlor/commands"
	"parlor/engines/domain"
)

var (
	errTooBusy = errors.New("too many interactions were waiting")
	errTooLate = errors.New("it was too late to play the interaction")
)

// responder plays interactions and delivers their replies.
type responder struct {
	router    *commands.Router
	rest      *rest.Client
	clock     *clock.Clock
	observer  Observer
	log       *slog.Logger
	followUps followUpSender
	// logSampler keeps an outage from writing a log line for every interaction.
	logSampler *rate.Sometimes
	// noteLoss is called when a player has gone unheard or unanswered through no fault of their own.
	noteLoss func()

	askingTime singleflight.Group
}

func newLogSampler() *rate.Sometimes { return &rate.Sometimes{First: 10, Interval: time.Second} }

// answer plays an interaction. Shutting down does not cut it short, and a panic costs only this one.
func (r *responder) answer(in *interaction) { logPanics(r.log, func() { r.play(in) }) }

// play answers an interaction, unless Discord would give up on it before its reply could arrive.
func (r *responder) play(in *interaction) {
	made, err := r.madeAt(in.arrival)
	if err != nil {
		r.drop(in, err)
		return
	}
	if age := time.Since(made); age > startBy {
		r.drop(in, fmt.Errorf("%w: it was %v old", errTooLate, age.Round(time.Millisecond)))
		return
	}
	replying, cancel := context.WithDeadline(context.Background(), made.Add(replyBy))
	defer cancel()
	playing, cancel := context.WithDeadline(context.Background(), made.Add(finishBy))
	defer cancel()
	outcome := r.router.Serve(playing, &in.Request, func(reply commands.Reply) (posted domain.MessageID, _ error) {
		if reply.Mode == commands.Completion || reply.Mode == commands.FollowUp {
			return 0, r.followUps.send(in.token, reply)
		}
		posted, err = r.reply(replying, in, reply)
		return posted, err
	})
	if err != nil {
		r.unanswered(in, err)
		return
	}
	r.observer.Replied(in.Type, outcome, clock.Now().AtLeastSince(in.arrival.Received))
}

// madeAt returns when Discord made an interaction, on the host's monotonic clock.
func (r *responder) madeAt(arrival clock.Arrival) (time.Time, error) {
	if r.clock.Doubts(arrival, clock.Now()) {
		_, err, _ := r.askingTime.Do("", func() (any, error) {
			ctx, cancel := context.WithTimeout(context.Background(), startBy)
			defer cancel()
			return nil, r.rest.AskTime(ctx)
		})
		if err != nil {
			return time.Time{}, fmt.Errorf("cannot tell how old the interaction is: %w", err)
		}
	}
	now := time.Now()
	return now.Add(-r.clock.Age(arrival, clock.Now())), nil
}

func (r *responder) reply(ctx context.Context, in *interaction, reply commands.Reply) (domain.MessageID, error) {
	body, err := rest.Encode(newCallbackBody(reply), reply.Message.File)
	if err != nil {
		return 0, err
	}
	callback := rest.Callback{ID: decimal(in.ID), Token: in.token, Body: body}
	var response struct {
		Resource struct{ Message createdMessage }
	}
	if reply.NeedsID {
		callback.Into = &response
	}
	err = r.rest.Reply(ctx, callback)
	if rest.IsOutage(err) {
		r.noteLoss()
	}
	return response.Resource.Message.ID, err
}

// drop gives up on an interaction that was not played.
func (r *responder) drop(in *interaction, why error) {
	r.noteLoss()
	r.unanswered(in, why)
}

func (r *responder) unanswered(in *interaction, err error) {
	message := "a player got no reply"
	if errors.Is(err, rest.ErrAnsweredElsewhere) {
		message = "a player got a reply from elsewhere"
	}
	r.logSampler.Do(func() { r.log.Warn(message, "server", in.ServerID, "error", err) })
	r.observer.Replied(in.Type, commands.Failed, clock.Now().AtLeastSince(in.arrival.Received))
}

func logPanics(log *slog.Logger, work func()) {
	if err := commands.Recover(func() error { work(); return nil }); err != nil {
		log.Error("recovered from a panic", "error", err)
	}
}
