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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(bot.Main(ctx, os.Args[1:], bot.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
