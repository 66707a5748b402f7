package main

import (
	"cmp"
	"io/fs"
	"maps"
	"math"
	"slices"
)

// Cut-offs by a word's rank. Beyond knownRank, noise takes over in the larger lists.
const (
	knownRank = 20_000
	anyRank   = math.MaxInt
)

// familiar returns the headwords that rank under the cut-off in subtitles or in Wikipedia, by a
// package of zxcvbn-ts. Of two with the same tiles it keeps the more frequent.
func familiar(l language, sources fs.FS, code string, headwords set, cutOff int) (set, error) {
	ranks := map[string]int{}
	for _, name := range []string{"commonWords.json", "wikipedia.json"} {
		list, err := readJSON[[]string](sources, "zxcvbn-ts-language-"+code+"/src/"+name)
		if err != nil {
			return nil, err
		}
		for rank, word := range list[:min(cutOff, len(list))] {
			if best, seen := ranks[word]; headwords[word] && (!seen || rank < best) {
				ranks[word] = rank
			}
		}
	}
	byRank := func(a, b string) int { return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(a, b)) }
	kept, taken := set{}, set{}
	for _, word := range slices.SortedFunc(maps.Keys(ranks), byRank) {
		if tiles := l.tiles(word); !taken[tiles] {
			kept[word], taken[tiles] = true, true
		}
	}
	return kept, nil
}
