package commands

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"parlor/engines/domain"
)

// Mode says how a reply is shown.
type Mode uint8

// The modes of a reply.
const (
	// Public is a new message that the channel sees.
	Public Mode = iota + 1
	// Ephemeral is a new message that only the asker sees.
	Ephemeral
	// Update replaces the message whose control was used.
	Update
	// ShowModal opens a modal.
	ShowModal
	// ShowSuggestions answers an Autocomplete.
	ShowSuggestions
	// Deferred shows the asker a placeholder, for an answer that takes longer than Discord waits.
	Deferred
	// Completion replaces that placeholder.
	Completion
	// FollowUp is a further message that only the asker sees.
	FollowUp
)

// Reply answers a request. Only a Deferred one is followed by others.
type Reply struct {
	Mode        Mode
	Message     Message
	Modal       Modal
	Suggestions []Suggestion

	// NeedsID asks the sender to find out the id of the message that it posts.
	NeedsID bool
}

// Message is the whole of a message: an update clears whatever it leaves out.
type Message struct {
	Content string
	Embed   *discordgo.MessageEmbed
	Rows    []Row
	// Ping lists the members whom a mention in Content may notify.
	Ping []domain.UserID
	// PingRole is the role that a mention in Content may notify, or 0.
	PingRole domain.RoleID
	File     *File
	// Shorthand is set on a board that takes typed moves.
	Shorthand *Shorthand
}

// Card returns a message that is one embed with its controls.
func Card(title, description string, color int, rows ...Row) Message {
	return Message{Embed: &discordgo.MessageEmbed{Title: title, Description: description, Color: color}, Rows: rows}
}

// File is an attachment.
type File struct {
	Name, ContentType string
	Data              []byte
}

// Shorthand tells a terminal which command a bare line stands for.
type Shorthand struct {
	Command string
	// Options take the line's words in order; the last takes all that are left.
	Options []string
	// Fixed options tie the command to this board.
	Fixed map[string]string
}

// Modal asks for a line of text.
type Modal struct {
	ID, Title string
	// Text, if set, is shown above the input, with its markdown and emojis.
	Text string
	// Value is what the input holds at first.
	Label, Placeholder, Value string
	MaxLength                 int
	// OptionalLabel, if set, adds a second input that may be left empty.
	OptionalLabel string
}

// Suggestion is one line of an option's autocompletion.
type Suggestion struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Say returns a private reply of one sentence.
func Say(sentence string) Reply { return Reply{Mode: Ephemeral, Message: Message{Content: sentence}} }

// Privately returns a reply that only the asker sees. It replaces the private message whose
// control they used, if there is one.
func Privately(r *Request, m Message) Reply {
	if r.Source.Private {
		return Reply{Mode: Update, Message: m}
	}
	return Reply{Mode: Ephemeral, Message: m}
}

// MessageSender sends the few messages that answer no request. Its calls wait their turn under Discord's
// rate limits, and give up after a few tries.
type MessageSender interface {
	// Edit replaces a public message.
	Edit(ctx context.Context, channel domain.ChannelID, id domain.MessageID, m Message) error
	// Post sends a message. Within a few minutes, a second one with the same nonce is dropped.
	Post(ctx context.Context, channel domain.ChannelID, nonce string, m Message) (domain.MessageID, error)
}

// ErrUndeliverable is wrapped by a MessageSender when trying again cannot help:
// the channel or message is gone, or the bot may not write there.
var ErrUndeliverable = errors.New("undeliverable")
