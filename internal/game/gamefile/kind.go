package gamefile

import (
	"cmp"
	"maps"
	"slices"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// kind is a game's part in a kind of sheet, be that its own or built in.
type kind struct {
	*spec.Kind
	game *spec.Game
}

func (k *kind) look(st *rules.State, s *rules.Sheet) *sheet { return look(k.Kind, nil, st, s) }

const (
	mostButtons  = 3
	mostAtGlance = 4
)

// extend adds to a declaration, which for a kind of the game's own is blank.
func (k *kind) extend(to *rules.Kind) {
	k.declareKeys(to)
	k.declareConditions(to)
	k.declareLooks(to)
	k.hookUp(to)
}

var (
	trackUpTo  = text.Say("a track up to {1}", "шкала до {1}")
	startsFull = text.Say("a track up to {1}, full on a new sheet", "шкала до {1}, у новой анкеты полная")
)

var itemKeyHelp = text.Say("a number or a formula; by default {1}", "число или формула; по умолчанию {1}")

func (k *kind) declareKeys(to *rules.Kind) {
	var fields, traits rules.Params
	renamed := map[rules.Word]rules.Word{}
	maps.Copy(renamed, to.Renamed)
	for _, key := range k.Keys {
		if key.Burden {
			to.Burdens = append(slices.Clip(to.Burdens), key.ID)
		}
		for _, was := range key.Was {
			renamed[was] = key.ID
		}
		if !key.IsField() {
			continue
		}
		field := rules.Param{Name: key.ID, Type: rules.Number, Min: key.Min, Max: key.Max, Track: key.Top != nil, Was: key.Was}
		if start, fixed := key.Default.Fixed(); fixed {
			field.Default = rules.NumberValue(start)
		}
		switch {
		case key.Hidden:
			field.Form = &rules.Form{Rare: true}
		case key.Default == nil && key.Top != nil:
			field.Help = k.hint(startsFull, key.Top)
		case key.Default != nil && field.Default.IsZero():
			field.Help = k.hint(startsAs, key.Default)
		case key.Top != nil:
			field.Help = k.hint(trackUpTo, key.Top)
		}
		fields = append(fields, field)
	}
	for _, key := range k.Items {
		start := "0"
		if key.Default != nil {
			start = key.Default.Source
		}
		to.ItemDefaults = to.ItemDefaults.With(key.ID, rules.TextValue(start))
		help := text.T(itemKeyHelp.In(text.English, start), itemKeyHelp.In(text.Russian, start))
		traits = append(traits, rules.Param{Name: key.ID, Type: rules.DiceTerms, Formula: true, Help: help})
		for _, was := range key.Was {
			renamed[was] = key.ID
		}
	}
	for _, c := range k.Conditions {
		for _, was := range c.Was {
			renamed[was] = c.ID
		}
	}
	to.Fields, to.ItemFields = to.Fields.And(fields...), to.ItemFields.And(traits...)
	to.Modifiable, to.Renamed = union(to.Modifiable, k.Modifiable()), renamed
}

func union(a, b []rules.Word) []rules.Word {
	return slices.Concat(a, without(b, a))
}

func (k *kind) declareConditions(to *rules.Kind) {
	for _, c := range k.Conditions {
		switch {
		case c.Mark.Class != rules.Condition:
		case c.When != nil:
			to.Earned = append(slices.Clip(to.Earned), c.ID)
		default:
			to.Conditions, to.Presets = append(slices.Clip(to.Conditions), c.ID), append(slices.Clip(to.Presets), c.Mark)
		}
	}
}

func (k *kind) declareLooks(to *rules.Kind) {
	if k.Status != nil {
		to.Status, to.Listed = union(to.Status, k.Status), union(to.Listed, k.Status)
	}
	for _, id := range k.Status {
		if key := k.Key(text.FoldWord(string(id))); key.Top == nil && len(to.Picture.Glance) < mostAtGlance && (k.Base == nil || key.Index >= 0) {
			to.Picture.Glance = append(slices.Clip(to.Picture.Glance), id)
		} else if key.Top != nil && (k.Base == nil || to.Picture.Bars != nil) {
			to.Picture.Bars, to.Picture.HideEmptyBars = append(slices.Clip(to.Picture.Bars), id), true
		}
	}
	buttons := k.Buttons
	for _, a := range k.game.Actions {
		if k.Buttons == nil && !a.GM && len(buttons) < mostButtons && slices.Contains(a.For, k.Kind) {
			buttons = append(buttons, a.ID)
		}
	}
	to.Favourites = union(to.Favourites, buttons)
}

// hookUp runs the game's part after whatever the kind did before.
func (k *kind) hookUp(to *rules.Kind) {
	was := *to
	to.Read = func(st *rules.State, s *rules.Sheet) rules.Reading {
		own := k.look(st, s).reading()
		if was.Read == nil {
			return own
		}
		all := was.Read(st, s)
		all.Figures, all.Conditions = slices.Concat(all.Figures, own.Figures), slices.Concat(all.Conditions, own.Conditions)
		return all
	}
	to.RangeIn = func(st *rules.State, s *rules.Sheet, id rules.Word) (low, high int64, ok bool) {
		if i := slices.IndexFunc(k.Keys, func(key *spec.Key) bool { return key.ID == id && key.Top != nil }); i >= 0 {
			return k.Keys[i].Min, k.look(st, s).top(k.Keys[i]), true
		}
		if was.RangeIn == nil {
			return 0, 0, false
		}
		return was.RangeIn(st, s, id)
	}
	to.Out = orElse(was.Out, func(st *rules.State, s *rules.Sheet) bool { return k.Out != nil && k.look(st, s).work(k.Out) != 0 })
	to.CountsRounds = orElse(was.CountsRounds, func(st *rules.State, s *rules.Sheet) bool { return k.changing(k.look(st, s)) != nil })
	to.Created = checked(was.Created, func(d *rules.Decision, s *rules.Sheet) error {
		k.fill(d, s)
		return nil
	})
	to.Check = checked(was.Check, k.checkItem)
	to.Settle, to.RoundEnding = then(was.Settle, k.settle), then(was.RoundEnding, k.changePerRound)
	to.Impose = func(d *rules.Decision, s *rules.Sheet, m rules.Mark) error {
		c := conditionOf(k.game, m)
		if was.Impose != nil && !slices.Contains(k.Conditions, c) {
			return was.Impose(d, s, m)
		}
		impose(d, s, m, c)
		return nil
	}
	if k.Out != nil {
		k.holdBack(to)
	}
	if k.Initiative != nil {
		to.Initiative = func(d *rules.Decision, s *rules.Sheet) rules.Seat {
			view := k.look(d.State(), s)
			var mods rules.Modifiers
			if k.Key(string(spec.Initiative)) == nil { // or else they are in that key already
				mods = view.modifiers(spec.Initiative, k.Conditions)
			}
			return rules.Seat{Initiative: view.throw(d, spec.Initiative, "", k.Initiative, mods)}
		}
	}
}

var isOut = words.Phrase("is-out", "{1} cannot act now", "{1} сейчас не может действовать")

// holdBack keeps a sheet that is out from using its things, and in a battle from handing them over.
func (k *kind) holdBack(to *rules.Kind) {
	giving, handling := to.Giving, to.Handling
	able := func(d *rules.Decision, s *rules.Sheet) error {
		return d.Require(k.look(d.State(), s).work(k.Out) == 0, isOut, s)
	}
	to.Giving = func(d *rules.Decision, s *rules.Sheet, item rules.Item) error {
		if err := able(d, s); err != nil || giving == nil {
			return err
		}
		return giving(d, s, item)
	}
	if handling != nil {
		to.Handling = func(d *rules.Decision, s *rules.Sheet, h rules.Handling) error {
			if err := able(d, s); err != nil {
				return err
			}
			return handling(d, s, h)
		}
	}
}

func orElse(first, second func(*rules.State, *rules.Sheet) bool) func(*rules.State, *rules.Sheet) bool {
	return func(st *rules.State, s *rules.Sheet) bool { return (first != nil && first(st, s)) || second(st, s) }
}

func checked(first, second func(*rules.Decision, *rules.Sheet) error) func(*rules.Decision, *rules.Sheet) error {
	if first == nil {
		return second
	}
	return func(d *rules.Decision, s *rules.Sheet) error { return cmp.Or(first(d, s), second(d, s)) }
}

func then(first, second rules.Hook) rules.Hook {
	return func(d *rules.Decision, s *rules.Sheet) {
		first.Run(d, s)
		second(d, s)
	}
}

// fill stores every field that the sheet lacks, so that a later change to a default leaves the sheet alone.
func (k *kind) fill(d *rules.Decision, s *rules.Sheet) {
	view := k.look(d.State(), new(*s))
	for _, key := range k.Keys {
		if _, stored := s.Numbers[key.ID]; !stored && key.IsField() {
			d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: key.ID, N: view.stored(key)})
		}
	}
}

