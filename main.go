// Parlor is a game bot for Discord, which also plays in a terminal.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"parlor/bot"
)

func main() {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup, a hang-up must stay ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// A second signal ends the process at once, but a terminal that closes may hang up twice.
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP)
		stop()
	})
	os.Exit(bot.Main(ctx, os.Args[1:], bot.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
