package rules

import (
	"maps"
	"slices"
)

// Value is an argument or a trait: some numbers, or some strings. Its [Param]
// says what they mean. In JSON a single one stands alone and several make a list.
type Value struct {
	numbers []int64
	strings []string
}

// NumberValue holds numbers.
func NumberValue(numbers ...int64) Value { return Value{numbers: numbers} }

// FlagValue holds yes as 1 and no as 0.
func FlagValue(on bool) Value {
	if on {
		return NumberValue(1)
	}
	return NumberValue(0)
}

// EntryValue holds an entry's number, or 0 for none.
func EntryValue(seq Seq) Value { return NumberValue(int64(seq)) }

// TextValue holds users' text.
func TextValue(texts ...string) Value { return Value{strings: texts} }

// WordValue holds words.
func WordValue(words ...Word) Value {
	var v Value
	for _, w := range words {
		v.strings = append(v.strings, string(w))
	}
	return v
}

// IDValue holds sheets or scenes.
func IDValue(ids ...ID) Value {
	var v Value
	for _, id := range ids {
		v.strings = append(v.strings, id.String())
	}
	return v
}

// ItemValue holds an item's id and its name. The name finds the same thing if a
// ruling makes it reach its holder by another road.
func ItemValue(item Item) Value { return TextValue(item.ID.String(), item.Name) }

// IsZero reports whether the value holds nothing, which a line writes as "none".
func (v Value) IsZero() bool { return len(v.numbers)+len(v.strings) == 0 }

// Equal reports whether two values hold the same.
func (v Value) Equal(other Value) bool {
	return slices.Equal(v.numbers, other.numbers) && slices.Equal(v.strings, other.strings)
}

// Numbers returns the value's numbers.
func (v Value) Numbers() []int64 { return v.numbers }

// Number returns the first number, or 0.
func (v Value) Number() int64 { return first(v.numbers) }

// Flag reads a FlagValue.
func (v Value) Flag() bool { return v.Number() != 0 }

// Entry reads an EntryValue.
func (v Value) Entry() Seq { return Seq(v.Number()) }

// Texts returns the value's strings.
func (v Value) Texts() []string { return v.strings }

// Text returns the first string, or "".
func (v Value) Text() string { return first(v.strings) }

// Word returns the first word, or "".
func (v Value) Word() Word { return Word(v.Text()) }

// Words returns the value's words.
func (v Value) Words() []Word {
	var words []Word
	for _, s := range v.strings {
		words = append(words, Word(s))
	}
	return words
}

// ID returns the first id, or the zero ID.
func (v Value) ID() ID {
	for _, s := range v.strings {
		if id, err := ParseID(s); err == nil {
			return id
		}
	}
	return ID{}
}

// IDs returns the value's ids.
func (v Value) IDs() []ID {
	var ids []ID
	for _, s := range v.strings {
		if id, err := ParseID(s); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// ItemName returns the name in an ItemValue.
func (v Value) ItemName() string {
	if len(v.strings) < 2 {
		return ""
	}
	return v.strings[1]
}

func first[T any](values []T) (zero T) {
	if len(values) == 0 {
		return zero
	}
	return values[0]
}

// Values are the arguments of an intent, or the traits of a sheet, item or mark.
// A missing key reads as the zero Value.
type Values map[Word]Value

// Has reports whether the key is present, even as "none".
func (vs Values) Has(key Word) bool {
	_, ok := vs[key]
	return ok
}

// With returns a copy in which the key has the value.
func (vs Values) With(key Word, v Value) Values {
	out := writable(vs)
	out[key] = v
	return out
}

// Without returns a copy that lacks the key.
func (vs Values) Without(key Word) Values {
	out := maps.Clone(vs)
	delete(out, key)
	return out
}

// Numbers are whole numbers by key. A missing key reads as 0.
type Numbers map[Word]int64

// Keys lists the keys in a fixed order, since outcomes must not depend on a map's.
func (ns Numbers) Keys() []Word {
	if len(ns) == 0 {
		return nil
	}
	keys := make([]Word, 0, len(ns))
	for key := range ns {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// With returns a copy in which the key has the number.
func (ns Numbers) With(key Word, n int64) Numbers { return ns.plus(key, n-ns[key]) }

func (ns Numbers) plus(key Word, delta int64) Numbers {
	out := writable(ns)
	out[key] += delta
	return out
}

// writable copies a map that may be nil.
func writable[M ~map[K]V, K comparable, V any](m M) M {
	if m == nil {
		return M{}
	}
	return maps.Clone(m)
}
