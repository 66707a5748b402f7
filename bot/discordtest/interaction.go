package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	interactionCreate = "INTERACTION_CREATE"
	answerDeadline    = 3 * time.Second
	// TokenPrefix starts every interaction's token, so that a test can look for one in a log.
	TokenPrefix = "aW50ZXJhY3Rpb24"
	// tokenPadding makes a token as long as a real one.
	tokenPadding = 180
)

var (
	// ErrNoAnswer means that the bot did not answer in time.
	ErrNoAnswer = errors.New("the application did not respond")
	// ErrOffline means that no session has the player's server.
	ErrOffline = errors.New("no shard serves that server")
)

// Kind says how the bot answered.
type Kind = discordgo.InteractionResponseType

// The kinds of answer. It is 0 when there was none.
const (
	Posted    = discordgo.InteractionResponseChannelMessageWithSource
	Updated   = discordgo.InteractionResponseUpdateMessage
	Suggested = discordgo.InteractionApplicationCommandAutocompleteResult
	Asked     = discordgo.InteractionResponseModal
	Deferred  = discordgo.InteractionResponseDeferredChannelMessageWithSource
)

// Answer is what came of a player's action.
type Answer struct {
	// Err says why there is no answer: ErrNoAnswer, ErrOffline, or an action that no client allows.
	Err  error
	Kind Kind
	// Message is the message that was Posted or Updated, or the placeholder of a Deferred one.
	Message Message
	Modal   Modal
	Choices []Choice
	// Took runs from the action until Discord had the answer.
	Took time.Duration

	completion <-chan Answer
}

// Choice is a suggestion for an option.
type Choice struct{ Name, Value string }

type interaction struct {
	id, token string
	kind      discordgo.InteractionType
	player    Player
	source    Message
	// A Deferred answer sets placeholder, and completion for what replaces it.
	completion  chan Answer
	placeholder Message
	sent        time.Time
	answer      chan Answer
	// abandoned is set if the test cut the interaction short, so that a late or second answer is no violation.
	answered, abandoned bool
}

// Abandon ends every action that is still waiting with ErrNoAnswer, and voids its token. After a
// bot is killed, this saves waiting three seconds for answers that cannot come.
func (d *Discord) Abandon() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, it := range d.interactions {
		if !it.answered && !it.abandoned {
			it.abandoned = true
			it.answer <- Answer{Err: ErrNoAnswer}
		}
	}
}

// act sends an interaction and waits for its answer.
func (p Player) act(kind discordgo.InteractionType, source Message, data object) Answer {
	d := p.discord
	if source.ID != 0 && !d.options.Light {
		source = d.Latest(source)
		if source.ID == 0 || source.Private() && source.VisibleTo != p.ID() {
			return Answer{Err: errors.New("the player sees no such message")}
		}
	}
	it := &interaction{id: decimal(d.newID()), kind: kind, player: p, source: source, answer: make(chan Answer, 1)}
	it.token = TokenPrefix + it.id + strings.Repeat("x", tokenPadding)
	event := p.event(it, data)

	d.mu.Lock()
	it.sent = time.Now()
	sent := d.broadcast(p.Server, interactionCreate, event)
	if sent {
		d.interactions[it.token] = it
	}
	d.mu.Unlock()
	if !sent {
		return Answer{Err: ErrOffline}
	}
	select {
	case answer := <-it.answer:
		return answer
	case <-time.After(answerDeadline):
	}
	// An answer that was taken just in time must be reported, since the channel shows it.
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(it.answer) > 0 {
		return <-it.answer
	}
	return Answer{Err: ErrNoAnswer}
}

// The rest of this file runs with mu held.

func (d *Discord) postCallback(r request) any {
	it := d.interactions[r.PathValue("token")]
	switch {
	case it == nil || it.id != r.PathValue("id"):
		return unknownInteraction
	case it.answered:
		return answeredTwice.excusedIf(it.abandoned)
	case it.abandoned || time.Since(it.sent) >= answerDeadline:
		return unknownInteraction.excusedIf(it.abandoned || r.fault.Delay > 0)
	}
	var callback struct {
		Type Kind
		Data struct {
			messageBody
			ID      string `json:"custom_id"`
			Title   string
			Choices []Choice
		}
	}
	if err := json.Unmarshal(r.body, &callback); err != nil {
		return invalid(err)
	}
	data, answer := callback.Data, Answer{Kind: callback.Type, Took: time.Since(it.sent)}
	var err error
	switch {
	case !it.allows(callback.Type):
		err = fmt.Errorf("a callback of type %d to an interaction of type %d", callback.Type, it.kind)
	case callback.Type == Posted:
		answer.Message, err = d.create(it.player.ChannelID(), it.player.ID(), data.messageBody, r.files)
	case callback.Type == Deferred:
		answer.Message, err = d.create(it.player.ChannelID(), it.player.ID(), messageBody{Content: new(Thinking), Flags: data.Flags}, nil)
		it.placeholder, it.completion = answer.Message, make(chan Answer, 1)
		answer.completion = it.completion
	case callback.Type == Updated:
		current, exists := d.messages[it.source.ID]
		if d.options.Light {
			current = it.source
		} else if !exists {
			return unknownMessage
		}
		answer.Message, err = d.edit(current, data.messageBody, r.files)
	case callback.Type == Suggested:
		answer.Choices, err = data.Choices, checkChoices(data.Choices)
	default:
		answer.Modal = Modal{ID: data.ID, Title: data.Title, source: it.source}
		err = json.Unmarshal(data.Components, &answer.Modal.Components)
		err = errors.Join(err, checkModal(answer.Modal))
	}
	if err != nil {
		return invalid(err)
	}
	// A bot that never hears of its success is right to try again.
	it.answered, it.abandoned, it.source = true, r.fault.Lost, Message{}
	it.answer <- answer
	if d.options.Light && answer.Kind != Deferred {
		delete(d.interactions, it.token)
	}
	if r.URL.RawQuery != "with_response=true" {
		return nil
	}
	return object{"interaction": object{"id": it.id, "type": it.kind}, "resource": object{"type": answer.Kind, "message": answer.Message.wire()}}
}

// allows leaves out the deferred update, which Discord takes but Parlor must never need.
func (it *interaction) allows(answer Kind) bool {
	if it.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return answer == Suggested
	}
	return answer == Posted || answer == Deferred || answer == Updated && it.source.ID != 0 || answer == Asked && it.kind != discordgo.InteractionModalSubmit
}
