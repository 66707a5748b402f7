package race

import (
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// CardKept is how long a card follows voids and deletions after its race has closed. It is less than
// a race without results is kept, so a race that is gone before its card was deleted on request.
const CardKept = 12 * time.Hour

type rules struct{ *Races }

func (rules) Check(g Race) error {
	s := g.State
	if lifetimes[s.Form] == 0 || words.Find(s.Language) == nil || s.Form == Versus && len(g.Seats) != 2 || len(s.Outcomes) > len(g.Seats) {
		return errors.New("impossible race")
	}
	return wordle.Game{Answer: s.Answer}.Validate()
}

func (rules) IsPrivate(Race) bool { return false }

func (rules) Deadline(g Race, now time.Time) time.Time {
	if g.State.Closing != domain.Unfinished {
		return now
	}
	return g.Deadline
}

// Expire leaves the closing to Races.Expire, which reads the players' games.
func (rules) Expire(g Race, report outage.Report) Race {
	if g.Deadline.Sub(report.BackAt) > domain.FurthestDue && report.Outage {
		// It was posted under a wrong clock.
		g.State.Closing = domain.Lapsed
	}
	return g
}

func (rules) Record(scope commands.Scope, g Race) (*domain.Record, *domain.UsageKey) {
	record := &domain.Record{Variant: domain.Variant{Mode: Kind, Language: string(g.State.Language)}}
	for seat, outcome := range g.State.Outcomes {
		player := g.Seats[seat].Player
		if outcome == 0 || !player.IsMember() {
			continue
		}
		// An open race has no one rival, so its wins are tallied under the winner's own id.
		result := domain.Result{Seat: g.Seats[seat], Outcome: outcome, Rival: player}
		if g.State.Form == Versus {
			result.Rival = g.Seats[1-seat].Player
		}
		if g.Ranked && outcome != domain.Lost {
			result.Points, result.Quota = 1, table.DailyQuota(scope, Kind, player)
		}
		record.Results = append(record.Results, result)
	}
	return record, nil
}

// Card implements table.Cards.
func (rules) Card(scope commands.Scope, g Race) *domain.CardUpdate {
	closes := g.Deadline
	if g.Over() {
		closes = scope.Now
	}
	return &domain.CardUpdate{CardID: CardID(g.Server, g.ID), Also: g.State.Source, Expires: closes.Add(CardKept)}
}
