package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Messages returns every message as it is now, the oldest first.
func (d *Discord) Messages() []Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.SortedFunc(maps.Values(d.messages), func(a, b Message) int { return cmp.Compare(a.ID, b.ID) })
}

// Latest returns a message as it is now, or the zero Message if it is gone.
func (d *Discord) Latest(m Message) Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.messages[m.ID]
}

// Delete removes a message, as a moderator would, or a player who dismisses it.
func (d *Discord) Delete(m Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.messages, m.ID)
}

// messageBody is what a bot sends to make or change a message.
type messageBody struct {
	Content            *string
	Embeds, Components json.RawMessage
	Attachments        *[]struct{ Filename string }
	Flags              discordgo.MessageFlags
	AllowedMentions    *allowedMentions `json:"allowed_mentions"`
	Nonce              string
	EnforceNonce       bool `json:"enforce_nonce"`
}

type allowedMentions struct{ Parse, Users, Roles []string }

// The rest of this file runs with mu held.

func (d *Discord) postMessage(r request) any {
	var body messageBody
	if err := json.Unmarshal(r.body, &body); err != nil {
		return invalid(err)
	}
	if err := within("a nonce", body.Nonce, 0, 25); err != nil {
		return invalid(err)
	}
	if earlier, repeated := d.nonces[body.Nonce]; repeated && body.EnforceNonce {
		return d.messages[earlier].wire()
	}
	m, err := d.create(parseID(r.PathValue("channel")), 0, body, r.files)
	if err != nil {
		return invalid(err)
	}
	if body.Nonce != "" {
		d.nonces[body.Nonce] = m.ID
	}
	return d.sent(m)
}

func (d *Discord) sent(m Message) object {
	if d.options.Sent != nil {
		d.options.Sent(m)
	}
	return m.wire()
}

func (d *Discord) patchMessage(r request) any {
	id, channel := parseID(r.PathValue("message")), parseID(r.PathValue("channel"))
	m, found := d.messages[id]
	if d.options.Light {
		m = Message{ID: id, Channel: channel}
	} else if !found || m.Private() || m.Channel != channel {
		return unknownMessage
	}
	var body messageBody
	err := json.Unmarshal(r.body, &body)
	if err == nil {
		m, err = d.edit(m, body, r.files)
	}
	if err != nil {
		return invalid(err)
	}
	return d.sent(m)
}

func (d *Discord) deleteMessage(r request) any {
	m, found := d.messages[parseID(r.PathValue("message"))]
	if !found || m.Private() || m.Channel != parseID(r.PathValue("channel")) {
		return unknownMessage
	}
	delete(d.messages, m.ID)
	return nil
}

// create posts a message. The asker is 0 unless it answers an interaction.
func (d *Discord) create(channel, asker int64, body messageBody, files []File) (Message, error) {
	m := Message{ID: d.newID(), Channel: channel, embeds: []byte("[]"), components: []byte("[]")}
	if body.Flags&discordgo.MessageFlagsEphemeral != 0 {
		m.VisibleTo = asker
	}
	allowed := body.AllowedMentions
	switch {
	case allowed == nil && asker != 0:
		allowed = &allowedMentions{Parse: []string{"users"}}
	case allowed == nil:
		allowed = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	case len(allowed.Users) > 0 && slices.Contains(allowed.Parse, "users"):
		return Message{}, errors.New("allowed_mentions both parses and lists users")
	}
	if body.Content != nil {
		m.Pings = allowed.pings(*body.Content)
	}
	return d.edit(m, body, files)
}

// edit changes the fields that the body names. A null list is left alone, so only [] clears one.
func (d *Discord) edit(m Message, body messageBody, files []File) (Message, error) {
	var problems []error
	if body.Content != nil {
		m.Content = *body.Content
	}
	if isList(body.Embeds) {
		m.embeds, m.Embeds = body.Embeds, nil
		problems = append(problems, json.Unmarshal(m.embeds, &m.Embeds))
	}
	if isList(body.Components) {
		m.components, m.Rows = body.Components, nil
		problems = append(problems, json.Unmarshal(m.components, &m.Rows))
	}
	if body.Attachments != nil { // wire gives no attachment's id, so none can be kept
		m.Files = nil
	}
	m.Files = slices.Concat(m.Files, files)
	if err := errors.Join(problems...); err != nil || d.options.Light {
		return m, err
	}
	if err := d.checkMessage(m); err != nil {
		return Message{}, err
	}
	d.messages[m.ID] = m
	return m, nil
}

func isList(data json.RawMessage) bool { return len(data) > 0 && data[0] == '[' }

var mention = regexp.MustCompile(`@everyone|@here|<@[!&]?\d+>`)

func (a *allowedMentions) pings(content string) (pinged []string) {
	for _, found := range mention.FindAllString(content, -1) {
		kind, listed, who := "users", a.Users, strings.Trim(found, "<@!&>")
		switch {
		case found[0] == '@':
			kind, listed, who = "everyone", nil, found
		case found[2] == '&':
			kind, listed = "roles", a.Roles
		}
		if slices.Contains(a.Parse, kind) || slices.Contains(listed, who) {
			pinged = append(pinged, who)
		}
	}
	return pinged
}
