package rules

// Modifier is one term in the working of a roll or of an effective value.
type Modifier struct {
	Source Word `json:"source"`
	// Name is users' text: a home-made condition, an item, a label.
	Name string `json:"name,omitempty"`
	// Via is the value through which the source reaches a roll, such as Agility.
	Via Word `json:"via,omitempty"`
	// Of is set when the term comes from another sheet than the roller's.
	Of ID `json:"of,omitzero"`
	// Entry is the entry that brought the source about, where one did.
	Entry Seq   `json:"entry,omitempty"`
	Value int64 `json:"value"`
	// Secret marks a term that a secret part has brought or changed.
	Secret bool `json:"secret,omitempty"`
	// Aside marks a name in a formula that goes into another term, a test or a number of dice.
	// It adds nothing itself, and Input is what it stood for.
	Aside bool  `json:"aside,omitempty"`
	Input int64 `json:"input,omitempty"`
}

// Modifier makes a term whose source is the mark.
func (m Mark) Modifier(value int64) Modifier {
	return Modifier{Source: m.Kind, Name: m.Name, Entry: m.ID.Entry, Value: value}
}

// Modifier makes a term whose source is the item.
func (i Item) Modifier(value int64) Modifier {
	return Modifier{Source: ItemSource, Name: i.Name, Entry: i.ID.Entry, Value: value}
}

// Modifiers are the terms of one sum.
type Modifiers []Modifier

// Sum adds the terms up.
func (ms Modifiers) Sum() (sum int64) {
	for _, m := range ms {
		sum += m.Value
	}
	return sum
}

// Plus returns the terms with one more, unless its value is 0.
func (ms Modifiers) Plus(source Word, value int64) Modifiers {
	if value == 0 {
		return ms
	}
	return append(ms[:len(ms):len(ms)], Modifier{Source: source, Value: value})
}

// Via returns the terms marked as reaching a roll through a value.
func (ms Modifiers) Via(value Word) Modifiers {
	return ms.each(func(m *Modifier) { m.Via = value })
}

// Of returns the terms marked as coming from another sheet.
func (ms Modifiers) Of(other *Sheet) Modifiers {
	return ms.each(func(m *Modifier) { m.Of = other.ID })
}

// Negated returns the terms with their signs turned.
func (ms Modifiers) Negated() Modifiers {
	return ms.each(func(m *Modifier) { m.Value = -m.Value })
}

func (ms Modifiers) each(change func(*Modifier)) Modifiers {
	out := append(Modifiers(nil), ms...)
	for i := range out {
		change(&out[i])
	}
	return out
}
