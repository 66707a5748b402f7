package table

import (
	"testing"
	"time"

	"parlor/engines/domain"
)

func TestOnlyAPlayerWhoCouldMoveRunsOutOfTime(t *testing.T) {
	for name, c := range map[string]struct {
		inLastMinute func(*toy)
		want         domain.Ending
	}{
		"nothing wrong":            {func(*toy) {}, domain.TimedOut},
		"a failed write":           {func(y *toy) { y.clickFails(&y.store.failBefore) }, domain.Interrupted},
		"a gateway that is silent": {func(y *toy) { y.uptime.Until = time.Minute }, domain.Unfinished},
		"a gateway that was down":  {func(y *toy) { y.uptime.Since = time.Minute }, domain.Interrupted},
	} {
		t.Run(name, func(t *testing.T) {
			y := newToy(t)
			y.now = y.stored().Deadline.Add(-time.Minute)
			c.inLastMinute(y)
			y.pass(time.Minute)
			y.check(y.Expire(t.Context(), domain.DueGame{ID: toyGame, Server: server}, y.now))
			if got := y.stored().Ending; got != c.want {
				t.Errorf("the ending is %d, want %d", got, c.want)
			}
		})
	}
}
