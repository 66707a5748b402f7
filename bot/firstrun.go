package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"

	"parlor/bot/console"
	"parlor/bot/discord"
)

const tokenSteps = `Parlor needs a Discord bot's token. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page, press Reset Token, then Copy.
  3. Paste it here and press Enter. It stays hidden.
Or press Enter alone to play in this terminal, without Discord.

`

// start runs the bot. On a terminal, it first asks for a token that is missing.
func start(ctx context.Context, std Streams) error {
	s, err := loadSettings()
	// A token cannot be checked while DISCORD_API_URL is wrong.
	if !errors.Is(err, errNoToken) || s.apiURL == nil || !console.Interactive(std.In, std.Out) {
		return serve(ctx, std)
	}
	ask := func() (string, error) { return console.ReadHidden(ctx, std.In, std.Out, "Token: ") }
	saved, err := askToken(ctx, ask, std.Out, s.apiURL, dotenvFile)
	switch {
	case ctx.Err() != nil || errors.Is(err, io.EOF):
		return nil
	case err != nil:
		return err
	case !saved:
		return play(ctx, nil, std)
	}
	return serve(ctx, std)
}

// askToken asks until Discord accepts a token, which it saves, or until the answer is empty.
func askToken(ctx context.Context, ask func() (string, error), out io.Writer, api *url.URL, path string) (saved bool, err error) {
	fmt.Fprint(out, tokenSteps)
	for ctx.Err() == nil {
		pasted, err := ask()
		if err != nil {
			return false, err
		}
		token, err := parseToken(clean(pasted))
		if errors.Is(err, errNoToken) {
			return false, nil
		}
		if err != nil {
			fmt.Fprintln(out, "That is not a token. Copy it from the Bot page, and paste it alone.")
			continue
		}
		link, err := discord.CheckToken(ctx, token, api, version())
		switch {
		case errors.Is(err, discord.ErrBadToken):
			fmt.Fprintln(out, "Discord refused that token. Press Reset Token on the Bot page, and paste the new one.")
		case err != nil:
			fmt.Fprintf(out, "Could not check the token with Discord (%v). Paste it to try again.\n", err)
		default:
			if err := saveToken(path, token); err != nil {
				return false, fmt.Errorf("cannot save the token in %s: %w", path, err)
			}
			return true, write(out, "Discord accepted the token. It is saved in "+path+".\n\nOpen this link to add the bot to your server:\n"+
				link+"\n\nThe bot runs while this window stays open. Ctrl+C stops it.\n")
		}
	}
	return false, ctx.Err()
}
