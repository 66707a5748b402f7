package privacy

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title     = text.New("privacy.title", "Your data")
	statement = text.New("privacy.statement",
		"Parlor stores your Discord id, the name you played or were challenged under, your settings, and your games: their server, channel, moves, result and time. "+
			"It uses them only to run games, history, rankings and statistics, which the members of each server can see. It reads no messages.\n\n"+
			"Whoever hosts this bot holds the data. A server's data is deleted once the bot has left it and nobody has played there for 30 days.\n\n"+
			"**Export** sends you yours as a file. **Delete** removes it from every server. Your opponents keep their games, without your name.")
	exportLabel = text.New("privacy.export_label", "Export")
	deleteLabel = text.New("privacy.delete_label", "Delete")

	exported = text.NewPlural("privacy.exported",
		"Here is your data: your settings and {count} game.",
		"Here is your data: your settings and {count} games.")
	exportPart    = text.New("privacy.export_part", "Part {part} of {parts}. Each opens on its own.")
	errExportBusy = commands.Refuse(text.New("privacy.export_busy", "Other exports are running. Try again in a moment."))

	question = text.New("privacy.question",
		"Delete your games, results, streaks and settings in every server? This can't be undone. Messages already posted stay in Discord.")
	confirmLabel = text.New("privacy.confirm_label", "Delete everything")
	deleted      = text.New("privacy.deleted", "Your data has been deleted.")
)
