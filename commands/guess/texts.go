package guess

import (
	"parlor/commands/text"
	"parlor/engines/guess"
)

var (
	title     = text.New("Guess the number", "Endevina el nombre")
	howToPlay = text.New(
		"The channel has one secret number, from 0 to 1000. Anyone may guess, and is told too high or too low. Whoever hits it wins.",
		"El canal té un nombre secret, del 0 al 1000. Tothom pot provar d'endevinar-lo, i se li diu si és massa alt o massa baix. Guanya qui l'encerta.")
	usage = text.New(
		"`/guess number:500` guesses, and starts a game if there is none.\n"+
			"`/guess max:100` starts one with another range.",
		"`/guess number:500` fa un intent, i comença una partida si no n'hi ha cap.\n"+
			"`/guess max:100` en comença una amb un altre límit.")
	points = text.New(
		"A point for each number found, with a max of 1000 or more.",
		"Un punt per cada nombre encertat, amb un màxim de 1000 o més.")

	prompt       = text.New("Guess a number between 0 and %d:", "Endevina un nombre entre 0 i %d:")
	invalidInput = text.New(
		"Invalid input, must enter a number between 0 and %d.",
		"Entrada no vàlida: cal escriure un nombre entre 0 i %d.")
	verdicts = map[guess.Verdict]text.Text{
		guess.TooHigh: text.New("Too high, try again.", "Massa alt, torna-ho a provar."),
		guess.TooLow:  text.New("Too low, try again.", "Massa baix, torna-ho a provar."),
		guess.Correct: text.New("Congratulations, you guessed the number!", "Enhorabona, has endevinat el nombre!"),
	}
	rangeLeft  = text.New("From **%d** to **%d**", "De **%d** a **%d**")
	modalLabel = text.New("A number from %d to %d", "Un nombre de %d a %d")

	guesses       = text.NewPlural(text.New("guess", "intent"), text.New("guesses", "intents"))
	winner        = text.New("🏆 **%s** wins!", "🏆 Guanya **%s**!")
	revealed      = text.New("Nobody found it. The number was **%d**.", "No l'ha trobat ningú. El nombre era **%d**.")
	usedAndNeeded = text.New("%s used; halving needs at most %d.", "%s en total; partint per la meitat, el màxim és %d.")
	unranked      = text.New("Not ranked: that takes a max of %d or more.", "No puntua: cal un màxim de %d o més.")

	found    = text.New("**%s** found %d in %s", "**%s** ha trobat el nombre %d en %s")
	notFound = text.New("Nobody found %d in %s", "Ningú no ha trobat el nombre %d en %s")
)
