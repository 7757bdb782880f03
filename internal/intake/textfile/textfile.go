// Package textfile is the one place where the bytes of a user's file become text.
package textfile

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// MaxSize is the size of a file, in bytes.
const MaxSize = 16 << 20

var (
	tooLarge    = text.Say("a file must be at most {1} MiB", "файл должен быть не больше {1} МиБ")
	noEncoding  = text.Say("there is no encoding “{1}”; the usual ones are utf-8 and windows-1251", "кодировки «{1}» нет; обычно нужна utf-8 или windows-1251")
	undecodable = text.Say("line {1}: the text is not {2}; save the file as UTF-8, or name its encoding as you send it, which for Russian is usually windows-1251 (in a terminal, --encoding windows-1251)",
		"строка {1}: текст не в {2}; сохраните файл в UTF-8 или укажите кодировку при загрузке, для русского текста это обычно windows-1251 (в терминале — --encoding windows-1251)")
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// Read takes a whole file, and stops as soon as it proves too large.
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(data) > MaxSize {
		return nil, TooLarge()
	}
	return data, err
}

// TooLarge is the refusal of a file past [MaxSize].
func TooLarge() error { return fault.Invalid(tooLarge, MaxSize>>20) }

// Decode returns text whose lines end in \n. An empty encoding is UTF-8, and a byte-order mark overrules any.
func Decode(data []byte, encoding string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	name := "UTF-8"
	if encoding != "" {
		chosen, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fault.Invalid(noEncoding, encoding)
		}
		if chosen != unicode.UTF8 {
			decoder, name = chosen.NewDecoder(), encoding
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return "", err
	}
	s := lineEnds.Replace(string(decoded))
	number := 0
	for line := range strings.Lines(s) {
		// A decoder leaves U+FFFD for a byte that it cannot read, and UTF-16 read as anything else is full of zeros.
		replaced := decoder != transform.Nop && strings.ContainsRune(line, utf8.RuneError)
		if number++; replaced || !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fault.Invalid(undecodable, number, name)
		}
	}
	return s, nil
}