// settle brings down each track whose top has fallen below it.
func (k *kind) settle(d *rules.Decision, s *rules.Sheet) {
	view := k.look(d.State(), s)
	for _, key := range k.Keys {
		if key.Top != nil && view.stored(key) != s.Numbers[key.ID] {
			d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: key.ID, N: view.stored(key) - s.Numbers[key.ID]})
		}
	}
}

// highlights tell a recap of wounds, of conditions that come about, and of the rarest results.
func (k *kind) highlights() (all []rules.Highlight) {
	if i := slices.IndexFunc(k.Keys, func(key *spec.Key) bool { return key.Top != nil }); i >= 0 && !k.Keys[i].Burden {
		all = append(all, rules.Highlight{Theme: rules.Wound, Falls: k.Keys[i].ID})
	}
	for _, c := range k.Conditions {
		if c.When != nil && c.Mark.Class == rules.Condition {
			all = append(all, rules.Highlight{Theme: rules.TurningPoint, Gains: c.ID})
		}
	}
	for _, a := range k.game.Actions {
		if len(a.Results) > 2 && slices.Contains(a.For, k.Kind) {
			all = append(all, rules.Highlight{Theme: rules.Feat, Kind: k.ID, Action: a.ID, Result: a.Results[0].ID})
		}
	}
	return all
}
