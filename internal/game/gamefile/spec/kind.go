package spec

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words = text.BuiltIn("spec")

	// The headings of the keys that a file puts under none of its own.
	tracksGroup = words.Word("tracks", "Tracks", "Шкалы")
	fieldsGroup = words.Word("fields", "Attributes", "Характеристики")
	valuesGroup = words.Word("values", "Derived", "Производные")
)

var (
	noSuchKind = text.Say(`there is no kind of sheet "{1}"`, "нет вида анкеты «{1}»")
	keyIsTaken = text.Say(`{1} already has "{2}", which is typed as "{3}" too; give this another name`,
		"у вида «{1}» уже есть «{2}», и вводится это тоже как «{3}»; выберите другое название")
	topAndMax   = text.Say(`a track ends at its "track"; remove "max"`, "шкала кончается на значении «track»; уберите «max»")
	minAboveMax = text.Say(`"min" is above "max"; swap them`, "«min» больше, чем «max»; поменяйте их местами")
	outOfRange  = text.Say("the default must be from {1} to {2}", "значение по умолчанию должно быть от {1} до {2}")
	ownOnly     = text.Say(`a built-in kind keeps its own "{1}"; remove it`, "у встроенного вида остаётся свой «{1}»; уберите этот ключ")
	fixedStart  = text.Say(`"{1}" is the table's own, and starts at a plain number`, "«{1}» есть у любого предмета, и здесь может быть только число")
	noSuchKey   = text.Say(`{1} has no "{2}"`, "у вида «{1}» нет «{2}»")
	noAction    = text.Say(`{1} has no action "{2}"`, "у вида «{1}» нет действия «{2}»")
)

func (r *reader) readKind(p pair) {
	k := r.builtInKind(p.key)
	if k == nil {
		k = r.newKind(r.thing(p.key), nil)
		for _, other := range r.game.Kinds[:len(r.game.Kinds)-1] {
			if shared := r.sharedSpelling(k.ID, other.ID); shared != "" {
				r.Add(k.At, speltSame, string(other.ID), string(k.ID), shared)
			}
		}
	}
	s := r.section(p.value, KindKeys...)
	for _, field := range r.entries(s["fields"], maxKeys, "str: 10") {
		r.addKey(k, r.readField(field))
	}
	for _, value := range r.entries(s["values"], maxKeys-len(k.Keys), "armor: 10 + dex") {
		r.addKey(k, &Key{Thing: r.name(value.key), Group: valuesGroup, Value: r.diceless(r.formula(value.value))})
	}
	for _, item := range r.entries(s["items"], maxKeys, "damage: 1d4") {
		r.readItemKey(k, item)
	}
	k.Initiative, k.Out = r.formula(s["initiative"]), r.diceless(r.formula(s["out"]))
	if k.Initiative != nil && k.Base != nil && k.Base.Initiative != nil {
		r.Add(s["initiative"].At, ownOnly, "initiative")
	}
	r.readGroups(k, s["groups"])
	for _, n := range r.list(s["status"], maxParts) {
		if key := r.keyOf(k, n); key != nil {
			k.Status = append(k.Status, key.ID)
		}
	}
	r.later = append(r.later, func() {
		r.linkKind(k)
		r.readButtons(k, s["buttons"])
	})
}

func (r *reader) sharedSpelling(a, b rules.Word) string {
	others := r.spelt(b)
	for _, spelling := range r.spelt(a) {
		if slices.Contains(others, spelling) {
			return spelling
		}
	}
	return ""
}

// builtInKind returns the game's part in the built-in kind that a node names, or nil if it names none.
func (r *reader) builtInKind(n *node) *Kind {
	base := r.baseKind(n.text)
	if base == nil {
		return nil
	}
	if k := r.game.Kind(base.Name); k != nil {
		return k
	}
	return r.newKind(Thing{ID: base.Name, At: n.At}, base)
}

func (r *reader) baseKind(typed string) *rules.Kind {
	spells := text.SpeltAs(typed)
	if i := slices.IndexFunc(r.base.Kinds(), func(k *rules.Kind) bool { return spells(k.Name) }); i >= 0 {
		return r.base.Kinds()[i]
	}
	return nil
}

func (r *reader) ownKind(typed string) *Kind {
	for _, k := range r.game.Kinds {
		if k.Base == nil && slices.Contains(r.spelt(k.ID), text.FoldWord(typed)) {
			return k
		}
	}
	return nil
}

// kinds reads those that something is for.
func (r *reader) kinds(n *node) (all []*Kind) {
	for _, one := range r.list(n, maxKinds) {
		k := r.ownKind(one.text)
		if k == nil {
			k = r.builtInKind(one)
		}
		if k == nil {
			r.noKind(one)
		} else if !slices.Contains(all, k) {
			all = append(all, k)
		}
	}
	return all
}

func (r *reader) noKind(n *node) {
	r.unknown(n.At, n.text, func() (ids []string) {
		for _, k := range r.game.Kinds {
			if k.Base == nil {
				ids = append(ids, string(k.ID))
			}
		}
		for _, k := range r.base.Kinds() {
			ids = append(ids, string(k.Name))
		}
		return ids
	}, noSuchKind, quoted(n.text))
}

