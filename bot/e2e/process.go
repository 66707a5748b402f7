// Package e2e builds the parlor program and runs it as a process, for tests and benchmarks.
// Its own tests hold that process to docs/reliability.md.
//
//	program, err := e2e.Build(t.TempDir())
//	bot := program.Start(t, append(discord.Env(), "DATABASE_URL="+location)...)
package e2e

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"
)

// exitTimeout is how long a process may take to end before it is called stuck.
const exitTimeout = 30 * time.Second

// Program is the path of a parlor binary.
type Program string

// Build compiles the program into a folder.
func Build(folder string) (Program, error) {
	path := filepath.Join(folder, "parlor")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "parlor").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building parlor: %w\n%s", err, out)
	}
	return Program(path), nil
}

// Command prepares a run that has the given settings and no others: it inherits no environment,
// and runs beside the binary, where there is no .env.
func (p Program) Command(env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(string(p), args...)
	cmd.Env, cmd.Dir = append([]string{}, env...), filepath.Dir(string(p))
	return cmd
}

// Start runs the bot until the test ends. It does not wait for it to connect.
func (p Program) Start(t testing.TB, env ...string) *Process {
	t.Helper()
	return Start(t, p.Command(env))
}

// Process is a running program.
type Process struct {
	cmd    *exec.Cmd
	output output
	ended  chan struct{}
	err    error
}

// Start runs a command until the test ends.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		p.err = cmd.Wait()
		close(p.ended)
	}()
	t.Cleanup(p.Kill)
	return p
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Logs returns all that the process has printed.
func (p *Process) Logs() string { return p.output.String() }

// Wait returns once the process has ended: nil for status 0, else an *exec.ExitError.
func (p *Process) Wait() error {
	select {
	case <-p.ended:
		return p.err
	case <-time.After(exitTimeout):
		return fmt.Errorf("still running after %v", exitTimeout)
	}
}

// Stop sends SIGTERM and waits.
func (p *Process) Stop() error {
	if err := p.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	return p.Wait()
}

// Kill ends the process as kill -9 does, and waits.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // fails only if it has ended
	<-p.ended
}

// output can be read while it is written.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(data)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}
