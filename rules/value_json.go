package rules

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MarshalJSON writes a number, a string or a list of either.
func (v Value) MarshalJSON() ([]byte, error) {
	switch {
	case v.IsZero():
		return []byte("[]"), nil
	case len(v.numbers) == 1:
		return strconv.AppendInt(nil, v.numbers[0], 10), nil
	case len(v.numbers) > 1:
		return json.Marshal(v.numbers)
	case len(v.strings) > 1:
		return json.Marshal(v.strings)
	case needsNoEscapes(v.strings[0]):
		return []byte(`"` + v.strings[0] + `"`), nil
	default:
		return json.Marshal(v.strings[0])
	}
}

// needsNoEscapes reports that [json.Marshal] would write a string just as it is.
func needsNoEscapes(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		switch r {
		case '"', '\\', '<', '>', '&', '\u2028', '\u2029', utf8.RuneError:
			return true
		default:
			return r < ' '
		}
	})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (v *Value) UnmarshalJSON(data []byte) error {
	var plain bool
	if *v, plain = plainValue(data); plain {
		return nil
	}
	if !bytes.HasPrefix(data, []byte("[")) {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	switch {
	case string(data) == "[]":
		return nil
	case bytes.Contains(data, []byte(`"`)):
		return json.Unmarshal(data, &v.strings)
	default:
		return json.Unmarshal(data, &v.numbers)
	}
}

// plainValue reads one number, or one string without escapes. Nearly every value is such, and is spared a decoder of its own.
func plainValue(data []byte) (Value, bool) {
	switch last := len(data) - 1; {
	case last > 0 && data[0] == '"' && data[last] == '"':
		if s := string(data[1:last]); needsNoEscapes(s) {
			return TextValue(s), true
		}
	case last >= 0 && '0' <= data[last] && data[last] <= '9':
		if n, err := strconv.ParseInt(string(data), 10, 64); err == nil {
			return NumberValue(n), true
		}
	}
	return Value{}, false
}