func (r *reader) newKind(t Thing, base *rules.Kind) *Kind {
	k := inherit(t, base)
	k.game, r.game.Kinds = r.game, append(r.game.Kinds, k)
	return k
}

func (r *reader) addKey(k *Kind, key *Key) {
	for _, spelling := range r.spelt(key.ID) {
		switch other := k.keys[spelling]; {
		case other == nil || other.Index >= 0:
		case k.Base == nil: // a game's own coin may be called what money is
			delete(k.keys, spelling)
		default:
			r.Add(r.game.SpeltAt(key.Thing, spelling), keyIsTaken, string(k.ID), string(other.ID), spelling)
		}
	}
	key.Index, k.Keys = len(k.Keys), append(k.Keys, key)
	index(r, k.keys, key.Thing, key)
}

func (r *reader) readField(p pair) *Key {
	key := &Key{Thing: r.name(p.key), Group: fieldsGroup, Min: -rules.MaxNumber, Max: rules.MaxNumber}
	s := section{"default": p.value}
	if p.value.isMapping() || p.value.isBlank() {
		s = r.section(p.value, FieldKeys...)
	}
	key.Default, key.Top = r.diceless(r.formula(s["default"])), r.diceless(r.formula(s["track"]))
	if key.Top != nil {
		key.Group, key.Min = tracksGroup, 0
	}
	key.Min, key.Max = r.anyNumber(s["min"], key.Min), r.anyNumber(s["max"], key.Max)
	key.Hidden, key.Burden = r.flag(s["hidden"]), r.flag(s["burden"])
	r.formerly(&key.Thing, s["was"])
	switch start, fixed := key.Default.Fixed(); {
	case key.Top != nil && s["max"] != nil:
		r.Add(s["max"].At, topAndMax)
	case key.Min > key.Max:
		r.Add(s["max"].At, minAboveMax)
	case fixed && (start < key.Min || start > key.Max):
		r.Add(s["default"].At, outOfRange, key.Min, key.Max)
	}
	return key
}

func (r *reader) readItemKey(k *Kind, p pair) {
	s := section{"default": firstGiven(p.value, nil)}
	if p.value.isMapping() {
		s = r.section(p.value, ItemKeys...)
	}
	start := r.formula(s["default"])
	switch known := k.items[text.FoldWord(p.key.text)]; {
	case known == nil || slices.Contains(k.Items, known):
		key := &ItemKey{Thing: r.name(p.key), Default: start}
		r.formerly(&key.Thing, s["was"])
		k.Items = append(k.Items, key)
		index(r, k.items, key.Thing, key)
	case known.ID != rules.ChargesField.Name && known.ID != rules.Qty:
		r.Add(p.key.At, keyIsTaken, string(k.ID), string(known.ID), text.FoldWord(p.key.text))
	default:
		r.labelsOf(rules.Word(p.key.text))
		if _, fixed := start.Fixed(); start != nil && !fixed {
			r.Add(p.value.At, fixedStart, string(known.ID))
		}
		known.Default = start
	}
}

func (r *reader) keyOf(k *Kind, n *node) *Key {
	key := k.keys[text.FoldWord(n.text)]
	if key == nil {
		r.unknown(n.At, n.text, func() []string { return idsIn(k.keys) }, noSuchKey, string(k.ID), quoted(n.text))
	}
	return key
}

// readGroups also puts the keys in the order of their headings: loose tracks, the file's own headings, then the rest.
func (r *reader) readGroups(k *Kind, n *node) {
	order := []rules.Word{tracksGroup}
	for _, p := range r.entries(n, maxParts, "abilities: [str, dex]") {
		order = append(order, r.thing(p.key).ID)
		for _, one := range r.list(p.value, maxKeys) {
			if key := r.keyOf(k, one); key != nil {
				key.Group = order[len(order)-1]
			}
		}
	}
	order = append(order, fieldsGroup, valuesGroup)
	slices.SortStableFunc(k.Keys, func(a, b *Key) int { return cmp.Compare(slices.Index(order, a.Group), slices.Index(order, b.Group)) })
	for i, key := range k.Keys {
		key.Index = i
	}
}

func (r *reader) readButtons(k *Kind, n *node) {
	var own []rules.Word
	for _, a := range r.game.Actions {
		if slices.Contains(a.For, k) {
			own = append(own, a.ID)
		}
	}
	for _, one := range r.list(n, maxParts) {
		spelt := func(id rules.Word) bool { return slices.Contains(r.spelt(id), text.FoldWord(one.text)) }
		if i := slices.IndexFunc(own, spelt); i >= 0 {
			k.Buttons = append(k.Buttons, own[i])
		} else if id, found := text.Find(r.base.ActionNames(), one.text); found && r.base.Action(id, k.ID) != nil {
			k.Buttons = append(k.Buttons, id)
		} else {
			r.unknown(one.At, one.text, func() []string { return strs(own) }, noAction, string(k.ID), quoted(one.text))
		}
	}
}

func (r *reader) linkKind(k *Kind) {
	names := &scope{reader: r, kinds: []*Kind{k}}
	for _, key := range k.Keys {
		names.link(key.Value, key.Default, key.Top)
	}
	for _, key := range k.Items {
		names.link(key.Default)
	}
	names.link(k.Initiative, k.Out)
}
