// Package view says who a message is drawn for, and draws the parts that all boards have.
package view

import (
	"slices"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// View is who a message is drawn for, where and when.
type View struct {
	commands.Scope
	// Viewer and their Settings are zero in background work.
	Viewer   commands.Member
	Settings domain.Settings
	Language text.Language
	// Private is whether only the viewer will see it.
	Private bool
	// Archived is a board opened from history, which offers no play.
	Archived bool
	// Listed is a row of a list, where long names are cut.
	Listed bool
	// GivingUp is a board that asks its viewer whether they mean to give up.
	GivingUp bool
	// Pinged are the members whom the message notifies.
	Pinged []domain.UserID
}

// For returns the view of a reply to a request.
func For(r *commands.Request, private bool) View {
	return View{Scope: r.Scope, Viewer: r.Member, Settings: r.Settings, Language: r.Language(private), Private: private}
}

// ForChannel returns the view of a public message that answers no request.
func ForChannel(scope commands.Scope) View {
	return View{Scope: scope, Language: text.Language(scope.Server.Language())}
}

// Say returns a text in the view's language.
func (v View) Say(t text.Text, args ...any) string { return t.In(v.Language, args...) }

// Address returns a mention of a player whom the message pings, and otherwise their name, since
// Discord may show a mention that does not ping as an unknown user.
func (v View) Address(seat domain.Seat) string {
	if slices.Contains(v.Pinged, seat.Player) {
		return commands.Mention(seat.Player)
	}
	return "**" + v.Name(seat) + "**"
}

// Name returns a player's name, ready to be shown.
func (v View) Name(seat domain.Seat) string {
	switch {
	case seat.Player == domain.Computer:
		return v.Say(computerName)
	case seat.Player == domain.Nobody:
		return v.Say(nobodyName)
	case v.Listed:
		return text.Short(seat.Name)
	}
	return text.Literal(seat.Name)
}
