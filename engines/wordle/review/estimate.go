package review

import "math"

// estimate is how much more a guess is expected to cost than one that tells all
// the words apart but cannot win, in thousandths of a guess. It only decides
// the order in which guesses are tried.
type estimate int32

const (
	wholeGuess estimate = 1000
	hopeless   estimate = math.MaxInt32
)

// weights holds what a group of words adds to an estimate.
type weights struct {
	bySize []estimate
	// oneMore is what one more word adds, by the group's size. It has a slot for
	// every byte, which spares the bounds checks.
	oneMore [256]estimate
}

// newWeights tabulates weight for groups of 2 to most words. Smaller ones weigh nothing.
func newWeights(most int, weight func(size int) estimate) *weights {
	w := &weights{bySize: make([]estimate, most+1)}
	for size := 2; size <= most; size++ {
		w.bySize[size] = weight(size)
	}
	for size := range min(most, len(w.oneMore)) {
		w.oneMore[size] = w.bySize[size+1] - w.bySize[size]
	}
	return w
}

// crowdingWeights follows the guesses that a group of n takes: 2n − 1 at best,
// and more as it grows.
func crowdingWeights(most int) *weights {
	const crowding = 0.15
	return newWeights(most, func(size int) estimate {
		n := float64(size)
		return estimate(math.Round((n - 1 + crowding*(n-2)*math.Log(n)) * float64(wholeGuess)))
	})
}

// clashWeights is for the last try but one, when all but one word of each group
// are lost. The order that it gives is exact.
func clashWeights(most int) *weights {
	return newWeights(most, func(size int) estimate { return estimate(size-1) * 2 * wholeGuess })
}

// bitWeights is n log₂ n, from which the entropy of a split follows.
func bitWeights(most int) *weights {
	return newWeights(most, func(size int) estimate {
		n := float64(size)
		return estimate(math.Round(n * math.Log2(n) * float64(wholeGuess)))
	})
}
