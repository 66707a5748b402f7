package storage

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
)

// scrubBatch is how many pages one write looks at, so that no move waits long.
const scrubBatch = 64

// headerSizes has the size of a b-tree page's header, by the type in its first byte. Any other page
// begins with a page number, whose first byte is below 2 in a file of under 128 GiB.
// See https://www.sqlite.org/fileformat2.html#b_tree_pages.
var headerSizes = map[byte]int{2: 12, 5: 12, 10: 8, 13: 8}

// maxScrubbedPages is the size from which a page number's first byte could be mistaken for one of those types.
const maxScrubbedPages = 2 << 24

// clearGaps zeroes the unused middle of every page. secure_delete clears a row where it is, but not
// the copies that it left there when SQLite moved it between pages. VACUUM would clear them too,
// but stops every write until it has rewritten the file.
func (w *writer) clearGaps(ctx context.Context) error {
	// Page 1 holds only the schema.
	for first, pages := 2, 2; first <= pages; first += scrubBatch {
		err := w.write(ctx, func(q *querier) error {
			if err := q.query(`SELECT page_count FROM pragma_page_count`).into(&pages); err != nil {
				return err
			}
			if pages >= maxScrubbedPages {
				return errors.New("the file is too large to scrub: move to PostgreSQL")
			}
			for number := first; number < first+scrubBatch && number <= pages; number++ {
				if err := clearGap(q, number); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func clearGap(q *querier, number int) error {
	var page []byte
	if err := q.query(`SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number).into(&page); err != nil {
		return err
	}
	gap := gapOf(page)
	if bytes.Count(gap, []byte{0}) == len(gap) {
		return nil
	}
	clear(gap)
	return q.exec(`UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, number, page)
}

// gapOf returns the bytes between a b-tree page's cell pointers and its cells.
func gapOf(page []byte) []byte {
	header, isTree := headerSizes[page[0]]
	start, end := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if !isTree || start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}
