package wordle

import (
	"parlor/commands"
	"parlor/commands/text"
)

var (
	title     = text.New("wordle.title", "Wordle")
	howToPlay = text.New("wordle.how_to_play",
		"Find the five-letter word in six tries. The server has a new word every day.")
	markRules = text.New("wordle.mark_rules",
		"{correct} is a letter in its place, {present} one that belongs elsewhere, and {absent} one that is not in the word.")
	markRulesInWords = text.New("wordle.mark_rules_in_words", "Each letter of a guess is then in place, elsewhere in the word, or absent.")
	usage            = text.New("wordle.usage",
		"`/wordle guess:crane` guesses.\n"+
			"`/wordle mode:practice` plays another word, and with `save:false` off the record.\n"+
			"`/wordle mode:channel` has the channel solve one together.\n"+
			"`/wordle mode:race` gives everyone one word, or two of you with `opponent`.\n"+
			"`/wordle mode:custom` sets your own word for the others.\n"+
			"`/wordle hard:true` makes every guess use the hints so far.")
)

// The board.
var (
	puzzleName  = text.New("wordle.puzzle_name", "Wordle #{number}")
	hardName    = text.New("wordle.hard_name", "Hard mode")
	unsavedName = text.New("wordle.unsaved_name", "Off the record")
	round       = text.NewPlural("wordle.round",
		"Round {round} of {rounds} · {count} try left",
		"Round {round} of {rounds} · {count} tries left")

	solved = text.NewPlural("wordle.solved",
		"🎉 Congratulations! **{word}** in {count} try.",
		"🎉 Congratulations! **{word}** in {count} tries.")
	solvedBy = text.NewPlural("wordle.solved_by",
		"🎉 Congratulations! **{name}** found **{word}** in {count} try.",
		"🎉 Congratulations! **{name}** found **{word}** in {count} tries.")
	theWordWas    = text.New("wordle.the_word_was", "The word was **{word}**.")
	streakLine    = text.New("wordle.streak_line", "🔥 Streak: **{current}** · best {best}")
	nextWordLine  = text.New("wordle.next_word_line", "Next word {when}.")
	playedToday   = text.New("wordle.played_today", "You have already played today's word.")
	lettersHidden = text.New("wordle.letters_hidden", "🔒 The letters show once you have finished this word.")
	noResult      = text.New("wordle.no_result",
		"This game ran out while I was unavailable, so it has no result and breaks no streak.")
	notShared = text.New("wordle.not_shared", "You can't send messages in this channel, so only you see this.")
	unranked  = text.New("wordle.unranked", "Not ranked: only your first {most} practice games count each day.")

	hardOff      = text.New("wordle.hard_off", "Hard mode: off")
	hardOn       = text.New("wordle.hard_on", "Hard mode: on")
	shareLabel   = text.New("wordle.share_label", "Share")
	reviewLabel  = text.New("wordle.review_label", "Review")
	meaningLabel = text.New("wordle.meaning_label", "Meaning")
	guessesLabel = text.New("wordle.guesses_label", "See guesses")
	playIn       = text.New("wordle.play_in", "Play in {language}")
	modalTitle   = text.New("wordle.modal_title", "Wordle: try {try} of {tries}")
	modalLabel   = text.New("wordle.modal_label", "A five-letter word")
)

// The question of which game a guess is for.
var (
	whichGame = text.New("wordle.which_game",
		"Is **{word}** for your own game, or for this channel's, where everyone sees it?")
	whichGameNowOver = text.New("wordle.which_game_now_over",
		"This channel's Wordle has just ended. Was **{word}** for it, or is it for your own game?")
	myGameLabel  = text.New("wordle.my_game_label", "My game")
	channelLabel = text.New("wordle.channel_label", "Channel")

	channelOver = text.New("wordle.channel_over",
		"That channel game is already over: the word was **{word}**. Your guess was not played.")
	errGuessPlayed = commands.Refuse(text.New("wordle.guess_played", "That guess has already been played."))
	errOldQuestion = commands.Refuse(text.New("wordle.old_question", "That guess is over an hour old, so it was not played. Type it again."))
)

