package discordtest

import "testing"

func TestOnlyLoopbackPassesTheCheck(t *testing.T) {
	for address, allowed := range map[string]bool{
		"127.0.0.1:80": true, "[::1]:443": true, "localhost:1": true,
		"discord.invalid:443": false, "192.0.2.1:443": false, "127.0.0.1.invalid:80": false, "": false,
	} {
		if err := checkLoopback(address); (err == nil) != allowed {
			t.Errorf("%q: %v", address, err)
		}
	}
}
