package rps

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/rps"
)

var hands = map[rps.Throw]struct {
	emoji      string
	name, wins text.Text
}{
	rps.Rock:     {"🪨", text.New("Rock", "Pedra"), text.New("Rock wins", "Guanya la pedra")},
	rps.Paper:    {"📄", text.New("Paper", "Paper"), text.New("Paper wins", "Guanya el paper")},
	rps.Scissors: {"✂️", text.New("Scissors", "Tisores"), text.New("Scissors win", "Guanyen les tisores")},
}

var (
	title     = text.New("Rock-paper-scissors", "Pedra, paper, tisores")
	howToPlay = text.New(
		"Rock blunts scissors, scissors cut paper, paper covers rock. A match is the best of three rounds, and ties are replayed. Throws stay hidden until both are in.",
		"La pedra esclafa les tisores, les tisores tallen el paper i el paper embolica la pedra. Es juga al millor de tres rondes, i els empats es repeteixen. Les jugades no es veuen fins que hi són totes dues.")
	usage = text.New(
		"`/rps` plays the bot.\n"+
			"`/rps opponent:@name rounds:5` challenges a member.\n"+
			"`/rps move:rock` throws.",
		"`/rps` juga contra el bot.\n"+
			"`/rps opponent:@nom rounds:5` repta un membre.\n"+
			"`/rps move:pedra` fa una jugada.")

	bestOf    = text.New("Best of %d", "Al millor de %d")
	tie       = text.New("Tie", "Empat")
	throwNow  = text.New("Round %d: make your throw.", "Ronda %d: tria la jugada.")
	hasThrown = text.New("**%s** has thrown. Waiting for **%s**.", "**%s** ja ha jugat. Falta **%s**.")

	errCheater = commands.Refuse(text.New(
		"Cheater! Please only use 'rock', 'paper', or 'scissors'!",
		"Això és fer trampa! Només val 'pedra', 'paper' o 'tisores'!"))
	errMoveWouldShow = commands.Refuse(text.New(
		"Your opponent would see that `move` above the challenge. Challenge them first, and throw once they accept.",
		"El teu rival veuria aquest `move` a sobre del repte. Primer fes el repte, i juga quan l'hagi acceptat."))
	errEvenRounds = commands.Refuse(text.New(
		"`rounds` must be odd, so that someone wins: 1, 3, 5…",
		"`rounds` ha de ser senar perquè algú guanyi: 1, 3, 5…"))
	errAlreadyThrown = commands.Refuse(text.New(
		"You have already thrown in this round.",
		"Ja has jugat en aquesta ronda."))
)
