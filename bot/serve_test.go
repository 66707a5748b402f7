package bot

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

// sharedLog is a log that a test reads while the bot writes it.
type sharedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *sharedLog) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *sharedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// startBot runs the bot on a .env. Stopping it checks that it exits 0.
func startBot(t *testing.T, dotenv ...string) (log *sharedLog, stop func()) {
	inEmptyFolder(t, strings.Join(dotenv, "\n"))
	ctx, signal := context.WithCancel(t.Context())
	log, status := new(sharedLog), make(chan int)
	go func() { status <- Main(ctx, nil, Streams{Err: log}) }()
	stop = sync.OnceFunc(func() {
		signal()
		if got := <-status; got != 0 {
			t.Errorf("exited %d with %s", got, log)
		}
	})
	t.Cleanup(stop)
	return log, stop
}

func TestTheBotPlaysReportsAndStops(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	log, stop := startBot(t, append(d.Env(), "DATABASE_URL="+storagetest.Location(t), "HTTP_ADDR=0", "LOG_FORMAT=json", "LOG_LEVEL=debug")...)
	d.AwaitReady(t)
	if board := d.Player(1).Command("guess").Message; !strings.Contains(board.Text(), "Guess a number") {
		t.Fatalf("got %q", board.Text())
	}

	address := regexp.MustCompile(`"address":"(.*?)"`).FindStringSubmatch(log.String())[1]
	t.Setenv("HTTP_ADDR", address)
	discordtest.Await(t, "health", func() bool {
		status, _ := parlor(t.Context(), "", "health")
		return status == 0
	})
	discordtest.Await(t, "the game in the metrics", func() bool {
		response, err := http.Get("http://" + address + "/metrics")
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		page, _ := io.ReadAll(response.Body)
		return strings.Contains(string(page), "parlor_open_games 1\n") &&
			strings.Contains(string(page), `parlor_reply_seconds_count{kind="command",outcome="answered"} 1`)
	})

	stop()
	for line := range strings.Lines(log.String()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, discordtest.Token) || strings.Contains(line, discordtest.TokenPrefix) {
			t.Errorf("logged %s", line)
		}
	}
	if !strings.Contains(log.String(), `"msg":"stopped"`) {
		t.Errorf("did not stop cleanly: %s", log)
	}
}

func TestTheBotRunsOnlyItsOwnShards(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{IdentifyGap: time.Millisecond})
	startBot(t, append(d.Env(), "SHARD_COUNT=4", "SHARD_IDS=2")...)
	discordtest.Await(t, "shard 2 alone", func() bool { return slices.Equal(d.Connected(), []int{2}) })
	if first := d.Identifies()[0]; first.Shards != 4 {
		t.Errorf("identified as %+v", first)
	}
}

func TestASignalEndsTheWaitForDiscord(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	d.Inject(discordtest.Fault{Call: discordtest.CallGateway, Status: http.StatusBadGateway, Times: 1000})
	log, stop := startBot(t, d.Env()...)
	discordtest.Await(t, "a warning", func() bool { return strings.Contains(log.String(), "level=WARN") })
	stop()
}

func TestABadTokenOrATakenPortEndsTheBot(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	inEmptyFolder(t, "DISCORD_TOKEN=s3cret\nDISCORD_API_URL="+d.URL().String())
	wantRun(t, 1, "Reset Token", "")
	d.TakeViolations()

	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	t.Setenv("HTTP_ADDR", taken.Addr().String())
	wantRun(t, 1, "cannot use HTTP_ADDR", "")
}
