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

// weights holds what a group adds to an estimate, by its size.
type weights []estimate

// crowdingWeights follows the guesses that a group of n takes: 2n − 1 at best,
// and more as it grows.
func crowdingWeights(most int) weights {
	const crowding = 0.15
	w := make(weights, most+1)
	for size := 2; size <= most; size++ {
		n := float64(size)
		w[size] = estimate(math.Round((n - 1 + crowding*(n-2)*math.Log(n)) * float64(wholeGuess)))
	}
	return w
}

// clashWeights is for the last try but one, when all but one word of each group
// are lost. The order that it gives is exact.
func clashWeights(most int) weights {
	w := make(weights, most+1)
	for size := 2; size <= most; size++ {
		w[size] = estimate(size-1) * 2 * wholeGuess
	}
	return w
}
