package spec

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// inherit makes a kind with the keys that the file need not declare: those of the table, and those of a built-in kind.
func inherit(t Thing, base *rules.Kind) *Kind {
	k := &Kind{Thing: t, Base: base, keys: map[string]*Key{}, items: map[string]*ItemKey{}}
	stored, derived, items := []rules.Word{rules.Money}, []rules.Word{}, []rules.Word{rules.ChargesField.Name, rules.Qty}
	if base != nil {
		for _, field := range base.Fields {
			if field.Type == rules.Number && !field.Many {
				stored = append(stored, field.Name)
			} else {
				derived = append(derived, field.Name)
			}
		}
		derived = slices.Concat(derived, base.Modifiable, base.Status, figuresOf(base))
		items = append(items, base.ItemFields.Names()...)
	}
	for i, id := range slices.Concat(stored, derived) {
		fileUnder(k.keys, id, &Key{Thing: Thing{ID: id}, Index: -1, Derived: i >= len(stored)})
	}
	for _, id := range items {
		fileUnder(k.items, id, &ItemKey{Thing: Thing{ID: id}})
	}
	return k
}

func fileUnder[T any](among map[string]*T, id rules.Word, value *T) {
	if among[string(id)] != nil {
		return
	}
	for _, spelling := range (*text.Glossary)(nil).Synonyms(id) {
		if among[spelling] == nil {
			among[spelling] = value
		}
	}
}

// figuresOf reads a sheet that has only its defaults, since a kind declares its figures in no other way.
func figuresOf(kind *rules.Kind) (keys []rules.Word) {
	if kind.Read == nil {
		return nil
	}
	s := &rules.Sheet{ID: rules.ID{Entry: 2}, Kind: kind.Name, Scene: rules.FirstScene, Numbers: rules.Numbers{}, Traits: rules.Values{}}
	for _, field := range kind.Fields {
		if field.Type == rules.Number && !field.Many {
			s.Numbers[field.Name] = field.Default.Number()
		} else {
			s.Traits[field.Name] = field.Default
		}
	}
	for _, f := range kind.Read(rules.NewState(), s).Figures {
		keys = append(keys, f.Key)
	}
	return keys
}

// hasOnlyCounters reports a built-in kind with no numbers of its own, on which any name may be a counter.
func (k *Kind) hasOnlyCounters() bool {
	return k.Base != nil && k.Base.Read == nil && len(k.Base.Fields) == 1
}

// foreignKinds are the built-in kinds that the file has no part in, whose sheets may still be an action's arguments.
func (r *reader) foreignKinds() []*Kind {
	if r.foreign == nil {
		for _, base := range r.base.Kinds() {
			r.foreign = append(r.foreign, inherit(Thing{ID: base.Name}, base))
		}
	}
	return r.foreign
}
