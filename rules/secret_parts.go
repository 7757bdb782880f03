package rules

import (
	"errors"
	"reflect"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// SecretPartParam is the flag of the actions that make a condition, an item or a counter.
var SecretPartParam = Param{
	Name: SecretParam.Name, Type: Flag, GM: true,
	Help: text.T("it counts, but only the GM sees it, until it is unveiled", "действует, но видит это только мастер, пока не рассекретит"),
	Form: &Form{Title: text.T("Keep it from the players", "Скрыть от игроков")},
}

// Conceal keeps the entry from players, with every mark and stack that it makes from here on.
func (d *Decision) Conceal() { d.guarded, d.concealing, d.outcome.Backstage = true, true, true }

// guard marks an effect on what players do not know of. A secret thing stays so when it is rewritten.
func (d *Decision) guard(e Effect) Effect {
	s := d.draft.Sheet(e.Subject())
	var marks Marks
	if scene := d.draft.Scene(e.Scene); s == nil && scene != nil {
		marks = scene.Marks
	} else if s != nil {
		marks = s.Marks
	}
	markIsSecret := func(id ID) bool { i := marks.index(id); return i >= 0 && marks[i].Secret }
	holdsSecret := func(match func(Item) bool) bool {
		return s != nil && slices.ContainsFunc(s.Items, func(item Item) bool { return item.Secret && match(item) })
	}
	switch e.Op {
	case OpMark:
		e.Mark = new(*e.Mark)
		e.Mark.Secret = e.Mark.Secret || markIsSecret(e.Mark.ID) || d.isOfSecretItem(e.Sheet, *e.Mark) || (d.concealing && marks.index(e.Mark.ID) < 0)
		e.Secret = e.Mark.Secret
	case OpUnmark:
		e.Secret = markIsSecret(e.ID)
	case OpItem:
		e.Item = new(*e.Item)
		e.Item.Secret = e.Item.Secret || d.concealing || holdsSecret(func(item Item) bool { return item.ID == e.Item.ID })
		e.Secret = e.Item.Secret
	case OpSaveLine:
		forgets := len(e.Value.Texts()) == 1
		e.Secret = forgets && slices.ContainsFunc(s.Lines, func(l SavedLine) bool { return l.Secret && l.Name == e.Value.Text() })
	case OpNumber:
		e.Secret = slices.ContainsFunc(marks, func(m Mark) bool { return m.Secret && m.Class == Counter && m.Kind == e.Key })
	default:
		e.Secret = holdsSecret(func(item Item) bool { return item.ID == e.ID })
	}
	if e.New != nil {
		s = e.New
	}
	e.Secret = e.Secret || (s != nil && s.Offstage)
	return e
}

// isOfSecretItem reports a game's own mark that names a secret item: of its sheet, of the other party or of one in the line.
// It looks at the sheets as they were too, since the entry may have moved the item or used it up.
func (d *Decision) isOfSecretItem(bearer ID, m Mark) bool {
	if m.Name == "" || m.Kind == HomeMade || m.Class == Counter {
		return false
	}
	for _, id := range append(d.registry.Named(d.intent), bearer, m.Other) {
		for _, st := range []*State{d.draft.base, d.draft.State} {
			if s := st.Sheet(id); s != nil && slices.ContainsFunc(append(d.registry.Linked(st, s), s), func(holder *Sheet) bool {
				item, held := holder.ItemNamed(m.Name)
				return held && item.Secret
			}) {
				return true
			}
		}
	}
	return false
}

func isSecretMark(m Mark) bool      { return m.Secret }
func isSecretLine(l SavedLine) bool { return l.Secret }
func isSecretItem(item Item) bool   { return item.Secret }

// hasSecretParts runs before every decision, so it copies nothing.
func (st *State) hasSecretParts() bool {
	for _, s := range st.Sheets {
		for i := range s.Items {
			if s.Items[i].Secret {
				return true
			}
		}
		if s.Marks.anySecret() || slices.ContainsFunc(s.Lines, isSecretLine) {
			return true
		}
	}
	return slices.ContainsFunc(st.Scenes, func(scene *Scene) bool { return scene.Marks.anySecret() })
}

func (ms Marks) anySecret() bool {
	for i := range ms {
		if ms[i].Secret {
			return true
		}
	}
	return false
}

// WithoutSecretParts returns the state with no secret condition, item, counter or saved line, and none of the GM's notes.
func (st *State) WithoutSecretParts() *State {
	plain := *st
	plain.Sheets, plain.Scenes = slices.Clone(st.Sheets), slices.Clone(st.Scenes)
	for i, s := range st.Sheets {
		plain.Sheets[i] = s.WithoutSecretParts()
	}
	for i, scene := range st.Scenes {
		if scene.Marks.anySecret() || scene.About.Note != "" {
			plain.Scenes[i] = new(*scene)
			plain.Scenes[i].Marks, plain.Scenes[i].About.Note = without(scene.Marks, isSecretMark), ""
		}
	}
	return &plain
}

// WithoutSecretParts returns the sheet itself if it has none.
func (s *Sheet) WithoutSecretParts() *Sheet {
	hides := func(item Item) bool { return item.Secret || item.About.Note != "" }
	if s.About.Note == "" && !s.Marks.anySecret() && !slices.ContainsFunc(s.Items, hides) && !slices.ContainsFunc(s.Lines, isSecretLine) {
		return s
	}
	plain := *s
	plain.About.Note, plain.Marks, plain.Items = "", without(s.Marks, isSecretMark), without(s.Items, isSecretItem)
	plain.Lines = without(s.Lines, isSecretLine)
	for i := range plain.Items {
		plain.Items[i].About.Note = ""
	}
	for _, m := range s.Marks {
		if m.Secret && m.Class == Counter {
			plain.Numbers = writable(plain.Numbers)
			delete(plain.Numbers, m.Kind)
		}
	}
	return &plain
}

// without gives nil for nothing, as it reads back from the log.
func without[T any](values []T, match func(T) bool) []T {
	if values = remove(values, match); len(values) == 0 {
		return nil
	}
	return values
}

// withoutSecrets decides the line again as it would have gone had there been no secret part, with the same dice.
func (d *Decision) withoutSecrets(before *State, in Intent, revising bool) (Verdict, error) {
	dice := d.dice
	dice.Assume = dice.Assume.idle()
	dice.Draw = func(roll Roll, _ bool) {
		rolled, _ := find(d.outcome.Rolls, func(r Roll) bool { return r.Name == roll.Name && r.Sides == roll.Sides })
		DrawOnes(roll, false)
		copy(roll.Faces, rolled.Faces)
	}
	return d.registry.decide(before.WithoutSecretParts(), Question{Seq: d.seq, Intent: in, Dice: dice, Revising: revising, step: d.step})
}

// markSecrets finds what secret parts have done to an outcome by comparing it with the one that
// there would be without them. So no rule has to know of them, however it comes upon one.
func (d *Decision) markSecrets(before *State) {
	o := &d.outcome
	shows := func(e Effect) bool { return !e.Secret && e.Op != OpDefine }
	plain, err := d.withoutSecrets(before, d.intent, true)
	switch {
	case slices.ContainsFunc(o.Effects, func(e Effect) bool { return e.Op == OpShow }): // it names a secret only to give it up
		return
	case err != nil && !slices.ContainsFunc(o.Rolls, Roll.isOfAction) && !slices.ContainsFunc(o.Effects, shows):
		o.Backstage = true
		return
	case err != nil:
		o.Borrowed = true
		return
	}
	o.Swayed = o.Result != plain.Outcome.Result || !reflect.DeepEqual(o.Facts, plain.Outcome.Facts) || !reflect.DeepEqual(o.Rolls, plain.Outcome.Rolls)
	for i := range o.Rolls {
		o.Rolls[i].markSecrets(plain.Outcome.Rolls)
	}
	hideSwayedThrows(o.Rolls)
	o.Notes, o.Waived = d.keepSecret(o.Notes, plain.Outcome.Notes), d.keepSecret(o.Waived, plain.Outcome.Waived)
}

func (r *Roll) markSecrets(plain []Roll) {
	twin, rolled := find(plain, func(other Roll) bool { return other.Name == r.Name })
	r.Secret = r.Secret || !rolled
	r.Modifiers = r.Modifiers.each(func(m *Modifier) { m.Secret = rolled && !slices.Contains(twin.Modifiers, *m) })
}

// keepSecret moves to the GM's notes those that there would not otherwise be.
func (d *Decision) keepSecret(notes, plain []Message) (open []Message) {
	for _, m := range notes {
		if i := slices.IndexFunc(plain, func(other Message) bool {
			return other.ID == m.ID && reflect.DeepEqual(other.Said, m.Said) && reflect.DeepEqual(other.Args, m.Args)
		}); i >= 0 {
			open = append(open, m)
		} else {
			d.outcome.SecretNotes = append(d.outcome.SecretNotes, m)
		}
	}
	return open
}

var secretCause = words.Phrase("secret-cause", "{1} (players do not see this reason)", "{1} (игроки этой причины не видят)")

// markRefusal tells a refusal that there would not be without a secret part.
func (d *Decision) markRefusal(before *State, in Intent, refusal error) error {
	if _, plain := d.withoutSecrets(before, in, d.revising); plain != nil && plain.Error() == refusal.Error() {
		return refusal
	}
	return CausedBySecret(refusal)
}

// CausedBySecret marks a refusal as one that players may not read.
func CausedBySecret(err error) error {
	if refusal, coded := errors.AsType[*fault.Error](err); coded && !IsCausedBySecret(refusal.Message) {
		return &fault.Error{Code: refusal.Code, Message: secretCause.With(refusal.Message)}
	}
	return err
}

// IsCausedBySecret reports a refusal that would give away an offstage sheet or a secret part.
func IsCausedBySecret(why Message) bool {
	id := secretCause.With().ID
	return text.AnyArg([]text.Arg{{Message: &why}}, func(arg text.Arg) bool { return arg.Message != nil && arg.Message.ID == id })
}
