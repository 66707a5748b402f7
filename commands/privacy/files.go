package privacy

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"parlor/commands"
)

const (
	// largestPlain is the most that is left uncompressed, which a phone can open as it is.
	largestPlain = 1 << 20
	// largestFile is under Discord's 10 MiB, with room for the rest of the message.
	largestFile = 9 << 20
)

// files returns the export as JSON, or if it is large as gzip files of at most limit bytes.
func (e export) files(limit int) ([]commands.File, error) {
	data, err := json.Marshal(e)
	if err != nil || len(data) <= min(largestPlain, limit) {
		return []commands.File{{Name: "parlor-export.json", ContentType: "application/json", Data: data}}, err
	}
	parts, err := e.compress(limit)
	files := make([]commands.File, len(parts))
	for i, part := range parts {
		files[i] = commands.File{Name: "parlor-export.json.gz", ContentType: "application/gzip", Data: part}
		if len(parts) > 1 {
			files[i].Name = fmt.Sprintf("parlor-export-%d-of-%d.json.gz", i+1, len(parts))
		}
	}
	return files, err
}

// compress divides the games until each share fits. Every part is a whole export of its games.
func (e export) compress(limit int) ([][]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(writer).Encode(e), writer.Close())
	if err != nil || packed.Len() <= limit || len(e.Games) <= 1 {
		return [][]byte{packed.Bytes()}, err
	}
	var parts [][]byte
	shares := packed.Len()/limit + 1
	for games := range slices.Chunk(e.Games, (len(e.Games)+shares-1)/shares) {
		part := e
		part.Games = games
		compressed, err := part.compress(limit)
		if err != nil {
			return nil, err
		}
		parts = append(parts, compressed...)
	}
	return parts, nil
}
