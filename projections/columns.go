package projections

import (
	"encoding/json"
	"reflect"

	"letopis/internal/history"
)

// column stands between a field and its cell in a row. It decodes only cells that match their checksum.
type column interface {
	encode() (any, error)
	decode(cell any) error
}

func entryColumns(e *Entry) []column {
	return []column{
		integer(&e.Seq), integer(&e.Place), marshalled{&e.Time}, chars(&e.Hash), marshalled{&e.Command}, asJSON(&e.Author),
		chars(&e.Note), chars(&e.Post), chars(&e.Status), marshalled{&e.Scene}, integerOrNull(&e.Target), asJSON(&e.MentionedBy), integerOrNull(&e.Previous),
		charsOrNull(&e.Action), integerOrNull(&e.Battle), asJSON(&e.Intent), asJSON(&e.Outcome), asJSON(&e.Lapse),
		charsOrNull(&e.Key), asJSON(&e.Given), integerOrNull(&e.DiceFrom), asJSON(&e.Changes), charsOrNull(&e.Veil), boolean{&e.Revealed},
		charsOrNull(&e.Verb), asJSON(&e.Ruling), asJSON(&e.Consequences), integerOrNull(&e.OverturnedBy), asJSON(&e.Record),
	}
}

func headColumns(h *history.Head) []column {
	return []column{
		marshalled{&h.ID}, chars(&h.Name), integer(&h.Head.Seq), chars(&h.Head.Hash), chars(&h.Next.Salt), chars(&h.Next.Key),
		integer(&h.Position), asJSON(&h.Damage), asJSON(&h.Roster), boolean{&h.Sealed}, asJSON(&h.Bookmarks),
	}
}

func encode(columns []column) (r row, err error) {
	r = make(row, len(columns), len(columns)+1)
	for i := 0; i < len(columns) && err == nil; i++ {
		r[i], err = columns[i].encode()
	}
	return r, err
}

func decode(columns []column, r row) (err error) {
	for i := 0; i < len(columns) && err == nil; i++ {
		if r[i] != nil {
			err = columns[i].decode(r[i])
		}
	}
	return damaged(err)
}

type integerColumn[T ~int64 | ~uint64] struct{ value *T }

func integer[T ~int64 | ~uint64](value *T) column { return integerColumn[T]{value} }

func (c integerColumn[T]) encode() (any, error) { return int64(*c.value), nil }

func (c integerColumn[T]) decode(cell any) error {
	*c.value = T(row{cell}.number(0))
	return nil
}

type charsColumn[T ~string] struct{ value *T }

func chars[T ~string](value *T) column { return charsColumn[T]{value} }

func (c charsColumn[T]) encode() (any, error) { return string(*c.value), nil }

func (c charsColumn[T]) decode(cell any) error {
	*c.value = T(textOf(cell))
	return nil
}

func textOf(cell any) string {
	s, _ := cell.(string)
	return s
}

// integerOrNull and charsOrNull store a zero value as NULL.
func integerOrNull[T ~int64](value *T) column { return nullInteger[T]{integerColumn[T]{value}} }
func charsOrNull[T ~string](value *T) column  { return nullChars[T]{charsColumn[T]{value}} }

type (
	nullInteger[T ~int64] struct{ integerColumn[T] }
	nullChars[T ~string]  struct{ charsColumn[T] }
)

func (c nullInteger[T]) encode() (any, error) { return nullIfZero(int64(*c.value)), nil }
func (c nullChars[T]) encode() (any, error)   { return nullIfZero(string(*c.value)), nil }

func nullIfZero[T int64 | string](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

type boolean struct{ value *bool }

func (c boolean) encode() (any, error) { return bit(*c.value), nil }

func (c boolean) decode(cell any) error {
	*c.value = cell == bit(true)
	return nil
}

func bit(on bool) int64 {
	if on {
		return 1
	}
	return 0
}

// jsonColumn stores a value as JSON text, and its zero value as NULL.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) column { return jsonColumn[T]{value} }

func (c jsonColumn[T]) encode() (any, error) {
	if reflect.ValueOf(c.value).Elem().IsZero() {
		return nil, nil
	}
	data, err := json.Marshal(c.value)
	if text := string(data); text != "{}" && text != "[]" {
		return text, err
	}
	return nil, nil
}

func (c jsonColumn[T]) decode(cell any) error { return json.Unmarshal([]byte(textOf(cell)), c.value) }

// marshalled stores a value that writes itself as text, such as an id or a time.
type marshalled struct {
	value interface {
		MarshalText() ([]byte, error)
		UnmarshalText([]byte) error
	}
}

func (c marshalled) encode() (any, error) {
	data, err := c.value.MarshalText()
	return string(data), err
}

func (c marshalled) decode(cell any) error { return c.value.UnmarshalText([]byte(textOf(cell))) }

// list writes values for json_each, or as a cell. They are numbers, strings or maps of those, which cannot fail.
func list[T any](values T) string {
	data, _ := json.Marshal(values)
	return string(data)
}
