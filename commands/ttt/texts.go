package ttt

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/tictactoe"
)

var (
	title     = text.New("ttt.title", "Tic-tac-toe")
	howToPlay = text.New("ttt.how_to_play",
		"Take turns to mark a square. Three of your signs in a row, column or diagonal win. The challenger starts, and a rematch swaps. Pick a level to play the bot.")
	usage = text.New("ttt.usage",
		"`/ttt opponent:@name` challenges.\n"+
			"`/ttt difficulty:easy` plays the bot.\n"+
			"`/ttt sign:🐱` picks your sign.\n"+
			"`/ttt row:2 column:3` moves.")

	starts          = text.New("ttt.starts", "**{name}** starts, playing {sign}.")
	yourTurn        = text.New("ttt.your_turn", "{sign} {name}, your turn.")
	ownSignLabel    = text.New("ttt.own_sign_label", "Accept with my sign")
	computerLabel   = text.New("ttt.computer_label", "Play the bot")
	signLabel       = text.New("ttt.sign_label", "Your sign: a letter, digit, symbol or emoji")
	difficultyLabel = text.New("ttt.difficulty_label", "Difficulty")
	difficulties    = map[tictactoe.Difficulty]text.Text{
		tictactoe.Easy:    text.New("ttt.difficulties_easy", "Easy"),
		tictactoe.Medium:  text.New("ttt.difficulties_medium", "Medium"),
		tictactoe.Perfect: text.New("ttt.difficulties_perfect", "Perfect"),
	}

	errSign = commands.Refuse(text.New("ttt.sign",
		"A sign is one visible character: a letter, digit, symbol or emoji (but not a server's own emoji)."))
	errSameSign            = commands.Refuse(text.New("ttt.same_sign", "Your opponent has that sign. Pick a different one."))
	errNotYourTurn         = commands.Refuse(text.New("ttt.not_your_turn", "It's not your turn."))
	errTaken               = commands.Refuse(text.New("ttt.taken", "That square is taken."))
	errNoGame              = commands.Refuse(text.New("ttt.no_game", "You have no game here to move in. Start one with /ttt."))
	errRowAndColumn        = commands.Refuse(text.New("ttt.row_and_column", "A move needs both `row` and `column`, each from 1 to 3."))
	errDifficultyForMember = commands.Refuse(text.New("ttt.difficulty_for_member",
		"`difficulty` is for playing the computer. Leave it out to challenge a member."))
)

var (
	signLine        = text.New("ttt.sign_line", "Tic-tac-toe sign: **{sign}**")
	changeSignLabel = text.New("ttt.change_label", "Change sign")
)
