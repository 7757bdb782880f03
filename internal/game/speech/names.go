package speech

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// mention is a name found in a sentence.
type mention struct {
	span
	// partial means that it gives only the last word of the name, as in "the rifle".
	partial bool
	// doubtful means that it may well be something else, as Drone may be where Drone 2 starts at the same word.
	doubtful bool
}

// name finds users' text. In quotes it may be inflected too, unless they hold the very name of something.
func (h *hearer) name(name string, like likeness) (all []mention) {
	base := split(name).words
	for _, s := range h.run(base, like) {
		all = append(all, mention{span: s})
	}
	if last := len(base) - 1; last > 0 && base[last].class == letters && !base[last].tied {
		for _, s := range h.run(base[last:], like) {
			if h.numbersAt(s.at) == nil && from(s.at, h.say(prepositions, asWritten), h.say(fillers, asWritten)) == nil {
				all = append(all, mention{span: s, partial: true})
			}
		}
	}
	for at, w := range h.words {
		if w.class != quoted {
			continue
		}
		inside := finder{sentence: split(w.text)}
		if text.Alike(w.text, name) {
			all = append(all, mention{span: span{at: at, end: at + 1}})
		} else if spans := inside.run(base, like); len(inside.words) == len(base) && spans != nil {
			all = append(all, mention{span: span{at: at, end: at + 1, form: spans[0].form}, partial: true})
		}
	}
	return all
}

// sheetMention is a sheet found in a sentence.
type sheetMention struct {
	mention
	sheet *rules.Sheet
}

// nominative reports that it has the form of a subject. A name that has no cases always does.
func (m sheetMention) nominative() bool { return m.form == same }

func (h *hearer) findSheets() (all []sheetMention) {
	for _, s := range h.State.Sheets {
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			for _, m := range h.name(name, asName) {
				all = append(all, sheetMention{mention: m, sheet: s})
			}
		}
	}
	for i, m := range all {
		longer := func(other sheetMention) bool { return other.at == m.at && other.end > m.end && other.slips == 0 }
		all[i].doubtful = slices.ContainsFunc(all, longer) || (m.form == prepositional && !endsAt(m.at, h.say(prepositions, asWritten)))
	}
	for _, own := range h.own() {
		for _, s := range h.say(selfSubject, asWritten) {
			all = append(all, sheetMention{mention: mention{span: s}, sheet: own})
		}
		for _, s := range h.say(selfObject, asWritten) {
			s.form = otherCase
			all = append(all, sheetMention{mention: mention{span: s}, sheet: own})
		}
	}
	return all
}

// own lists the sheets that the speaker need not name.
func (t Table) own() (sheets []*rules.Sheet) {
	for _, s := range t.State.Sheets {
		if !s.Archived && slices.Contains(t.Own, s.ID) {
			sheets = append(sheets, s)
		}
	}
	return sheets
}

// nameMention is an item, a scene, a condition or a member found in a sentence.
type nameMention struct {
	mention
	value rules.Value
}

// names finds each of some names once. The key says which they are, for the next time.
func (h *hearer) names(key string, list func() []string, like likeness) []nameMention {
	all, done := h.named[key]
	if done {
		return all
	}
	seen := map[string]bool{}
	for _, name := range list() {
		if folded := text.FoldName(name); !seen[folded] {
			seen[folded] = true
			for _, m := range h.name(name, like) {
				all = append(all, nameMention{m, rules.TextValue(name)})
			}
		}
	}
	h.named[key] = all
	return all
}

// items finds what any sheet holds. Whether the right one does is for the strict grammar and the rules to say.
func (h *hearer) items() []nameMention {
	return h.names("items", func() (all []string) {
		for _, s := range h.State.Sheets {
			for _, item := range s.Items {
				all = append(all, item.Name)
			}
		}
		return all
	}, asNoun)
}

func (h *hearer) members() []nameMention {
	return h.names("members", func() []string { return h.Members }, asName)
}

func (h *hearer) scenes() (all []nameMention) {
	for _, scene := range h.State.Scenes {
		found := h.name(scene.Name, asNoun)
		if scene.Name == "" {
			for _, s := range h.spell(rules.MainScene, asNoun) {
				found = append(found, mention{span: s})
			}
		}
		for _, m := range found {
			all = append(all, nameMention{m, rules.IDValue(scene.ID)})
		}
	}
	return all
}

// conditions finds those that a sheet can have, or with no sheet those of any kind.
func (h *hearer) conditions(s *rules.Sheet) []nameMention {
	all := slices.Clip(h.names("conditions", h.homeMadeConditions, asNoun))
	for _, kind := range h.Registry.Kinds() {
		if s != nil && s.Kind != kind.Name {
			continue
		}
		for _, w := range slices.Concat(kind.Conditions, kind.Earned) {
			for _, found := range h.spell(w, asNoun) {
				all = append(all, nameMention{mention{span: found}, rules.TextValue(kind.Words.Spell(w, h.Lang))})
			}
		}
	}
	return all
}

func (h *hearer) homeMadeConditions() (all []string) {
	add := func(marks rules.Marks) {
		for _, m := range marks.Of(rules.HomeMade) {
			all = append(all, m.Name)
		}
	}
	for _, s := range h.State.Sheets {
		add(s.Marks)
	}
	for _, scene := range h.State.Scenes {
		add(scene.Marks)
	}
	return all
}
