package e2e_test

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage/storagetest"
)

var monitorAddress = regexp.MustCompile(`address=(127\.0\.0\.1:\d+)`)

func TestNoLogOrMetricHoldsASecret(t *testing.T) {
	t.Parallel()
	const word, password = "CYNIC", "hunter2hunter2"
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.setAnswer(word)
	w.Inject(discordtest.Fault{Call: discordtest.CallGateway, Status: http.StatusBadGateway})
	w.Inject(discordtest.Fault{Call: discordtest.CallListEmojis, Lost: true})
	bot := w.start("LOG_LEVEL=debug", "HTTP_ADDR=127.0.0.1:0")
	ann := w.Player(1)
	check(t, shows(ann.Command("wordle", with{"guess": "aahed"}), "Round 2"))

	// Discord's refusals here quote the path, and so the interaction's token.
	w.refuseReplies(discordtest.Fault{Times: 1, Status: http.StatusBadRequest})
	ann.Command("wordle")
	w.awaitLog(bot, "a player got no reply")
	w.refuseReplies(discordtest.Fault{Times: 1, Lost: true})
	check(t, shows(ann.Command("wordle"), "Round 2"))
	unlock := w.lock()
	check(t, shows(ann.Command("wordle", with{"guess": word}), apology))
	unlock()
	w.Drop()
	w.awaitLog(bot, "disconnected from Discord")
	w.AwaitReady(t)
	_, err := w.openSQL().Exec(`UPDATE games SET revision = revision + 1, state = replace(state, $1, $2)`, word, word+"S")
	check(t, err)
	check(t, ann.Command("wordle").Err)
	w.awaitLog(bot, "set aside")

	response, err := http.Get("http://" + monitorAddress.FindStringSubmatch(bot.Logs())[1] + "/metrics")
	check(t, err)
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	if err != nil || !strings.Contains(string(metrics), `parlor_discord_call_errors_total{call="reply"}`) {
		t.Fatalf("the metrics show no fault: %v\n%s", err, metrics)
	}
	w.Close(4004)
	if bot.Wait() == nil {
		t.Error("a refused token did not end the process with a failure")
	}

	// A PostgreSQL that hangs up, and a URL that cannot be parsed.
	down := storagetest.StartProxy(t, "postgres://parlor:"+password+"@127.0.0.1/parlor", 0)
	down.Cut()
	waiting := w.launch("LOG_LEVEL=debug", "DATABASE_URL="+down.Location)
	w.awaitLog(waiting, "waiting for PostgreSQL")
	mistyped := w.launch("LOG_LEVEL=debug", "DATABASE_URL="+strings.Replace(down.Location, "@", "%@", 1))
	w.awaitLog(mistyped, "DATABASE_URL")

	secrets := []string{discordtest.Token, discordtest.TokenPrefix, word, password}
	if location, err := url.Parse(w.location); err == nil {
		if inUse, set := location.User.Password(); set {
			secrets = append(secrets, inUse)
		}
	}
	for line := range strings.Lines(bot.Logs() + waiting.Logs() + mistyped.Logs() + string(metrics)) {
		for _, secret := range secrets {
			if strings.Contains(strings.ToLower(line), strings.ToLower(secret)) {
				t.Errorf("%s is in: %s", secret, line)
			}
		}
	}
}

// setAnswer sets server 1's English word, to one that no log has for any other reason.
func (w *world) setAnswer(word string) {
	w.t.Helper()
	store := storagetest.Open(w.t, w.location)
	server, err := store.FindServer(w.t.Context(), domain.ServerID(discordtest.ServerID(1)))
	check(w.t, err)
	for _, moment := range []time.Time{time.Now(), time.Now().Add(time.Hour)} {
		daily := league.Daily{Server: server.ID, Variant: domain.Variant{Language: "en"}, Day: server.Calendar.Today(moment)}
		_, err = store.DrawDailyWord(w.t.Context(), daily, func([]string) (string, bool) { return word, true })
		check(w.t, err)
	}
}
