package wordle

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/wordle"
	"parlor/engines/wordle/review"
	"parlor/engines/wordle/words"
)

var (
	overallSkill = text.New("wordle.overall_skill", "Skill after the opener **{skill}**")
	overallLuck  = text.New("wordle.overall_luck", "Luck overall **{luck}**")
	serverGrade  = text.New("wordle.server_grade", "server **{grade}**")
	serverOfAll  = text.NewPlural("wordle.server_of_all",
		"Server: {count} other game of this word.",
		"Server: the mean of {count} other games of this word.")
	serverOfFirst = text.New("wordle.server_of_first", "Server: the mean of the first {games} other games of this word.")
	skillOfFirst  = text.NewPlural("wordle.skill_of_first",
		"Its skill is that of {count} game, the first.",
		"Its skill is that of the first {count} games.")
	wordsLeft      = text.New("wordle.words_left", "Left: {words}")
	solversGame    = text.New("wordle.solvers_game", "**The solver's game**")
	answersCounted = text.New("wordle.answers_counted", "Only Parlor's answers are counted as words left.")
	wordCounted    = text.New("wordle.word_counted", "Only Parlor's answers and this word are counted as words left.")
)

// overallLines sets the game's skill and luck beside those of the server's other games.
func overallLines(v view.View, report review.Report, others int) (lines []string) {
	compare := func(label text.Text, own, server review.Mean) {
		if own.Count == 0 {
			return
		}
		line := v.Say(label, own.Grade())
		if server.Count > 0 {
			line = commands.Dotted(line, v.Say(serverGrade, server.Grade()))
		}
		lines = append(lines, line)
	}
	compare(overallSkill, report.Overall.Skill, report.Others.Skill)
	compare(overallLuck, report.Overall.Luck, report.Others.Luck)
	if lines == nil {
		return nil // given up before the first guess
	}
	if others > 0 {
		lines = append(lines, commands.Small(serverBasis(v, report, others)))
	}
	return append(lines, "")
}

// serverBasis says which games the server's figures average.
func serverBasis(v view.View, report review.Report, others int) string {
	compared := report.Others.Luck.Count
	basis := v.Say(serverOfAll, compared)
	if compared < others {
		basis = v.Say(serverOfFirst, compared)
	}
	if report.Others.Skill.Count > 0 && report.Graded < compared {
		basis += " " + v.Say(skillOfFirst, report.Graded)
	}
	return basis
}

// solverLines draws the solver's game in the style of the player's board.
func solverLines(v view.View, b board, solver wordle.Game) []string {
	b.rows = b.list.ShownRows(solver)
	lines := []string{commands.Dotted(v.Say(solversGame), b.score())}
	for _, row := range b.rows {
		lines = append(lines, b.painter.Row(v, row))
	}
	return append(lines, "")
}

// countedWords says which words a review takes for possible.
func countedWords(b board) text.Text {
	if words.Find(b.language).Dictionary().IsAnswer(b.revealed) && !b.list.Blocks(b.revealed) {
		return answersCounted
	}
	return wordCounted
}
