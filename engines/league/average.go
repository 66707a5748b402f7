package league

const (
	// LossTries is how many tries a loss counts as in a mean.
	LossTries = 7
	// ProvisionalUnder is how many dailies a mean needs to earn a place.
	ProvisionalUnder = 5

	// averageScale keeps any two means apart for up to 80 years of dailies.
	averageScale = 1_000_000_000
)

func (t Total) allTries() int { return t.Tries + LossTries*t.Lost }

// MeanTries returns the tries that a game took on average.
func (t Total) MeanTries() float64 { return float64(t.allTries()) / float64(max(1, t.Played())) }

// IsProvisional reports whether the mean is of too few games to earn a place.
func (t Total) IsProvisional() bool { return t.Played() < ProvisionalUnder }

// AverageKey orders totals by their mean, lowest first and provisional ones last. It is stored.
func (t Total) AverageKey() int64 {
	key := int64(t.allTries()) * averageScale / int64(max(1, t.Played()))
	if t.IsProvisional() {
		key += LossTries * averageScale
	}
	return key
}
