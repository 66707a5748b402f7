package bot

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"parlor/bot/discordtest"
)

func TestOnlyAnAcceptedTokenIsSaved(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	d.Inject(discordtest.Fault{Call: discordtest.CallApplication, Status: 401})
	path := filepath.Join(t.TempDir(), ".env")
	answers := []string{"what is this?", discordtest.Token, "", " Bot " + discordtest.Token}
	ask := func() (answer string, _ error) {
		if len(answers) == 0 {
			return "", io.EOF
		}
		answer, answers = answers[0], answers[1:]
		return answer, nil
	}
	var out strings.Builder
	for _, want := range []bool{false, true} {
		saved, err := askToken(t.Context(), ask, &out, d.URL(), path)
		values, _ := readDotenv(path)
		if err != nil || saved != want || (values["DISCORD_TOKEN"] == discordtest.Token) != want {
			t.Fatalf("saved %v (%v), want %v:\n%s", saved, err, want, &out)
		}
	}
	shown := out.String()
	if strings.Contains(shown, discordtest.Token) || !strings.Contains(shown, "refused") || !strings.Contains(shown, "\nhttps://discord.com/oauth2/") {
		t.Errorf("want a refusal, a link and no token:\n%s", shown)
	}
}

func TestSavingATokenKeepsTheRestOfTheFile(t *testing.T) {
	for before, want := range map[string]string{
		"":                               "DISCORD_TOKEN=t\n",
		"A=$b\\c":                        "A=$b\\c\nDISCORD_TOKEN=t\n",
		"# caf\xe9\r\n#DISCORD_TOKEN=x":  "# caf\xe9\r\n#DISCORD_TOKEN=x\r\nDISCORD_TOKEN=t\r\n",
		"\ufeffDISCORD_TOKEN=\r\nA=b":    "DISCORD_TOKEN=t\r\nA=b",
		"A=b\rset discord_token = ''\r":  "A=b\rDISCORD_TOKEN=t\r",
		"export DISCORD_TOKEN= # mine\n": "DISCORD_TOKEN=t # mine\n",
		"\xff\xfeA\x00=\x00b\x00":        "A=b\nDISCORD_TOKEN=t\n",
	} {
		path := filepath.Join(t.TempDir(), ".env")
		if err := os.WriteFile(path, []byte(before), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := saveToken(path, "t"); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(path)
		values, _ := readDotenv(path)
		if string(got) != want || values["DISCORD_TOKEN"] != "t" {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode() != 0o600 {
			t.Errorf("others may read the file (%v)", err)
		}
	}
}

func TestEverySettingIsReadAfterATokenIsSaved(t *testing.T) {
	const others = "DATABASE_URL=\"C:\\Jeux #1\\é$.db\"\nLOG_LEVEL=debug # or info # or warn"
	want := map[string]string{"DISCORD_TOKEN": "t", "DATABASE_URL": `C:\Jeux #1\é$.db`, "LOG_LEVEL": "debug"}
	path := filepath.Join(t.TempDir(), ".env")
	for _, charset := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			for _, text := range []string{others, others + "\n", others + "\nDISCORD_TOKEN=", "DISCORD_TOKEN= # see step #2 # of 3\n" + others} {
				before, err := charset.NewEncoder().String(strings.ReplaceAll(text, "\n", newline))
				if err := errors.Join(err, os.WriteFile(path, []byte(before), 0o600), saveToken(path, "t")); err != nil {
					t.Fatal(err)
				}
				got, err := readDotenv(path)
				if diff := cmp.Diff(want, got); err != nil || diff != "" {
					t.Fatalf("%q is read wrongly after saving (%v):\n%s", before, err, diff)
				}
			}
		}
	}
}
