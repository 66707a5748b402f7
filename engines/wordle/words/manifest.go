package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"

	"parlor/engines/wordle"
)

const (
	manifestFile    = "language.toml"
	wordPlaceholder = "{word}"
)

// manifest is the content of a folder's language.toml.
type manifest struct {
	Alphabet string       `toml:"alphabet"`
	Keyboard []string     `toml:"keyboard"`
	Link     string       `toml:"link"`
	Fold     wordle.Folds `toml:"fold"`
}

func readManifest(folder fs.FS) (manifest, error) {
	var m manifest
	meta, err := toml.DecodeFS(folder, manifestFile, &m)
	if err != nil {
		return manifest{}, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return manifest{}, fmt.Errorf("%s: no such setting", unknown[0])
	}
	return m, m.validate()
}

// validate checks what wordle.NewParser does not.
func (m manifest) validate() error {
	if m.Alphabet == "" {
		return errors.New("alphabet: missing")
	}
	keys := strings.Join(m.Keyboard, "")
	for _, key := range keys {
		if !strings.ContainsRune(m.Alphabet, key) {
			return fmt.Errorf("keyboard: %q is not in the alphabet", key)
		}
	}
	for _, letter := range m.Alphabet {
		if n := strings.Count(keys, string(letter)); n != 1 {
			return fmt.Errorf("keyboard: %q has %d keys, and needs one", letter, n)
		}
	}
	if !strings.HasPrefix(m.Link, "https://") || !strings.Contains(m.Link, wordPlaceholder) || strings.Contains(m.Link, " ") {
		return fmt.Errorf("link: %q must start with https://, contain %s and have no spaces", m.Link, wordPlaceholder)
	}
	return nil
}
