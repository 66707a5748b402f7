package review

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"parlor/engines/wordle"
)

// players makes up games as people play them.
type players struct {
	rng               *rand.Rand
	dictionary        *wordle.Dictionary
	answers, accepted []wordle.Word
	popular           []wordle.Word // openers
}

func newPlayers(d *wordle.Dictionary, seed uint64) players {
	p := players{rng: rand.New(rand.NewPCG(seed, 0)), dictionary: d, answers: d.Answers(), accepted: d.Guesses()}
	for len(p.popular) < 36 {
		// People like to open with five different letters.
		if w := pick(p.rng, p.answers); len(slices.Compact(slices.Sorted(slices.Values(w[:])))) == wordle.Length {
			p.popular = append(p.popular, w)
		}
	}
	return p
}

// play returns a finished game, one time in ten in hard mode.
func (p players) play(answer wordle.Word) wordle.Game {
	g := wordle.Game{Answer: answer, Hard: p.rng.IntN(10) == 0}
	for !g.Over() {
		g, _ = g.Guess(p.guess(g), p.dictionary) // a refusal leaves g as it was
	}
	return g
}

func (p players) guess(g wordle.Game) wordle.Word {
	roll := p.rng.IntN(100)
	switch {
	case len(g.Guesses) == 0 && roll < 50:
		return pick(p.rng, p.popular)
	case len(g.Guesses) == 0 || roll < 15:
		return pick(p.rng, p.answers)
	case roll < 30:
		return p.fitting(g, p.accepted)
	default:
		return p.fitting(g, p.answers)
	}
}

// fitting returns a random word of a list that could be the answer of g.
func (p players) fitting(g wordle.Game, list []wordle.Word) wordle.Word {
	known := position{rows: g.Rows()}
	var fitting []wordle.Word
	for _, w := range list {
		if known.fits(w) {
			fitting = append(fitting, w)
		}
	}
	return pick(p.rng, fitting)
}

// request is the arguments of one report.
type request struct {
	game   wordle.Game
	others []wordle.Game
}

// rush returns the reviews of players spread evenly over servers, each with a word of its
// own, in random order. Each review is beside the first 50 other games of its server.
func (p players) rush(count, servers int) (all []request) {
	for server, at := range p.rng.Perm(len(p.answers))[:min(servers, len(p.answers))] {
		var games []wordle.Game
		for i := server; i < count; i += servers {
			games = append(games, p.play(p.answers[at]))
		}
		for i, g := range games {
			others := slices.Concat(games[:min(i, 50)], games[i+1:max(i+1, min(len(games), 51))])
			all = append(all, request{g, others})
		}
	}
	p.rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkRush has a new Reviewer review 5,000 English games.
func BenchmarkRush(b *testing.B) {
	d := english.Dictionary()
	for _, c := range []struct {
		name    string
		servers int
	}{{"one-server", 1}, {"2000-servers", 2000}} {
		b.Run(c.name, func(b *testing.B) {
			requests := newPlayers(d, 1).rush(5000, c.servers)
			before := liveBytes()
			var r *Reviewer
			var slowest time.Duration
			var graded int
			for b.Loop() {
				r, graded = New(d), 0
				for _, request := range requests {
					start := time.Now()
					graded += r.Report(request.game, request.others).Graded
					slowest = max(slowest, time.Since(start))
				}
			}
			reviews := float64(len(requests))
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)/reviews, "ms/review")
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
			b.ReportMetric(float64(graded)/reviews, "others-graded")
			b.ReportMetric((liveBytes()-before)/1e6, "MB-held")
			runtime.KeepAlive(r)
			runtime.KeepAlive(requests)
		})
	}
}
