package discordtest

import (
	"encoding/json"
	"errors"
	"time"
)

const (
	// Thinking is what the placeholder of a Deferred answer says.
	Thinking = "Parlor is thinking…"
	// CallCompletion names the calls that replace it.
	CallCompletion = "PATCH /webhooks/"
	// CallFollowUp names those that follow it.
	CallFollowUp = "POST /webhooks/"
)

var unknownWebhook = refusal{status: 404, Code: 10015, Message: "Unknown Webhook"}

// Completed waits for what replaces the placeholder of a Deferred answer. It returns any other answer as it is.
func (a Answer) Completed() Answer {
	if a.Kind != Deferred {
		return a
	}
	select {
	case completed := <-a.completion:
		return completed
	case <-time.After(awaitTimeout):
		return Answer{Err: ErrNoAnswer}
	}
}

// The rest of this file runs with mu held.

func (d *Discord) patchOriginal(r request) any {
	return d.useToken(r, func(it *interaction, body messageBody) (Message, error) {
		m, err := d.edit(it.placeholder, body, r.files)
		if len(it.completion) == 0 {
			it.completion <- Answer{Err: err, Kind: Updated, Message: m, Took: time.Since(it.sent)}
		}
		return m, err
	})
}

func (d *Discord) postFollowUp(r request) any {
	return d.useToken(r, func(it *interaction, body messageBody) (Message, error) {
		if d.messages[it.placeholder.ID].Content == Thinking {
			return Message{}, errors.New("a follow-up before the placeholder was replaced")
		}
		return d.create(it.player.ChannelID(), it.player.ID(), body, r.files)
	})
}

// useToken takes a message that is sent with the token of a deferred interaction.
func (d *Discord) useToken(r request, write func(*interaction, messageBody) (Message, error)) any {
	it := d.interactions[r.PathValue("token")]
	if it == nil || it.placeholder.ID == 0 {
		return unknownWebhook
	}
	var body messageBody
	if err := json.Unmarshal(r.body, &body); err != nil {
		return invalid(err)
	}
	m, err := write(it, body)
	if err != nil {
		return invalid(err)
	}
	return m.wire()
}
