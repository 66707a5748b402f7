package scores

import (
	"parlor/commands"
	"parlor/commands/text"
)

// Titles names each command's page.
var Titles = map[string]text.Text{History: historyTitle, Ranking: rankingTitle, Stats: statsTitle}

var (
	previousLabel = text.New("Previous", "Anterior")
	nextLabel     = text.New("Next", "Següent")
	backLabel     = text.New("Back", "Enrere")
	pageOf        = text.New("Page %d of %d", "Pàgina %d de %d")
	anyMode       = text.New("Daily and practice", "Del dia i de pràctica")
	anyLanguage   = text.New("Both languages", "Totes dues llengües")
	periodNames   = map[period]text.Text{
		always:   text.New("All time", "Des del principi"),
		month:    text.New("This month", "Aquest mes"),
		week:     text.New("This week", "Aquesta setmana"),
		lastWeek: text.New("Last week", "La setmana passada"),
		today:    text.New("Today", "Avui"),
	}
	errWordleOnly = commands.Refuse(text.New(
		"`mode`, `language` and `word` are only for Wordle.",
		"`mode`, `language` i `word` només serveixen per al Wordle."))

	historyTitle = text.New("History", "Historial")
	noGames      = text.New("No finished games match.", "No hi ha cap partida acabada que hi coincideixi.")
	unreadable   = text.New("This game can't be shown.", "Aquesta partida no es pot mostrar.")
	pressToOpen  = text.New("Press a number to see that board.", "Prem un número per veure'n el tauler.")

	rankingTitle  = text.New("Ranking", "Classificació")
	noWinners     = text.New("Nobody has won yet. The top spot is free!", "Encara no ha guanyat ningú. El primer lloc és lliure!")
	puzzleColumns = text.New("Points · wins/games · mean tries", "Punts · encerts/partides · mitjana d'intents")
	versusColumns = text.New("Points · won–lost–drawn", "Punts · guanyades–perdudes–empatades")
	winColumns    = text.New("Wins", "Victòries")

	statsTitle    = text.New("Statistics", "Estadístiques")
	noStats       = text.New("No finished games yet.", "Encara no hi ha cap partida acabada.")
	playedAndWon  = text.New("Played **%d** · won **%d** · win rate **%d%%**", "Jugades: **%d** · guanyades: **%d** (**%d%%**)")
	wonOnly       = text.New("Games won **%d**", "Partides guanyades: **%d**")
	winStreak     = text.New("🔥 Win streak: **%d** · best %d", "🔥 Ratxa de victòries: **%d** · millor: %d")
	dailyStreak   = text.New("🔥 Daily streak (%s): **%d** · best %d", "🔥 Ratxa diària (%s): **%d** · millor: %d")
	noDailyStreak = text.New("🔥 Daily streak: **0** · best 0", "🔥 Ratxa diària: **0** · millor: 0")
	distribution  = text.New("Wins by tries", "Encerts segons els intents")
	rivalColumns  = text.New("Won–lost–drawn against", "Guanyades–perdudes–empatades contra")
)
