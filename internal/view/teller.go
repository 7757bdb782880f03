package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

// Teller answers questions about one campaign, at one moment and in one language.
type Teller struct {
	registry *rules.Registry
	reader   *projections.Reader
	member   projections.Member
	lang     text.Lang
	// now is the latest state, and names is that with the sheets that rulings have removed.
	now, names *rules.State
}

// NewTeller tells a member what a reader reads. It hides nothing: the reader must be the one that they may see.
func NewTeller(registry *rules.Registry, reader *projections.Reader, member projections.Member, lang text.Lang) (*Teller, error) {
	now, err := reader.State()
	if err != nil {
		return nil, err
	}
	removed, err := reader.RemovedSheets()
	if err != nil {
		return nil, err
	}
	t := &Teller{registry: registry, reader: reader, member: member, lang: lang, now: now, names: now}
	t.know(removed)
	return t, nil
}

// know adds sheets that the latest state lacks, for their names.
func (t *Teller) know(sheets []*rules.Sheet) {
	names := *t.names
	for _, s := range sheets {
		if names.Sheet(s.ID) == nil {
			names.Sheets = append(slices.Clip(names.Sheets), &rules.Sheet{ID: s.ID, Name: s.Name, Kind: s.Kind, Scene: rules.FirstScene})
		}
	}
	t.names = &names
}

// CampaignOf tells a campaign in brief.
func CampaignOf(c *projections.Campaign, viewer projections.Member, lang text.Lang) Campaign {
	brief := Campaign{ID: c.ID.String(), Name: c.Name, Head: c.Head, You: MemberOf(viewer, lang), Public: c.Roster.Public}
	if c.Damage != nil {
		brief.Damage = c.Damage.In(lang)
	}
	return brief
}

// Campaign tells the teller's campaign in brief.
func (t *Teller) Campaign() Campaign { return CampaignOf(t.reader.Campaign, t.member, t.lang) }

// Lang returns the language that the teller speaks.
func (t *Teller) Lang() text.Lang { return t.lang }

func (t *Teller) isGM() bool { return t.member.Role == events.GM }

func (t *Teller) plays(sheet rules.ID) bool { return t.reader.Roster.Plays(t.member, sheet) }

func (t *Teller) playerOf(sheet rules.ID) string { return t.reader.Roster.PlayerOf(sheet).Name }

func (t *Teller) say(p *text.Phrase, args ...any) string { return p.In(t.lang, args...) }

func (t *Teller) messages(all []rules.Message) []string {
	var told []string
	for _, m := range all {
		told = append(told, m.In(t.lang))
	}
	return told
}

func (t *Teller) sheetName(id rules.ID) string {
	if id.IsZero() {
		return ""
	}
	if s := t.names.Sheet(id); s != nil {
		return s.Name
	}
	return "#" + id.String()
}

// wordsOf returns the glossary of a sheet's game, or nil, which knows every game's words.
func (t *Teller) wordsOf(id rules.ID) *text.Glossary {
	if s := t.names.Sheet(id); s != nil {
		return t.registry.Kind(s.Kind).Words
	}
	return nil
}

func (t *Teller) label(w rules.Word) string { return t.wordsOf(rules.ID{}).Label(w, t.lang) }

func (t *Teller) sceneName(st *rules.State, id rules.ID) string {
	if scene := st.Scene(id); scene != nil {
		return cmp.Or(scene.Name, t.label(rules.MainScene))
	}
	return "#" + id.String()
}

// named labels something that may have both a built-in kind and users' own name.
func (t *Teller) named(words *text.Glossary, kind rules.Word, name string) string {
	switch {
	case name == "":
		return words.Label(kind, t.lang)
	case kind == rules.HomeMade, kind == rules.ItemSource, !words.Knows(kind), string(kind) == text.FoldWord(name):
		return name
	default:
		return words.Label(kind, t.lang) + ": " + name
	}
}

var yes, no = text.T("yes", "да"), text.T("no", "нет")

// value writes a trait or a setting for reading.
func (t *Teller) value(words *text.Glossary, p rules.Param, v rules.Value) string {
	switch {
	case p.Type == rules.Flag && v.Flag():
		return yes.In(t.lang)
	case p.Type == rules.Flag:
		return no.In(t.lang)
	case v.IsZero():
		return "—"
	case p.Type == rules.ItemRef:
		return v.ItemName()
	}
	var parts []string
	for _, n := range v.Numbers() {
		parts = append(parts, strconv.FormatInt(n, 10))
	}
	for _, s := range v.Texts() {
		switch id, err := rules.ParseID(s); {
		case p.Type == rules.SheetRef && err == nil:
			s = t.sheetName(id)
		case slices.Contains(p.Choices, rules.Word(s)):
			s = words.Label(rules.Word(s), t.lang)
		}
		parts = append(parts, s)
	}
	return strings.Join(parts, ", ")
}

func (t *Teller) terms(words *text.Glossary, modifiers rules.Modifiers) []Term {
	terms := make([]Term, len(modifiers))
	for i, m := range modifiers {
		label := t.named(words, m.Source, m.Name)
		switch {
		case m.Via != "" && m.Source == rules.Base:
			label = words.Label(m.Via, t.lang)
		case m.Via != "" && m.Via != m.Source:
			label += " → " + words.Label(m.Via, t.lang)
		}
		if !m.Of.IsZero() {
			label += " (" + t.sheetName(m.Of) + ")"
		}
		terms[i] = Term{Source: m.Source, Label: label, Value: m.Value, Entry: m.Entry}
	}
	return terms
}
