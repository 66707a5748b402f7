package race

import (
	"parlor/commands"
	"parlor/commands/text"
)

// The card.
var (
	titles = map[Form]text.Text{
		Open:    text.New("race.open_title", "🏁 Wordle race"),
		Versus:  text.New("race.versus_title", "🏁 Wordle challenge"),
		Custom:  text.New("race.custom_title", "✍️ A word to guess"),
		Friends: text.New("race.friends_title", "🎯 Can you beat it?"),
	}
	openTerms     = text.New("race.open_terms", "**{name}** started a race for everyone.")
	versusTerms   = text.New("race.versus_terms", "**{name}** challenges **{opponent}**.")
	customTerms   = text.New("race.custom_terms", "**{name}** chose this word.")
	solvedTerms   = text.NewPlural("race.solved_terms", "**{name}** solved this word in **{count}** try.", "**{name}** solved this word in **{count}** tries.")
	unsolvedTerms = text.New("race.unsolved_terms", "**{name}** could not solve this word.")
	hintLine      = text.New("race.hint", "💡 Hint: {hint}")
	fewestWins    = text.New("race.fewest_wins", "Same word for all. Fewest tries wins.")
	onTry         = text.New("race.on_try", "try {try}")
	closes        = text.New("race.closes", "Closes {when}.")
	timeIsUp      = text.New("race.time_is_up", "Time is up. The results follow in a moment.")
	theWordWas    = text.New("race.the_word_was", "The word was **{word}**.")
	declined      = text.New("race.declined", "**{name}** declined.")
	endedEarly    = text.New("race.ended_early", "It was ended early, with no result.")
	deleted       = text.New("race.deleted", "This word has been deleted.")

	guessesLabel = text.New("race.guesses_label", "See guesses")
	endLabel     = text.New("race.end_label", "End")
	rematchLabel = text.New("race.rematch_label", "Rematch")
	guessesTitle = text.New("race.guesses_title", "Everyone's guesses")
	endQuestion  = text.New("race.end_question", "End this for everyone? Nobody will win or lose.")
	endGameLabel = text.New("race.end_game_label", "End game")
	youEnded     = text.New("race.you_ended", "You ended it, with no result.")
	goesOn       = text.New("race.goes_on", "The game goes on.")
)

// Rankings and statistics.
var (
	points     = text.New("race.points", "A point for each race won that at least two finished. The first {most} count each day.")
	rankingKey = text.New("race.ranking_key", "Points")
	rivalsKey  = text.New("race.rivals_key", "Races: won–lost–drawn against")
)

// Refusals.
var (
	errAlone         = commands.Refuse(text.New("race.alone", "Nobody else can see this chat. Start it in a server."))
	errMuted         = commands.Refuse(text.New("race.muted", "That would post a card, and you can't send messages in this channel."))
	errNotTheBot     = commands.Refuse(text.New("race.not_the_bot", "I know the word, so I don't race. Pick a member."))
	errAlreadyRacing = commands.Refuse(text.New("race.already_racing", "You two already have a race in this channel. Finish that one first."))
	errOwnWord       = commands.Refuse(text.New("race.own_word", "You know this word already. **See guesses** shows how the others are doing."))
	errNotYourRace   = commands.Refuse(text.New("race.not_your_race", "This race is between two other members. `/wordle mode:race` starts one for everyone."))
	errFinishFirst   = commands.Refuse(text.New("race.finish_first", "No spoilers! The guesses show once you have finished, or the card has closed."))
	errNoGuesses     = commands.Refuse(text.New("race.no_guesses", "Nobody has made a guess."))
	errClosed        = commands.Refuse(text.New("race.closed", "This card has closed."))
	errManagersOnly  = commands.Refuse(text.New("race.managers_only", "Only a manager can end this, or its starter before anyone else has played."))
)
