package table

import "testing"

func TestAFailedWriteIsNotPlayed(t *testing.T) {
	y := newToy(t)
	y.clickFails(&y.store.failBefore)
	y.pass(redrawDelay)
	y.shows(1)
	y.clicks("add")
	y.shows(2)
}

func TestAnUncertainWriteDropsTheGameFromMemory(t *testing.T) {
	y := newToy(t)
	y.clickFails(&y.store.failAfter)
	y.inMemory(0)
	y.clicks("add")
	y.shows(3)
}

func TestAnUncertainWriteIsFollowedByARedraw(t *testing.T) {
	y := newToy(t)
	y.clickFails(&y.store.failAfter)
	y.shows(1)
	y.pass(redrawDelay)
	y.shows(2)
}
