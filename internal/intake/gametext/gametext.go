// Package gametext makes a game file's bytes into the text that is checked and stored, and shows problems in that text.
package gametext

import (
	"io"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/intake/textfile"
)

// maxBytes has room for the longest text as UTF-16 with a byte-order mark, were it all two-character line ends.
const maxBytes = 4*gamefile.MaxSize + 2

var tooLarge = text.Say("a game file must be at most {1} KiB", "файл игры должен быть не больше {1} КиБ")

// Read gives the same text however a file was saved, and stops as soon as it proves too large.
func Read(file io.Reader, encoding string) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return "", err
	}
	var source string
	if len(data) <= maxBytes {
		source, err = textfile.Decode(data, encoding)
	}
	// Editors and browsers differ on a file's last line end, which must not make it another version.
	switch source = strings.TrimRight(source, "\n"); {
	case len(data) > maxBytes || len(source) > gamefile.MaxSize:
		return "", fault.Invalid(tooLarge, gamefile.MaxSize>>10)
	case err != nil || len(source) == gamefile.MaxSize:
		return source, err
	default:
		return source + "\n", nil
	}
}
