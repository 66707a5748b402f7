package review

import "parlor/engines/wordle"

// graded is a game's skill after its opener, and the work that it took.
type graded struct {
	skill Mean
	work  work
}

// average returns the luck of all the games, and the skill of as many of the first as the budget allows.
func (r *Reviewer) average(budget work, games []wordle.Game) (o Overall, skilled int) {
	for _, g := range games {
		o.Luck.addMean(r.luckOf(g))
	}
	for _, g := range games {
		game, ok := r.skillWithin(budget, g)
		if !ok {
			break
		}
		o.Skill.addMean(game.skill)
		budget -= game.work
		skilled++
	}
	return o, skilled
}

func (r *Reviewer) keyOf(g wordle.Game) key {
	return r.solver.key.with(mode(g.Hard), append([]wordle.Word{g.Answer}, g.Guesses...)...)
}

// luckOf returns a game's luck, which takes no search.
func (r *Reviewer) luckOf(g wordle.Game) Mean {
	return r.lucks.find(r.keyOf(g), func() (m Mean) {
		p := r.start(g)
		for _, row := range g.Rows() {
			next, sizes := p.play(row)
			m.add(float64(luck(&sizes, encode(row.Pattern))))
			p = next
		}
		return m
	})
}

// skillWithin grades a game, unless that takes more than the budget.
func (r *Reviewer) skillWithin(budget work, g wordle.Game) (game graded, ok bool) {
	if budget <= 0 {
		return game, false
	}
	k := r.keyOf(g)
	if known, ok := r.skills.get(k); ok {
		return known, known.work <= budget
	}
	p, rows := r.start(g), g.Rows()
	for i, row := range rows[1:] {
		p = p.after(rows[i])
		grade := r.grade(p, row.Guess)
		game.skill.add(float64(grade.skill))
		game.work += grade.work
		if game.work > budget {
			return game, false
		}
	}
	r.skills.put(k, game)
	return game, true
}
