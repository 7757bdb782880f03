package forms

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/rules"
)

// start is where a form's values come from. The query's own go before the others.
type start struct {
	q FormQuery
	// line has the arguments of the line that the form starts from, and recorded those that it edits.
	line, recorded rules.Values
}

// hold gives a field its value.
func (s *search) hold(f *Field, from start) {
	if from.recorded != nil {
		if v := from.recorded[f.Key]; f.Type != rules.Flag || v.Flag() {
			f.Was = line.Spell(s.Names, *f.param, v)
		}
		f.Value, f.Guessed, f.Default = f.Was, false, ""
	}
	if v, given := from.line[f.Key]; given {
		f.Value, f.Main = spellGiven(s.Now, f.param, v), f.Main || f.Type != rules.EntryRef
	}
	if f.Type == rules.SheetRef && max(len(f.Value), len(from.q.Given[f.Key])) > 1 { // a crowd in place of one sheet
		f.Many = true
	}
	for _, o := range f.Options {
		if flag := o.answer.flag; flag != nil && from.line[flag.Name].Flag() {
			f.Value = []string{o.Value}
		}
	}
	if sent, given := from.q.Given[f.Key]; given || from.q.Whole {
		f.hold(sent)
	}
	if f.Value != nil && !slices.Equal(f.Value, f.Was) {
		f.fault = s.faultOf(f)
	}
}

// spellGiven keeps an explicit none, which differs from leaving a pinned argument out.
func spellGiven(st *rules.State, p *rules.Param, v rules.Value) []string {
	if spelt := line.Spell(st, *p, v); spelt != nil || p.Asking().None == (text.Text{}) {
		return spelt
	}
	return []string{string(rules.None)}
}

// everywhere are the optional arguments that mean the same whatever leads the form.
var everywhere = []rules.Word{rules.ModParam.Name, rules.DiceParam.Name, rules.SecretParam.Name}

// quoted is how a refusal names a field. One that it sends the reader to is not folded away.
var quoted = text.Say("“{1}”", "«{1}»")

// fill makes the fields. Those that frame the rest are made first, each judged by the ones before it.
// The optional ones wait until what leads the form has been chosen.
func (s *search) fill(form *Form, words *text.Glossary, from start) {
	given, made := answers{}, map[rules.Word][]Field{}
	works, refusal := s.complete(given, nil)
	var waysRound []rules.Word
	awaitsLead, hindrance := false, ""
	if refusal != nil {
		waysRound, hindrance = s.waysRound(), fault.From(refusal).Message.InForm(s.Lang, s.labels(words))
		form.Hindrance, form.Passable = hindrance, waysRound != nil
	}
	for _, p := range s.framingFirst() {
		if p.Name == ruling.EntryParam().Name && form.Entry != 0 && !s.amending {
			continue
		}
		filling := s.filling(given)
		f := s.field(words, p, filling)
		s.hold(&f, from)
		f.Main = f.Main || slices.Contains(waysRound, f.Key) || strings.Contains(hindrance, s.Say(quoted, f.Label))
		all, useful := slices.Clone(f.Options), s.asks(p, filling) && (f.Type != rules.SceneRef || len(s.Now.Scenes) > 1)
		if awaitsLead && !p.Required && !slices.Contains(everywhere, f.Key) {
			useful = false
		}
		if useful && refusal == nil {
			useful = s.narrow(&f, given, works)
		} else if f.Key == rules.FromParam.Name {
			s.narrowRolls(&f, given)
		}
		if useful && f.Required && !f.Open && f.Value == nil && len(f.Options) == 1 && s.judges() && !from.q.Final {
			f.Value = []string{f.Options[0].Value}
		}
		f.keepHeld(words, s.Lang, all)
		awaitsLead = awaitsLead || (p.Asking().Leads && p.Required && f.Value == nil && s.judges())
		if a, answered := f.answer(); frames(p) && (answered || (f.Value == nil && !f.Required && p.Asking().Leads)) {
			given = given.with(f.Key, a)
			if works, refusal = s.complete(given, works); refusal == nil {
				form.Hindrance = ""
			}
		}
		// What a field holds is never dropped unseen.
		if f.Value != nil || f.Was != nil || (useful && !s.isEmpty(&f)) {
			made[f.Key] = []Field{f}
		}
		if change, has := s.relative(f, from); has {
			made[f.Key] = append([]Field{change}, made[f.Key]...)
		}
	}
	for i := range s.params {
		form.Fields = append(form.Fields, made[s.params[i].Name]...)
	}
	if !form.Edits {
		putFirst(form.Fields, func(f Field) bool { return f.Type == rules.SceneRef && f.param.Asking().Leads })
	}
}

func (s *search) framingFirst() (all []*rules.Param) {
	for i := range s.params {
		if p := &s.params[i]; s.mayGive(p) && (p.Asking().Among == "" || s.amending) {
			all = append(all, p)
		}
	}
	rank := func(p *rules.Param) int {
		return slices.Index([]bool{p.Name == rules.ForceParam.Name, p.Name == rules.FromParam.Name, frames(p), true}, true)
	}
	slices.SortStableFunc(all, func(a, b *rules.Param) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

var (
	changeOf   = text.Say("{1}: change by", "{1}: изменить на")
	changeHelp = text.T("a number to add, or with a minus to take away", "сколько прибавить; с минусом — сколько отнять")
)

// relative makes the field of a key+=N that the form starts from, so that it opens as it stands.
func (s *search) relative(whole Field, from start) (Field, bool) {
	key := rules.Delta(whole.Key)
	if _, sent := from.q.Given[key]; !whole.param.Relative || (!sent && !from.line.Has(key) && !from.recorded.Has(key)) {
		return Field{}, false
	}
	p := &rules.Param{Name: key, Type: rules.Number, Amount: true, Min: -rules.MaxNumber, Max: rules.MaxNumber}
	f := Field{Key: key, Label: s.Say(changeOf, whole.Label), Help: changeHelp.In(s.Lang), Type: rules.Number, Main: true, param: p}
	s.hold(&f, from)
	return f, true
}

// isChange reports the key of a relative change.
func isChange(key rules.Word) bool { return strings.HasSuffix(string(key), string(rules.Delta(""))) }

// putFirst moves some fields before the others, and keeps the order within both.
func putFirst(fields []Field, first func(Field) bool) {
	rest := slices.DeleteFunc(slices.Clone(fields), first)
	copy(fields[len(slices.DeleteFunc(fields, func(f Field) bool { return !first(f) })):], rest)
}
