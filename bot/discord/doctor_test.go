package discord

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

func TestDoctorReadsThePortalsSettings(t *testing.T) {
	const serverScopes = `{"integration_types_config": {"0": {"oauth2_install_params": {"scopes": `
	for answer, healthy := range map[string]bool{
		`{}`: true,
		`{"interactions_endpoint_url": "https://example.com"}`:      false,
		`{"bot_require_code_grant": true}`:                          false,
		`{"install_params": {"scopes": ["applications.commands"]}}`: false,
		serverScopes + `["applications.commands"]}}}}`:              false,
		serverScopes + `["applications.commands", "bot"]}}}}`:       true,
	} {
		var d Doctor
		if err := json.Unmarshal([]byte(answer), &d.portal); err != nil {
			t.Fatal(err)
		}
		_, endpoint := d.Endpoint()
		_, link := d.InstallLink()
		if err := errors.Join(endpoint, link); (err == nil) != healthy {
			t.Errorf("%s gave %v, want healthy to be %v", answer, err, healthy)
		}
	}
}

func TestDoctorSaysToStartParlorOnlyForALinkThatItMends(t *testing.T) {
	for scopes, mended := range map[string]bool{"applications.commands": true, "applications.commands identify": false} {
		var d Doctor
		d.portal.Contexts = map[string]addAppContext{serverContext: {&addAppParams{Scopes: strings.Fields(scopes)}}}
		_, err := d.InstallLink()
		if err == nil || strings.Contains(err.Error(), "start Parlor") != mended {
			t.Errorf("%s gave %v, want mended to be %v", scopes, err, mended)
		}
	}
}