// The review and the recap.
var (
	narrowed = text.NewPlural("wordle.narrowed",
		"{count} word → {left} left",
		"{count} words → {left} left")
	narrowedToWin = text.NewPlural("wordle.narrowed_to_win",
		"{count} word → solved",
		"{count} words → solved")
	bestGuess    = text.New("wordle.best_guess", "best: **{word}**")
	skillAndLuck = text.New("wordle.skill_and_luck", "Skill **{skill}** · Luck **{luck}**")
	reviewKey    = text.New("wordle.review_key",
		"Skill compares a guess with the best there was. Luck compares its result with what was likely: 50 is even. Both run from 0 to 99.")
	nobodyElse   = text.New("wordle.nobody_else", "Nobody else here has finished this word.")
	restOfServer = text.New("wordle.rest_of_server", "**The rest of the server**: {solved} of {players} solved it.")

	recapWord    = text.New("wordle.recap_word", "Wordle #{number} ({language}) was **{word}**.")
	serverStreak = text.NewPlural("wordle.server_streak",
		"🔥 Server streak: {count} day",
		"🔥 Server streak: {count} days")
)

// Refusals.
var (
	errLength     = commands.Refuse(text.New("wordle.length", "A guess has five letters."))
	errNotLetters = commands.Refuse(text.New("wordle.not_letters", "A guess has only letters."))
	errSearchWord = commands.Refuse(text.New("wordle.search_word", "`word` takes five letters."))
	errBlocked    = commands.Refuse(text.New("wordle.blocked", "That word is blocked in this server."))
	unknownWord   = text.New("wordle.unknown_word", "**{word}** is not in the {language} dictionary.")
	alreadyTried  = text.New("wordle.already_tried", "**{word}** was already tried.")
	hardPosition  = text.New("wordle.hard_position", "Hard mode: letter {position} must be **{letter}**.")
	hardMissing   = text.New("wordle.hard_missing", "Hard mode: the guess must contain **{letter}**.")
	hardCopies    = text.New("wordle.hard_copies", "Hard mode: the guess must contain **{letter}** {copies} times.")

	errLanguageFixed = commands.Refuse(text.New("wordle.language_fixed",
		"The game under way here is in another language. Finish it or give it up first."))
	errStarterChooses = commands.Refuse(text.New("wordle.starter_chooses", "That is for the player who started this game to choose."))
	errHardFixed      = commands.Refuse(text.New("wordle.hard_fixed", "Hard mode can't be changed once a guess is made."))
	errSaveFixed      = commands.Refuse(text.New("wordle.save_fixed", "`save` is chosen before the first guess."))
	errAlwaysSaved    = commands.Refuse(text.New("wordle.always_saved",
		"Only practice can be played off the record: daily and channel games are always recorded."))
	errPlayedToday = commands.Refuse(text.New("wordle.played_today_refusal", "You have already played today's word. `mode:practice` deals another."))
	errFinishFirst = commands.Refuse(text.New("wordle.finish_first", "No spoilers! Finish this word yourself first."))
	errReviewBusy  = commands.Refuse(text.New("wordle.review_busy", "Many reviews are running. Try again in a moment."))
)

// History, rankings and statistics.
var (
	rankingKey    = text.New("wordle.ranking_key", "Points · wins/games · mean tries")
	dailyStreak   = text.New("wordle.daily_streak", "🔥 Daily streak ({language}): **{current}** · best {best}")
	noDailyStreak = text.New("wordle.no_daily_streak", "🔥 Daily streak: **0** · best 0")
	distribution  = text.New("wordle.distribution", "Wins by tries")
	anyLanguage   = text.New("wordle.any_language", "All languages")
)
