package privacy

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"parlor/engines/domain"
)

func TestALargeExportComesInPartsThatEachOpen(t *testing.T) {
	const limit = 2000
	whole := export{Player: 7}
	for id := range domain.GameID(3000) {
		whole.Games = append(whole.Games, exportedGame{ID: id * id * id, Kind: "wordle"})
	}
	files, err := whole.files(limit)
	if err != nil || len(files) < 2 {
		t.Fatalf("%d files: %v", len(files), err)
	}
	var games []exportedGame
	for i, file := range files {
		if want := fmt.Sprintf("parlor-export-%d-of-%d.json.gz", i+1, len(files)); file.Name != want || len(file.Data) > limit {
			t.Errorf("%s has %d bytes, want %s with at most %d", file.Name, len(file.Data), want, limit)
		}
		unpacked, err := gzip.NewReader(bytes.NewReader(file.Data))
		if err != nil {
			t.Fatal(err)
		}
		var part export
		if err := json.NewDecoder(unpacked).Decode(&part); err != nil || part.Player != whole.Player {
			t.Fatalf("%s is of player %d: %v", file.Name, part.Player, err)
		}
		games = append(games, part.Games...)
	}
	if !reflect.DeepEqual(games, whole.Games) {
		t.Errorf("the parts hold %d games, which are not the %d exported", len(games), len(whole.Games))
	}
}

func TestOnlyALargeExportIsCompressed(t *testing.T) {
	for games, want := range map[int]string{0: "parlor-export.json", 1000: "parlor-export.json", 30_000: "parlor-export.json.gz"} {
		files, err := export{Games: make([]exportedGame, games)}.files(largestFile)
		if err != nil || len(files) != 1 || files[0].Name != want {
			t.Errorf("%d games make %d files (%v), want only %s", games, len(files), err, want)
		}
	}
}
