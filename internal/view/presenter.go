// Package view turns projections into what users read, in one language: the reply types of the client, and what pages and posts need besides.
package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

// Presenter answers questions about one campaign, at one moment and in one language.
type Presenter struct {
	registry *rules.Registry
	reader   *projections.Reader
	member   projections.Member
	lang     text.Lang
	// now is the latest state, and names is that with the sheets that rulings have removed.
	now, names *rules.State
}

// NewPresenter tells a member what a reader reads. It hides nothing: the reader must be the one that they may see.
func NewPresenter(registry *rules.Registry, reader *projections.Reader, member projections.Member, lang text.Lang) (*Presenter, error) {
	now, err := reader.State()
	if err != nil {
		return nil, err
	}
	removed, err := reader.RemovedSheets()
	if err != nil {
		return nil, err
	}
	pr := &Presenter{registry: registry, reader: reader, member: member, lang: lang, now: now, names: now}
	pr.know(removed)
	return pr, nil
}

// know adds sheets that the latest state lacks, for their names.
func (pr *Presenter) know(sheets []*rules.Sheet) {
	names := *pr.names
	for _, s := range sheets {
		if names.Sheet(s.ID) == nil {
			names.Sheets = append(slices.Clip(names.Sheets), &rules.Sheet{ID: s.ID, Name: s.Name, Kind: s.Kind, Scene: rules.FirstScene})
		}
	}
	pr.names = &names
}

// CampaignOf tells a campaign in brief.
func CampaignOf(c *projections.Campaign, viewer projections.Member, lang text.Lang) client.Campaign {
	brief := client.Campaign{ID: c.ID.String(), Name: c.Name, Head: c.Head, You: MemberOf(viewer, lang), Public: c.Roster.Public}
	if c.Damage != nil {
		brief.Damage = c.Damage.In(lang)
	}
	return brief
}

// Campaign tells the presenter's campaign in brief.
func (pr *Presenter) Campaign() client.Campaign {
	return CampaignOf(pr.reader.Campaign, pr.member, pr.lang)
}

// Lang returns the language that the presenter speaks.
func (pr *Presenter) Lang() text.Lang { return pr.lang }

func (pr *Presenter) isGM() bool { return pr.member.Role == events.GM }

func (pr *Presenter) plays(sheet rules.ID) bool { return pr.reader.Roster.Plays(pr.member, sheet) }

func (pr *Presenter) playerOf(sheet rules.ID) string { return pr.reader.Roster.PlayerOf(sheet).Name }

func (pr *Presenter) say(p *text.Phrase, args ...any) string { return p.In(pr.lang, args...) }

func (pr *Presenter) messages(all []rules.Message) []string {
	var told []string
	for _, m := range all {
		told = append(told, m.In(pr.lang))
	}
	return told
}

func (pr *Presenter) sheetName(id rules.ID) string {
	if id.IsZero() {
		return ""
	}
	if s := pr.names.Sheet(id); s != nil {
		return s.Name
	}
	return "#" + id.String()
}

// wordsOf returns the glossary of a sheet's game, or nil, which knows every game's words.
func (pr *Presenter) wordsOf(id rules.ID) *text.Glossary {
	if s := pr.names.Sheet(id); s != nil {
		return pr.registry.Kind(s.Kind).Words
	}
	return nil
}

func (pr *Presenter) label(w rules.Word) string { return pr.wordsOf(rules.ID{}).Label(w, pr.lang) }

func (pr *Presenter) sceneName(st *rules.State, id rules.ID) string {
	if scene := st.Scene(id); scene != nil {
		return cmp.Or(scene.Name, pr.label(rules.MainScene))
	}
	return "#" + id.String()
}

// named labels something that may have both a built-in kind and users' own name.
func (pr *Presenter) named(words *text.Glossary, kind rules.Word, name string) string {
	switch {
	case name == "":
		return words.Label(kind, pr.lang)
	case kind == rules.HomeMade, kind == rules.ItemSource, !words.Knows(kind), string(kind) == text.FoldWord(name):
		return name
	default:
		return words.Label(kind, pr.lang) + ": " + name
	}
}

var yes, no = text.T("yes", "да"), text.T("no", "нет")

// value writes a trait or a setting for reading.
func (pr *Presenter) value(words *text.Glossary, p rules.Param, v rules.Value) string {
	switch {
	case p.Type == rules.Flag && v.Flag():
		return yes.In(pr.lang)
	case p.Type == rules.Flag:
		return no.In(pr.lang)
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
			s = pr.sheetName(id)
		case slices.Contains(p.Choices, rules.Word(s)):
			s = words.Label(rules.Word(s), pr.lang)
		}
		parts = append(parts, s)
	}
	return strings.Join(parts, ", ")
}

func (pr *Presenter) terms(words *text.Glossary, modifiers rules.Modifiers) []client.Term {
	terms := make([]client.Term, len(modifiers))
	for i, m := range modifiers {
		label := pr.named(words, m.Source, m.Name)
		switch {
		case m.Via != "" && m.Source == rules.Base:
			label = words.Label(m.Via, pr.lang)
		case m.Via != "" && m.Via != m.Source:
			label += " → " + words.Label(m.Via, pr.lang)
		}
		if !m.Of.IsZero() {
			label += " (" + pr.sheetName(m.Of) + ")"
		}
		terms[i] = client.Term{Source: m.Source, Label: label, Value: m.Value, Entry: m.Entry}
	}
	return terms
}
