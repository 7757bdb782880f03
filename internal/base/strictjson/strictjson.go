// Package strictjson reads JSON that must mean the same to every reader.
//
// encoding/json takes "Faces" for "faces", and the last of two equal members.
// Other readers choose differently, so such a document could show each another value.
package strictjson

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	repeated = text.Say("the member “{1}” is given twice", "поле «{1}» указано дважды")
	miscased = text.Say("the member “{1}” must be spelt “{2}”", "поле «{1}» должно быть записано как «{2}»")
)

// maxQuoted is how much of a name an error repeats.
const maxQuoted = 60

// Unmarshal is [json.Unmarshal] followed by [Check].
func Unmarshal[T any](data []byte, into *T) error {
	if err := json.Unmarshal(data, into); err != nil {
		return err
	}
	return Check(data, into)
}

// Check refuses a member that is repeated, or that names a field in another case, at any
// depth of the data from which a value was decoded. Other unknown members are allowed.
func Check[T any](data []byte, decoded *T) error {
	// Nearly every document is what Go would write, and that is much quicker to see.
	if plain, err := json.Marshal(decoded); err == nil && bytes.Equal(plain, data) {
		return nil
	}
	tokens := json.NewDecoder(bytes.NewReader(data))
	tokens.UseNumber()
	return checkValue(tokens, reflect.TypeFor[T]())
}

// unknown is the type of a value that no field takes.
var unknown = reflect.TypeFor[struct{}]()

func checkValue(tokens *json.Decoder, t reflect.Type) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	token, err := tokens.Token()
	if _, opens := token.(json.Delim); !opens {
		return err
	}
	for seen := map[string]bool{}; tokens.More(); {
		inner := elementOf(t)
		if token == json.Delim('{') {
			if inner, err = checkName(tokens, t, seen); err != nil {
				return err
			}
		}
		if err := checkValue(tokens, inner); err != nil {
			return err
		}
	}
	_, err = tokens.Token()
	return err
}

// checkName reads the name of an object's next member, and returns the type of its value.
func checkName(tokens *json.Decoder, object reflect.Type, seen map[string]bool) (reflect.Type, error) {
	token, err := tokens.Token()
	if err != nil {
		return nil, err
	}
	name, _ := token.(string)
	if seen[name] {
		return nil, fault.Corrupt(repeated, text.Excerpt(name, maxQuoted))
	}
	seen[name] = true
	if object.Kind() != reflect.Struct { // a map's keys are data, and may differ by case
		return elementOf(object), nil
	}
	for _, field := range reflect.VisibleFields(object) {
		switch spelt := nameOf(field); {
		case spelt == "":
		case spelt == name:
			return field.Type, nil
		case strings.EqualFold(spelt, name):
			return nil, fault.Corrupt(miscased, name, spelt)
		}
	}
	return unknown, nil
}

func elementOf(t reflect.Type) reflect.Type {
	if slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		return t.Elem()
	}
	return unknown
}

// nameOf returns "" for a field that is no member.
func nameOf(field reflect.StructField) string {
	switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
	case !field.IsExported() || name == "-":
		return ""
	case name != "" || field.Anonymous:
		return name
	default:
		return field.Name
	}
}
