package bench

import (
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"parlor/bot/discordtest"
	"parlor/bot/e2e"
)

// bot is the real program, with default settings, on the loopback Discord.
type bot struct {
	*e2e.Process
	discord *discordtest.Discord
	program e2e.Program
	env     []string
	// ready is how long it took to connect.
	ready time.Duration
}

func startBot(b *testing.B, location string, options discordtest.Options) *bot {
	program, err := e2e.Build(b.TempDir())
	check(b, err)
	options.Light = true
	d := discordtest.Start(b, options)
	addTiles(d)
	started := &bot{discord: d, program: program, env: append(d.Env(), "DATABASE_URL="+location)}
	started.start(b)
	return started
}

func (p *bot) start(b *testing.B) {
	began := time.Now()
	p.Process = p.program.Start(b, p.env...)
	p.discord.AwaitReady(b)
	p.ready = time.Since(began)
}

// usage returns the processor time that the bot has used, and its peak memory in MiB.
func (p *bot) usage(b *testing.B) (cpu time.Duration, peak float64) {
	process, err := procfs.NewProc(p.PID())
	check(b, err)
	stat, err := process.Stat()
	check(b, err)
	status, err := process.NewStatus()
	check(b, err)
	return time.Duration(stat.CPUTime() * float64(time.Second)), float64(status.VmHWM) / (1 << 20)
}
