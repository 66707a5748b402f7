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
	rps.Rock:     {"🪨", text.New("rps.rock", "Rock"), text.New("rps.rock_wins", "Rock wins")},
	rps.Paper:    {"📄", text.New("rps.paper", "Paper"), text.New("rps.paper_wins", "Paper wins")},
	rps.Scissors: {"✂️", text.New("rps.scissors", "Scissors"), text.New("rps.scissors_wins", "Scissors win")},
}

var (
	title     = text.New("rps.title", "Rock-paper-scissors")
	howToPlay = text.New("rps.how_to_play",
		"Rock blunts scissors, scissors cut paper, paper covers rock. Win most of the rounds; ties are replayed. Throws stay hidden until both are in.")
	usage = text.New("rps.usage",
		"`/rps opponent:@name` challenges.\n"+
			"`/rps rounds:5` plays the best of five.\n"+
			"`/rps move:rock` throws.")

	bestOf        = text.New("rps.best_of", "Best of {rounds}")
	roundsLabel   = text.New("rps.rounds_label", "Rounds")
	computerLabel = text.New("rps.computer_label", "Play the bot")
	tie           = text.New("rps.tie", "Tie")
	throwNow      = text.New("rps.throw_now", "Round {round}: make your throw.")
	hasThrown     = text.New("rps.has_thrown", "**{name}** has thrown. Waiting for **{opponent}**.")

	errInitial       = commands.Refuse(text.New("rps.initial", "That letter could mean two throws. Type the whole word."))
	errCheater       = commands.Refuse(text.New("rps.cheater", "Cheater! Please only use 'rock', 'paper', or 'scissors'!"))
	errMoveWouldShow = commands.Refuse(text.New("rps.move_would_show",
		"Your opponent would see that `move` above the challenge. Challenge them first, and throw once they accept."))
	errEvenRounds    = commands.Refuse(text.New("rps.even_rounds", "`rounds` must be odd, so that someone wins: 1, 3, 5…"))
	errAlreadyThrown = commands.Refuse(text.New("rps.already_thrown", "You have already thrown in this round."))
)
