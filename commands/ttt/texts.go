package ttt

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/tictactoe"
)

var (
	title     = text.New("Tic-tac-toe", "Tres en ratlla")
	howToPlay = text.New(
		"Take turns to mark a square. Three of your signs in a row, column or diagonal win. The challenger starts, and a rematch swaps.",
		"Cada jugador marca una casella per torn. Guanya qui alinea tres signes en una fila, columna o diagonal. Comença qui fa el repte, i a la revenja es canvia.")
	usage = text.New(
		"`/ttt` challenges anyone, and `/ttt opponent:@name` one member.\n"+
			"`/ttt difficulty:perfect` plays the computer.\n"+
			"`/ttt sign:🐱` picks your sign.\n"+
			"`/ttt row:2 column:3` moves.",
		"`/ttt` repta qui vulgui, i `/ttt opponent:@nom`, un membre.\n"+
			"`/ttt difficulty:perfect` juga contra l'ordinador.\n"+
			"`/ttt sign:🐱` tria el teu signe.\n"+
			"`/ttt row:2 column:3` fa una jugada.")

	starts          = text.New("**%s** starts, playing %s.", "Comença **%s**, amb %s.")
	yourTurn        = text.New("%s %s, your turn.", "%s %s, et toca.")
	ownSignLabel    = text.New("Accept with my sign", "Accepta amb el meu signe")
	computerLabel   = text.New("Play the bot", "Juga contra el bot")
	signLabel       = text.New("Your sign: a letter, digit, symbol or emoji", "El teu signe: lletra, xifra, símbol o emoji")
	difficultyLabel = text.New("Difficulty", "Dificultat")
	difficulties    = map[tictactoe.Difficulty]text.Text{
		tictactoe.Easy:    text.New("Easy", "Fàcil"),
		tictactoe.Medium:  text.New("Medium", "Normal"),
		tictactoe.Perfect: text.New("Perfect", "Perfecte"),
	}

	errSign = commands.Refuse(text.New(
		"A sign is one visible character: a letter, digit, symbol or emoji (but not a server's own emoji).",
		"El signe ha de ser un sol caràcter visible: una lletra, una xifra, un símbol o un emoji (que no sigui propi d'un servidor)."))
	errSameSign = commands.Refuse(text.New(
		"Your opponent has that sign. Pick a different one.",
		"Aquest signe ja el té el teu rival. Tria'n un altre."))
	errNotYourTurn = commands.Refuse(text.New("It's not your turn.", "Ara no et toca."))
	errTaken       = commands.Refuse(text.New("That square is taken.", "Aquesta casella ja està ocupada."))
	errNoGame      = commands.Refuse(text.New(
		"You have no game here to move in. Start one with /ttt.",
		"No tens cap partida en aquest canal. Comença'n una amb /ttt."))
	errRowAndColumn = commands.Refuse(text.New(
		"A move needs both `row` and `column`, each from 1 to 3.",
		"Per jugar calen `row` i `column`, totes dues entre 1 i 3."))
	errDifficultyForMember = commands.Refuse(text.New(
		"`difficulty` is for playing the computer. Leave it out to challenge a member.",
		"`difficulty` és per jugar contra l'ordinador. No la posis si vols reptar un membre."))
)
