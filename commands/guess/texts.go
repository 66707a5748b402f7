package guess

import (
	"parlor/commands/text"
	"parlor/engines/guess"
)

var (
	title     = text.New("guess.title", "Guess the number")
	howToPlay = text.New("guess.how_to_play",
		"The channel has one secret number, from 0 to 1000. Anyone may guess, and is told too high or too low. Whoever hits it wins.")
	usage = text.New("guess.usage",
		"`/guess number:500` guesses.\n"+
			"`/guess max:100` sets a new game's range.")
	points = text.New("guess.points", "A point for each number found, with a max of 1000 or more. Your first 3 count each day.")

	prompt       = text.New("guess.prompt", "Guess a number between 0 and {max}:")
	invalidInput = text.New("guess.invalid_input", "Invalid input, must enter a number between 0 and {max}.")
	verdicts     = map[guess.Verdict]text.Text{
		guess.TooHigh: text.New("guess.verdicts_too_high", "Too high, try again."),
		guess.TooLow:  text.New("guess.verdicts_too_low", "Too low, try again."),
		guess.Correct: text.New("guess.verdicts_correct", "Congratulations, you guessed the number!"),
	}
	sides = map[guess.Verdict]text.Text{
		guess.TooHigh: text.New("guess.sides_too_high", "too high"),
		guess.TooLow:  text.New("guess.sides_too_low", "too low"),
	}
	span       = text.New("guess.span", "{low} to {high}")
	rangeLeft  = text.New("guess.range_left", "From **{low}** to **{high}**")
	numberFrom = text.New("guess.number_from", "A number from **{low}** to **{high}**")
	modalLabel = text.New("guess.modal_label", "Your guess")
	postLabel  = text.New("guess.post_label", "Post a game from 0 to {max}")

	winner        = text.New("guess.winner", "🏆 **{name}** wins!")
	revealed      = text.New("guess.revealed", "Nobody found it. The number was **{number}**.")
	usedAndNeeded = text.NewPlural("guess.used_and_needed",
		"{count} guess used; halving needs at most {most}.",
		"{count} guesses used; halving needs at most {most}.")
	unranked = text.New("guess.unranked", "Not ranked: only your first 3 wins with a max of {least} or more count each day.")

	found    = text.New("guess.found_in", "**{name}** · {number} in {count}")
	notFound = text.New("guess.unsolved", "Unsolved · {number}")
)

var (
	rankingKey = text.New("guess.ranking_key", "Wins")
	wonOnly    = text.New("guess.won_only", "Games won **{won}**")
)
