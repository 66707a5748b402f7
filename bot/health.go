package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

// checkHealth asks the running bot's /healthz, for an image that has no curl.
func checkHealth(ctx context.Context, std Streams) error {
	e, err := loadEnvironment()
	if err != nil {
		return err
	}
	address := e.httpAddr()
	if e.err != nil {
		return e.err
	}
	if address == "" {
		return errors.New("health needs HTTP_ADDR, set as it is for the bot")
	}
	if host, port, _ := net.SplitHostPort(address); host == "" || net.ParseIP(host).IsUnspecified() {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/healthz", nil)
	if err != nil {
		return err
	}
	// Its own transport ignores HTTP_PROXY.
	client := http.Client{Timeout: httpTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	verdict, err := io.ReadAll(io.LimitReader(response.Body, 200))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("unhealthy: %s", strings.TrimSpace(string(verdict)))
	}
	return write(std.Out, string(verdict))
}
