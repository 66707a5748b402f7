package discordtest

import (
	"encoding/json"
	"testing"
)

// SetPortal sets fields of the application, given as JSON, as its owner would in the developer portal.
func (d *Discord) SetPortal(t testing.TB, fields string) {
	t.Helper()
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := json.Unmarshal([]byte(fields), &d.portal); err != nil {
		t.Fatal(err)
	}
}

// Portal returns a field of the application as JSON, with its keys sorted.
func (d *Discord) Portal(field string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return string(mustJSON(d.portal[field]))
}

// The rest of this file runs with mu held.

func (d *Discord) getApplication(request) any { return d.portal }

// patchApplication replaces each field that it is sent, whole.
func (d *Discord) patchApplication(r request) any {
	if err := json.Unmarshal(r.body, &d.portal); err != nil {
		return invalid(err)
	}
	return d.portal
}
