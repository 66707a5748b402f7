package commands

import (
	"fmt"
	"runtime/debug"
)

// Recover runs work and returns its panic as an error, so that a bug costs one answer and no more.
func Recover(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
