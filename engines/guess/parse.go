package guess

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// wholeNumber allows a separator only between groups of three digits, so 5.5 is not read as 55.
var wholeNumber = regexp.MustCompile(`^\+?(\d+|[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|( \d{3})+))$`)

var separators = strings.NewReplacer(",", "", ".", "", " ", "")

// Parse reads a guess as people type it. Anything but a whole number is ErrOutOfRange.
func Parse(typed string) (int, error) {
	typed = strings.Join(strings.Fields(width.Narrow.String(typed)), " ")
	number, err := strconv.Atoi(separators.Replace(typed))
	if err != nil || !wholeNumber.MatchString(typed) {
		return 0, ErrOutOfRange
	}
	return number, nil
}
