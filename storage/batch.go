package storage

import (
	"context"
	"errors"
)

// maxBatch bounds the work that is done together, and so how long its first waits for its last.
const maxBatch = 256

var errClosed = errors.New("closed")

// handOver gives work to whichever goroutine takes it from a queue, and waits until it is done.
func handOver[T any](ctx context.Context, queue chan<- T, work T, done, closed <-chan struct{}) error {
	if ctx.Err() != nil {
		return unavailable(ctx.Err())
	}
	select {
	case queue <- work:
	case <-closed:
		return unavailable(errClosed)
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
}

// withWaiting returns the work that was just taken from a queue, and all that is waiting there.
func withWaiting[T any](first T, queue <-chan T) []T {
	batch := []T{first}
	for len(batch) < maxBatch {
		select {
		case next := <-queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}
