package duel

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

var (
	errSelf = commands.Refuse(text.New(
		"You can't challenge yourself. Pick another member, or me.",
		"No et pots reptar a tu mateix. Tria un altre membre, o tria'm a mi."))
	errOtherBot = commands.Refuse(text.New(
		"Other bots don't play. Pick a member, or me.",
		"Els altres bots no juguen. Tria un membre, o tria'm a mi."))
	errAlone = commands.Refuse(text.New(
		"Nobody else can see this chat. Challenge them in a server, or play against me.",
		"Ningú més no veu aquest xat. Fes el repte en un servidor, o juga contra mi."))
	errMuted = commands.Refuse(text.New(
		"You can't send messages in this channel, so here you can only play against me.",
		"No pots enviar missatges en aquest canal, i aquí només pots jugar contra mi."))
	errOtherOpponent = commands.Refuse(text.New(
		"Your game here is against someone else, so nothing was played. Leave the opponent out to move in it.",
		"La partida que tens aquí és contra un altre rival, i no s'ha fet cap jugada. Per jugar-hi, no indiquis cap rival."))
	errRefusesChallenges = commands.Refuse(text.New(
		"That member has turned challenges off.",
		"Aquest membre ha desactivat els reptes."))
	errOwnChallenge = commands.Refuse(text.New(
		"This is your own challenge: someone else has to accept it.",
		"Aquest repte és teu: l'ha d'acceptar algú altre."))
	errNotChallenged = commands.Refuse(text.New(
		"That isn't yours to answer.",
		"No et toca a tu respondre-hi."))
	errChallengerOnly = commands.Refuse(text.New(
		"Only the challenger can switch to the bot. You can accept instead.",
		"Només qui ha fet el repte pot passar a jugar contra el bot. Tu el pots acceptar."))
	errNotAccepted = commands.Refuse(text.New(
		"The challenge has to be accepted before anyone moves.",
		"No es pot jugar fins que s'accepti el repte."))
	errAlreadyPlaying = commands.Refuse(text.New(
		"You already have a game or challenge like this in this channel. Finish or cancel it first.",
		"Ja tens una partida o un repte d'aquest joc en aquest canal. Primer acaba-ho o cancel·la-ho."))
	errRivalBusy = commands.Refuse(text.New(
		"Your opponent has started another game in this channel.",
		"El teu rival ha començat una altra partida en aquest canal."))
	errRivalGone = commands.Refuse(text.New(
		"Your opponent has deleted their data. Send a new challenge instead.",
		"El teu rival ha esborrat les seves dades. Fes un repte nou."))
	errRematchOffered = commands.Refuse(text.New(
		"You have asked already. The rematch starts when your opponent presses it too.",
		"Ja l'has demanada. La revenja començarà quan el teu rival també la demani."))
	errRematchBegun = commands.Refuse(text.New(
		"That rematch has already started.",
		"Aquesta revenja ja ha començat."))
)

var (
	acceptLabel  = text.New("Accept", "Accepta")
	declineLabel = text.New("Decline", "Rebutja")
	cancelLabel  = text.New("Cancel", "Cancel·la")
	rematchLabel = text.New("Rematch", "Revenja")

	challenges       = text.New("%s, **%s** challenges you!", "%s, **%s** et repta!")
	challengesAnyone = text.New("**%s** is looking for an opponent.", "**%s** busca rival.")
	lapses           = text.New("The challenge lapses %s.", "El repte caduca %s.")
	declined         = text.New("**%s** declined the challenge from **%s**.", "**%s** ha rebutjat el repte que li feia **%s**.")
	withdrawn        = text.New("**%s** cancelled the challenge.", "**%s** ha cancel·lat el repte.")
	lapsed           = text.New("The challenge from **%s** has lapsed.", "El repte que feia **%s** ha caducat.")

	clock    = text.New("Time runs out %s.", "El temps s'acaba %s.")
	wins     = text.New("🏆 **%s** wins!", "🏆 Guanya **%s**!")
	draw     = text.New("🤝 It's a draw.", "🤝 Empat.")
	noResult = text.New("⌛ The game lapsed with no result.", "⌛ La partida ha caducat sense resultat.")
	quitting = map[domain.Ending]text.Text{
		domain.GivenUp:  text.New("🏳️ **%s** gave up.", "🏳️ **%s** ha abandonat."),
		domain.TimedOut: text.New("⌛ **%s** ran out of time.", "⌛ **%s** ha esgotat el temps."),
	}
	soFar    = text.New("So far: %s **%d–%d** %s", "Fins ara: %s **%d–%d** %s")
	ties     = text.NewPlural(text.New("tied", "empat"), text.New("tied", "empats"))
	unranked = text.New(
		"Not ranked: only a pair's first %d games count each day.",
		"No puntua: cada dia només compten les %d primeres partides de cada parella.")
	wantsRematch = text.New("**%s** wants a rematch. Over to **%s**.", "**%s** vol la revenja. Què hi diu **%s**?")

	beat     = text.New("🏆 **%s** beat %s", "🏆 **%s** ha guanyat contra %s")
	drewWith = text.New("🤝 **%s** drew with **%s**", "🤝 **%s** ha empatat amb **%s**")
)

// Points says how a duel's ranking is earned.
var Points = text.New(
	"A point for each win against a member. A pair's first 3 games count each day.",
	"Un punt per cada victòria contra un membre. Cada dia compten les 3 primeres partides de cada parella.")
