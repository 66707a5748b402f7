package wordle

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/wordle"
)

var (
	title     = text.New("Wordle", "Wordle")
	howToPlay = text.New(
		"Find the five-letter word in six tries. 🟩 is a letter in its place, 🟨 one that belongs elsewhere, and ⬛ one that is not in the word. The server has a new word every day.",
		"Troba la paraula de cinc lletres en sis intents. 🟩 és una lletra ben col·locada, 🟨 una que va en un altre lloc i ⬛ una que no hi és. El servidor té una paraula nova cada dia. Els accents no compten i la Ç és una lletra a part.")
	usage = text.New(
		"`/wordle guess:crane` guesses.\n"+
			"`/wordle mode:practice` plays another word, and with `save:false` off the record.\n"+
			"`/wordle mode:channel` has the channel solve one together.\n"+
			"`/wordle language:ca` plays in Catalan.\n"+
			"`/wordle hard:true` makes every guess use the hints so far.",
		"`/wordle guess:porta` fa un intent.\n"+
			"`/wordle mode:practice` juga una altra paraula, i amb `save:false` no queda registrada.\n"+
			"`/wordle mode:channel` en proposa una a tot el canal.\n"+
			"`/wordle language:en` juga en anglès.\n"+
			"`/wordle hard:true` obliga a fer servir les pistes.")
	points = text.New(
		"A solo win earns 7 minus its tries. Each day, the dailies and the first 3 practice games count.",
		"Cada encert en solitari val 7 menys els intents. Cada dia compten les paraules del dia i les 3 primeres pràctiques.")
)

// The board.
var (
	hardName     = text.New("Hard mode", "Mode difícil")
	unsavedName  = text.New("Off the record", "Sense desar")
	round        = text.New("Round %d of %d · %s", "Ronda %d de %d · %s")
	triesLeft    = text.NewPlural(text.New("try left", "intent restant"), text.New("tries left", "intents restants"))
	usedHeading  = text.New("Used letters", "Lletres provades")
	letterGroups = map[wordle.Mark]text.Text{
		wordle.Correct: text.New("In place: **%s**", "Ben col·locades: **%s**"),
		wordle.Present: text.New("Elsewhere: **%s**", "En un altre lloc: **%s**"),
		wordle.Absent:  text.New("Not in the word: %s", "No hi són: %s"),
	}

	solved        = text.New("🎉 Congratulations! **%s** in %s.", "🎉 Enhorabona! **%s** en %s.")
	solvedBy      = text.New("🎉 Congratulations! **%s** found **%s** in %s.", "🎉 Enhorabona! **%s** ha trobat **%s** en %s.")
	theWordWas    = text.New("The word was **%s**.", "La paraula era **%s**.")
	streakLine    = text.New("🔥 Streak: **%d** · best %d", "🔥 Ratxa: **%d** · millor: %d")
	nextWordLine  = text.New("Next word %s.", "Paraula nova %s.")
	playedToday   = text.New("You have already played today's word.", "Ja has jugat la paraula d'avui.")
	lettersHidden = text.New("🔒 The letters show once you have finished this word.", "🔒 Veuràs les lletres quan hagis acabat aquesta paraula.")
	noResult      = text.New(
		"This game ran out while I was unavailable, so it has no result and breaks no streak.",
		"El temps s'ha esgotat mentre jo no estava disponible: la partida queda sense resultat i no trenca cap ratxa.")
	notShared = text.New(
		"You can't send messages in this channel, so only you see this.",
		"No pots enviar missatges en aquest canal, i per això només ho veus tu.")
	unranked = text.New(
		"Not ranked: only your first %d practice games count each day.",
		"No puntua: cada dia només compten les %d primeres partides de pràctica.")

	hardOff      = text.New("Hard mode: off", "Mode difícil: no")
	hardOn       = text.New("Hard mode: on", "Mode difícil: sí")
	shareLabel   = text.New("Share", "Comparteix")
	todayLabel   = text.New("Today's word", "Paraula d'avui")
	reviewLabel  = text.New("Review", "Anàlisi")
	meaningLabel = text.New("Meaning", "Significat")
	guessesLabel = text.New("See guesses", "Mira els intents")
	playIn       = map[text.Language]text.Text{
		text.English: text.New("Play in English", "Juga en anglès"),
		text.Catalan: text.New("Play in Catalan", "Juga en català"),
	}
	modalTitle = text.New("Wordle: try %d of %d", "Wordle: intent %d de %d")
	modalLabel = text.New("A five-letter word", "Una paraula de cinc lletres")
)

