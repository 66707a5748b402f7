package setup

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const (
	welcomeKind = "welcome"
	playKind    = "play"
	// cardLife is how long a card is remembered, so as not to be posted twice.
	cardLife = time.Hour
)

// Welcome returns the card for a server that the bot has joined. It is numbered by Discord's time of
// the join, so processes that overlap ask for the same card. With no channel it is never posted.
func Welcome(server domain.ServerID, channel domain.ChannelID, joined, now time.Time) domain.CardUpdate {
	id := domain.CardID{Server: server, Kind: welcomeKind, Number: joined.Unix()}
	return domain.CardUpdate{CardID: id, Post: true, Channel: channel, Expires: now.Add(cardLife)}
}

// playCard is numbered by its channel, so that choosing the same one again posts no second card.
func playCard(s commands.Scope, channel domain.ChannelID) domain.CardUpdate {
	id := domain.CardID{Server: s.Server.ID, Kind: playKind, Number: int64(channel)}
	return domain.CardUpdate{CardID: id, Post: true, Channel: channel, Expires: s.Now.Add(cardLife)}
}

// Cards returns the drawers of the welcome and of the Play card, which both invite to one game.
func Cards(game *games.Game, store Store) map[string]card.Drawer {
	play := func(v view.View) commands.Control {
		return commands.Button(v.Say(view.PlayLabel), commands.ID(game.Name, view.PlayAction)).Main()
	}
	return map[string]card.Drawer{
		welcomeKind: func(_ context.Context, v view.View, _ int64) (card.Content, error) {
			description := commands.Lines(v.Say(welcome), commands.Small(v.Say(welcomeHint)))
			row := commands.Row{play(v), commands.Button(v.Say(setUpLabel), commands.ID(name, showAction))}
			return card.Content{Message: commands.Card(v.Say(welcomeTitle), description, commands.Green, row)}, nil
		},
		playKind: func(ctx context.Context, v view.View, channel int64) (card.Content, error) {
			post, err := store.FindPost(ctx, v.Server.ID)
			if err != nil || post.Channel != domain.ChannelID(channel) {
				return card.Content{}, err
			}
			return card.Content{Message: commands.Card(game.Heading(v.Language), v.Say(invitation), commands.Green, commands.Row{play(v)})}, nil
		},
	}
}
