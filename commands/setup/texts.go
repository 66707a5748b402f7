package setup

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title   = text.New("Server settings", "Configuració del servidor")
	summary = text.New(
		"Language: **%s**\nTime zone: **%s** (next word %s)",
		"Llengua: **%s**\nFus horari: **%s** (paraula nova %s)")
	postOn  = text.New("Daily post: in %s at **%02d:00**", "Resum diari: a %s, hora: **%02d:00**")
	postOff = text.New(
		"Daily post: **off**. `/setup channel:…` turns it on, for %02d:00.",
		"Resum diari: **desactivat**. `/setup channel:…` l'activa (hora: %02d:00).")
	lacks       = text.New("⚠️ In %s I lack: **%s**.", "⚠️ A %s em falten permisos: **%s**.")
	postRefused = text.New(
		"⚠️ Discord refused the last post. Check that %s exists and that I have there: **%s**.",
		"⚠️ Discord ha rebutjat l'últim resum. Comprova que %s existeix i que hi tinc aquests permisos: **%s**.")

	offLabel   = text.New("Turn the daily post off", "Desactiva el resum diari")
	resetLabel = text.New("Reset all results", "Esborra tots els resultats")
	voidLabel  = text.New("Void a member's results…", "Anul·la els resultats d'un membre…")

	voidQuestion = text.New(
		"Void every result of %s in this server? Their opponents keep theirs. This can't be undone.",
		"Vols anul·lar tots els resultats que té %s en aquest servidor? Els seus rivals conserven els seus. No es pot desfer.")
	voidConfirm   = text.New("Void results", "Anul·la'ls")
	voided        = text.New("The results of %s are void.", "S'han anul·lat els resultats que tenia %s.")
	resetQuestion = text.New(
		"Delete this server's whole history, rankings and streaks? This can't be undone.",
		"Vols esborrar tot l'historial, les classificacions i les ratxes d'aquest servidor? No es pot desfer.")
	resetConfirm = text.New("Reset everything", "Esborra-ho tot")
	wasReset     = text.New("The server's results are reset.", "S'han esborrat els resultats del servidor.")

	ambiguousZone  = text.New("Several time zones have that name: %s.", "Hi ha més d'un fus horari amb aquest nom: %s.")
	errUnknownZone = commands.Refuse(text.New(
		"I don't know that time zone. Type a large city near you and pick a suggestion, such as `Europe/Madrid`.",
		"No conec aquest fus horari. Escriu una gran ciutat propera i tria un suggeriment, com ara `Europe/Madrid`."))
)