// The question of which game a guess is for.
var (
	whichGame = text.New(
		"Is **%s** for your own game, or for this channel's, where everyone sees it?",
		"**%s** és per a la teva partida o per a la del canal, on ho veurà tothom?")
	whichGameNowOver = text.New(
		"This channel's Wordle has just ended. Was **%s** for it, or is it for your own game?",
		"El Wordle del canal s'acaba de tancar. **%s** era per al canal o és per a la teva partida?")
	myGameLabel  = text.New("My game", "La meva partida")
	channelLabel = text.New("Channel", "Canal")

	channelOver = text.New(
		"That channel game is already over: the word was **%s**. Your guess was not played.",
		"Aquella partida del canal ja s'ha acabat: la paraula era **%s**. El teu intent no s'ha jugat.")
	errGuessPlayed = commands.Refuse(text.New("That guess has already been played.", "Aquest intent ja s'ha jugat."))
	errOldQuestion = commands.Refuse(text.New(
		"That guess is over an hour old, so it was not played. Type it again.",
		"Aquest intent és de fa més d'una hora i no s'ha jugat. Torna'l a escriure."))
)

// The review and the recap.
var (
	wordCount     = text.NewPlural(text.New("word", "paraula"), text.New("words", "paraules"))
	narrowed      = text.New("%s → %d left", "%s → %d")
	narrowedToWin = text.New("%s → solved", "%s → encertada")
	bestGuess     = text.New("best: **%s**", "la millor: **%s**")
	skillAndLuck  = text.New("Skill **%d** · Luck **%d**", "Traça **%d** · Sort **%d**")
	reviewKey     = text.New(
		"Skill compares a guess with the best there was. Luck compares its result with what was likely: 50 is even. Both run from 0 to 99.",
		"La traça compara cada intent amb el millor possible. La sort en compara el resultat amb el que era d'esperar: 50 és el normal. Totes dues van de 0 a 99.")
	nobodyElse   = text.New("Nobody else here has finished this word.", "Ningú més del servidor no ha acabat aquesta paraula.")
	restOfServer = text.New("**The rest of the server**: %d of %d solved it.", "**La resta del servidor**, encerts: %d de %d.")

	recapWord    = text.New("Wordle %d (%s) was **%s**.", "La paraula del Wordle %d (%s) era **%s**.")
	dayCount     = text.NewPlural(text.New("day", "dia"), text.New("days", "dies"))
	serverStreak = text.New("🔥 Server streak: %s", "🔥 Ratxa del servidor: %s")
)

// Refusals.
var (
	errLength     = commands.Refuse(text.New("A guess has five letters.", "Cada intent ha de tenir cinc lletres."))
	errNotLetters = commands.Refuse(text.New("A guess has only letters.", "Els intents només poden tenir lletres."))
	errSearchWord = commands.Refuse(text.New("`word` takes five letters.", "`word` ha de tenir cinc lletres."))
	unknownWord   = map[text.Language]text.Text{
		text.English: text.New("**%s** is not in the English dictionary.", "**%s** no és al diccionari d'anglès."),
		text.Catalan: text.New("**%s** is not in the Catalan dictionary.", "**%s** no és al diccionari de català."),
	}
	alreadyTried = text.New("**%s** was already tried.", "**%s** ja s'ha provat.")
	hardPosition = text.New("Hard mode: letter %d must be **%s**.", "Mode difícil: la lletra %d ha de ser la **%s**.")
	hardMissing  = text.New("Hard mode: the guess must contain **%s**.", "Mode difícil: l'intent ha de tenir la lletra **%s**.")
	hardCopies   = text.New("Hard mode: the guess must contain **%s** %d times.", "Mode difícil: l'intent ha de tenir la lletra **%s** %d vegades.")

	errLanguageFixed = commands.Refuse(text.New(
		"The game under way here is in another language. Finish it or give it up first.",
		"La partida en curs és en una altra llengua. Primer acaba-la o abandona-la."))
	errHardFixed = commands.Refuse(text.New(
		"Hard mode can't be changed once a guess is made.",
		"El mode difícil no es pot canviar després del primer intent."))
	errSaveFixed = commands.Refuse(text.New(
		"`save` is chosen before the first guess.",
		"`save` s'ha de triar abans del primer intent."))
	errAlwaysSaved = commands.Refuse(text.New(
		"Only practice can be played off the record: daily and channel games are always recorded.",
		"Només la pràctica es pot jugar sense desar: les partides del dia i del canal sempre es desen."))
	errPlayedToday = commands.Refuse(text.New(
		"You have already played today's word. `mode:practice` deals another.",
		"Ja has jugat la paraula d'avui. Amb `mode:practice` en tindràs una altra."))
	errFinishFirst = commands.Refuse(text.New(
		"No spoilers! Finish this word yourself first.",
		"No t'espatllem la sorpresa: primer acaba tu aquesta paraula."))
	errReviewBusy = commands.Refuse(text.New(
		"Many reviews are running. Try again in a moment.",
		"Hi ha moltes anàlisis en marxa. Torna-ho a provar d'aquí a un moment."))
)
