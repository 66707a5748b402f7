package help

import (
	"context"
	"slices"
	"strings"

	"parlor/commands"
	"parlor/commands/privacy"
	"parlor/commands/scores"
	"parlor/commands/settings"
	"parlor/commands/setup"
	"parlor/commands/text"
	"parlor/commands/view"
)

// link is a command's page, with its button's label.
type link struct {
	commands.Page
	label text.Text
}

func (c command) showMenu(ctx context.Context, r *commands.Request) error {
	v := view.For(r, true)
	open, err := c.openGames(ctx, v)
	if err != nil {
		return err
	}
	// Only the first game starts from here, as its button posts nothing.
	buttons := []commands.Control{playButton(v.Say(playLabel, v.Say(c.games[0].Title)), c.games[0])}
	var mentions []string
	for _, game := range c.games {
		buttons = append(buttons, commands.Button(v.Say(game.Title), commands.ID(name, gameAction, game.Name)).With(game.Emoji))
		mentions = append(mentions, c.mention(game.Name))
	}
	rows := commands.ButtonRows(buttons...)
	lines := []string{v.Say(pickGame), "", strings.Join(mentions, " ")}
	for _, links := range [][]link{scoreLinks(), ownLinks(r)} {
		mentions, row := c.drawLinks(v, links)
		lines, rows = append(lines, mentions), append(rows, row)
	}
	if open != nil {
		lines, rows = append(lines, "", v.Say(openGames, len(open))), slices.Insert(rows, 0, resumeRow(v, open))
	}
	title := v.Say(greeting, text.Literal(v.Viewer.Name))
	return r.Reply(commands.Privately(r, commands.Card(title, commands.Lines(lines...), commands.Blue, rows...)))
}

func (c command) drawLinks(v view.View, links []link) (line string, row commands.Row) {
	mentions := make([]string, len(links))
	for i, l := range links {
		mentions[i] = c.mention(l.Command)
		row = append(row, commands.Button(v.Say(l.label), l.ID))
	}
	return strings.Join(mentions, " "), row
}

func scoreLinks() (links []link) {
	for _, command := range []string{scores.History, scores.Ranking, scores.Stats} {
		links = append(links, link{commands.Page{Command: command, ID: commands.ID(command, scores.StartAction)}, scores.Titles[command]})
	}
	return links
}

// ownLinks lead to what the asker may change.
func ownLinks(r *commands.Request) []link {
	links := []link{{settings.Page, settingsLabel}, {privacy.Page, privacyLabel}}
	if r.Manager && !r.ServerID.IsDirectMessage() {
		links = append(links, link{setup.Page, setupLabel})
	}
	return links
}
