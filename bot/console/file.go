package console

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"parlor/commands"
)

// save stands in for a download.
func (c *console) save(file *commands.File) {
	if name, err := saveNew(filepath.Base(file.Name), file.Data); err != nil {
		c.note("Could not save the file: %v", err)
	} else {
		c.note("Saved %s in the current folder.", name)
	}
}

// saveNew writes a file that only its owner can read, under the first free name of a.csv, a-2.csv…
func saveNew(wanted string, data []byte) (string, error) {
	extension := filepath.Ext(wanted)
	for n, name := 2, wanted; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			_, err = file.Write(data)
			return name, errors.Join(err, file.Close())
		}
		if !errors.Is(err, os.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), n, extension)
	}
}
