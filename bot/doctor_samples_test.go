package bot

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"parlor/bot/discordtest"
	"parlor/commands/wordle/tiles"
	"parlor/storage/storagetest"
)

var sampleChannel = strconv.FormatInt(discordtest.ChannelID(1, 1), 10)

func TestThereIsASampleOfEachKindOfMessage(t *testing.T) {
	s := newSampler(storagetest.Open(t, storagetest.SQLite(t)), new(tiles.Set), 1)
	s.draw(t.Context())
	if s.err != nil {
		t.Fatal(s.err)
	}
	drawn := map[string]string{}
	for _, kept := range s.samples {
		encoded, err := json.Marshal(kept.message)
		if err != nil {
			t.Fatal(err)
		}
		drawn[kept.name] += string(encoded)
	}
	for name, shows := range map[string]string{
		"invitation":    "Today's word is ready",
		"Wordle board":  "Guess",
		"Wordle result": "Share",
		"Wordle share":  "X/6",
		"Wordle review": "Skill",
		"Today card":    "My stats",
		"challenge":     "Accept",
		"duel board":    "Give up",
		"reminder":      "Time runs out",
		"duel result":   "**Player** wins",
		"race card":     "Wordle race",
		"export":        "application/json",
		"/help":         "Wordle",
		"later edit":    "The word was",
		"daily post":    "X/6",
	} {
		if !strings.Contains(drawn[name], shows) {
			t.Errorf("the sample %q lacks %q: %s", name, shows, drawn[name])
		}
	}
}

func TestDoctorLeavesNoSampleBehind(t *testing.T) {
	d := besideABot(t)
	wantRun(t, 0, "ok    daily post", "", "doctor", sampleChannel)
	if left := d.Messages(); len(left) > 0 {
		t.Errorf("%d samples were left", len(left))
	}
}

func TestDoctorNamesTheSamplesThatDiscordRefuses(t *testing.T) {
	d := besideABot(t)
	// The first is refused outright, and the second once it has been posted.
	for _, call := range []string{discordtest.CallPost, discordtest.CallEdit} {
		d.Inject(discordtest.Fault{Call: call, Status: http.StatusBadRequest, Code: 50035})
	}
	out := wantRun(t, 1, "2 of the checks failed", "", "doctor", sampleChannel)
	wantFailures(t, out, "/setup channel", "invitation")
	if strings.Count(out, "50035") != 2 || !strings.Contains(out, "ok    daily post") {
		t.Errorf("want Discord's reasons, and the other samples tried:\n%s", out)
	}
	if left := d.Messages(); len(left) > 0 {
		t.Errorf("%d samples were left", len(left))
	}
}

func TestDoctorStopsAtAChannelThatIsClosedToTheBot(t *testing.T) {
	d := besideABot(t)
	d.Inject(discordtest.Fault{Call: discordtest.CallPost, Status: http.StatusForbidden, Code: 50013, Times: 100})
	wantFailures(t, wantRun(t, 1, "give the bot View Channel", "", "doctor", sampleChannel), "/setup channel")
}
