package privacy

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title     = text.New("Your data", "Les teves dades")
	statement = text.New(
		"Parlor stores your Discord id, the name you played or were challenged under, your settings, and your games: their server, channel, moves, result and time. "+
			"It uses them only to run games, history, rankings and statistics, which the members of each server can see. It reads no messages.\n\n"+
			"Whoever hosts this bot holds the data. A server's data is deleted once the bot has left it and nobody has played there for 30 days.\n\n"+
			"**Export** sends you yours as a file. **Delete** removes it from every server. Your opponents keep their games, without your name.",
		"Parlor desa el teu identificador de Discord, el nom amb què has jugat o t'han reptat, les teves preferències i les teves partides: servidor, canal, jugades, resultat i hora. "+
			"Només ho fa servir per als jocs, l'historial, les classificacions i les estadístiques, que poden veure els membres de cada servidor. No llegeix cap missatge.\n\n"+
			"Les dades les té qui allotja aquest bot. Les d'un servidor s'esborren quan el bot n'ha sortit i fa 30 dies que ningú no hi juga.\n\n"+
			"**Exporta** t'envia les teves en un fitxer. **Esborra** les elimina de tots els servidors. Els teus rivals conserven les seves partides, sense el teu nom.")
	exportLabel = text.New("Export", "Exporta")
	deleteLabel = text.New("Delete", "Esborra")

	gameCount     = text.NewPlural(text.New("game", "partida"), text.New("games", "partides"))
	exported      = text.New("Here is your data: your settings and %s.", "Aquí tens les teves dades: les preferències i %s.")
	errExportBusy = commands.Refuse(text.New(
		"Other exports are running. Try again in a moment.",
		"Hi ha altres exportacions en marxa. Torna-ho a provar d'aquí a un moment."))

	question = text.New(
		"Delete your games, results, streaks and settings in every server? This can't be undone. Messages already posted stay in Discord.",
		"Vols esborrar les teves partides, resultats, ratxes i preferències de tots els servidors? No es pot desfer. Els missatges ja publicats es queden a Discord.")
	confirmLabel = text.New("Delete everything", "Esborra-ho tot")
	deleted      = text.New("Your data has been deleted.", "S'han esborrat les teves dades.")
)
