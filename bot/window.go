package bot

import (
	"context"

	"parlor/bot/console"
)

// holdWindow waits for Enter where the window would close before an error could be read.
func holdWindow(ctx context.Context, std Streams) {
	if console.OwnsWindow() && console.Interactive(std.In, std.Err) {
		_, _ = console.ReadHidden(ctx, std.In, std.Err, "Press Enter to close this window.") // any answer will do
	}
}
