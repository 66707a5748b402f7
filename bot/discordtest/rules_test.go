package discordtest

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

// post sends a message as a bot would, and returns what the imitation holds against it.
func post(t *testing.T, d *Discord, body string) string {
	t.Helper()
	request, err := http.NewRequest(http.MethodPost, d.URL().String()+apiPrefix+"/channels/1/messages", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header = http.Header{"Authorization": {"Bot " + Token}, "User-Agent": {"DiscordBot (test, 1)"}}
	response, err := d.server.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return strings.Join(d.TakeViolations(), "\n")
}

func TestMessagesAreHeldToDiscordsLimits(t *testing.T) {
	row := func(controls string) string { return `{"components":[{"type":1,"components":[` + controls + `]}]}` }
	const button = `{"type":2,"style":2,"label":"A","custom_id":"a"}`
	long := func(n int) string { return strings.Repeat("ç", n) }
	d := Start(t, Options{})
	for body, want := range map[string]string{
		`{"content":"` + long(2000) + `"}`:                                "",
		row(`{"type":2,"style":2,"custom_id":"a","emoji":{"name":"✂️"}}`): "",

		`{"content":"` + long(2001) + `"}`: "2001 characters in the content",
		`{"content":" "}`:                  "an empty message",
		`{"embeds":[{}]}`:                  "an empty embed",
		`{"embeds":[{"description":"` + long(4000) + `","footer":{"text":"` + long(2001) + `"}}]}`: "6001 characters in all embeds",
		`{"embeds":[{"fields":[{"name":"a","value":"` + long(1025) + `"}]}]}`:                      "a field's value",
		`{"content":"a","nonce":"` + long(26) + `"}`:                                               "a nonce",

		row(""):                    "0 controls in a row",
		row(button + "," + button): `"a" twice`,
		row(`{"type":2,"style":2,"label":"A","custom_id":"` + long(101) + `"}`): "101 characters in a custom_id",
		row(`{"type":2,"style":2,"custom_id":"a","emoji":{"name":"X"}}`):        "invalid emoji",
		row(`{"type":2,"style":5,"label":"A","url":"nowhere"}`):                 "a link",
		row(`{"type":3,"custom_id":"a","options":[]}`):                          "0 options",
	} {
		if got := post(t, d, body); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.80s: violation %q, want %q", body, got, want)
		}
	}
}

func TestMentionsPingUnlessForbidden(t *testing.T) {
	d := Start(t, Options{})
	for i, c := range []struct{ allowed, want string }{
		{`null`, "@everyone 1 2 3"}, {`{"parse":[]}`, ""}, {`{"parse":[],"users":["2"]}`, "2"},
	} {
		post(t, d, `{"content":"@everyone <@1> <@2> <@&3>","allowed_mentions":`+c.allowed+`}`)
		if got := strings.Join(d.Messages()[i].Pings, " "); got != c.want {
			t.Errorf("%s pinged %q, want %q", c.allowed, got, c.want)
		}
	}
}

func TestCallsAndIdentifiesThatComeTooFastAreViolations(t *testing.T) {
	d := Start(t, Options{GlobalLimit: 1, Buckets: 2})
	Await(t, "a violation of the global limit", func() bool { return strings.Contains(post(t, d, `{"content":"a"}`), "within a second") })

	for shard := range 3 {
		d.countIdentify(Identify{Shard: shard})
	}
	if got := d.TakeViolations(); len(got) != 1 || !strings.Contains(got[0], "shards 0 and 2") {
		t.Errorf("violations %q, want one for shards 0 and 2", got)
	}
}
