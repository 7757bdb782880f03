package improv

import (
	"maps"
	"slices"

	"letopis/rules"
)

// fill gives an intent its required arguments and a few others.
func (p *Player) fill(st *rules.State, action *rules.Action, in rules.Intent) rules.Intent {
	give := func(params rules.Params, rarity int) {
		for _, param := range params {
			wanted := param.Required || (param.Operand && !p.OneIn(3)) || p.OneIn(rarity)
			if param.Name == rules.GuestParam.Name && action.Subject == rules.Acting {
				wanted = st.Sheet(in.Actor).Visits != nil && p.OneIn(2)
			}
			if in.Args.Has(param.Name) || param.Hidden || param.Name == rules.DiceParam.Name || !wanted {
				continue
			}
			key := param.Name
			if param.Relative && !param.Required && p.OneIn(2) {
				key = rules.Delta(key)
			}
			if v := p.value(st, in, param); !v.IsZero() {
				in.Args = in.Args.With(key, v)
			}
		}
	}
	give(action.Params, 2+p.IntN(8))
	open := action.AllParams(p.registry, st, in)[len(action.Params):]
	if in.Action == rules.ItemSource && p.OneIn(2) {
		give(p.registry.Kind(in.Kind).ItemFields, 2) // or a usable weapon would be rare among all games' fields
	}
	if in.Action == rules.ItemSource && p.OneIn(2) { // and so would one with charges or a use
		first := slices.IndexFunc(open, func(field rules.Param) bool { key, _ := field.Name.Cut(); return key == rules.OnUse })
		give(rules.Params{rules.ChargesField, rules.FreeReloadField, rules.StowedField, open[first]}, 2)
	}
	give(open, 1+len(open)/(1+p.IntN(5)))
	return in
}

func (p *Player) value(st *rules.State, in rules.Intent, param rules.Param) rules.Value {
	n := 1
	if param.Many {
		n += p.IntN(3)
	}
	var (
		numbers []int64
		texts   []string
	)
	for range n {
		v := p.single(st, in, param)
		numbers = append(numbers, v.Numbers()...)
		if !slices.Contains(texts, v.Text()) {
			texts = append(texts, v.Texts()...)
		}
	}
	if numbers != nil {
		return rules.NumberValue(numbers...)
	}
	return rules.TextValue(texts...)
}

func (p *Player) single(st *rules.State, in rules.Intent, param rules.Param) rules.Value {
	switch param.Type {
	case rules.Flag:
		return rules.FlagValue(true)
	case rules.Period:
		return rules.NumberValue(Pick(p, []int64{0, 90, 48 * 60 * 60, param.Max}))
	case rules.Number:
		return rules.NumberValue(p.number(param))
	case rules.Choice:
		return rules.WordValue(Pick(p, param.Choices))
	case rules.Name:
		if actor := st.Sheet(in.Actor); param.Name == rules.ButtonArg && actor != nil && actor.Lines != nil {
			return rules.TextValue(Pick(p, actor.Lines).Name)
		}
		if len(param.Choices) > 0 && p.OneIn(2) {
			return rules.WordValue(Pick(p, param.Choices))
		}
		return rules.TextValue(p.name())
	case rules.Prose:
		if listed, actor := param.Asking().Options, st.Sheet(in.Actor); listed != nil && actor != nil {
			return Pick(p, listed(rules.Filling{Registry: p.registry, State: st, Actor: actor})).Value
		}
		return rules.TextValue(p.name())
	case rules.Link:
		return rules.TextValue("https://forum.example/t/7")
	case rules.DiceTerms:
		return rules.TextValue(Pick(p, []string{"1d6", "2d6+1", "4d6kh3", "1d40-2[fog]"}))
	case rules.SceneRef:
		return rules.IDValue(Pick(p, st.Scenes).ID)
	case rules.SheetRef:
		fitting := slices.DeleteFunc(slices.Clone(st.Sheets), func(s *rules.Sheet) bool {
			return len(param.Kinds) > 0 && !slices.Contains(param.Kinds, s.Kind)
		})
		if s := Pick(p, fitting); s != nil {
			return rules.IDValue(s.ID)
		}
	case rules.ItemRef:
		holder := st.Sheet(in.Actor)
		if param.Holder == rules.AnyHolder {
			holder = Pick(p, stocked(st, holder, in))
		} else if param.Holder != "" {
			holder = st.Sheet(in.Args[param.Holder].ID())
		}
		if holder != nil && len(holder.Items) > 0 {
			return rules.ItemValue(Pick(p, holder.Items))
		}
	case rules.EntryRef:
		if s := Pick(p, st.Sheets); s != nil && len(s.Marks) > 0 {
			return rules.EntryValue(Pick(p, s.Marks).ID.Entry)
		}
	}
	return rules.Value{}
}

// stocked lists the sheets with items among the actor and those that it or the intent names.
func stocked(st *rules.State, actor *rules.Sheet, in rules.Intent) []*rules.Sheet {
	named := slices.Collect(maps.Values(in.Args))
	if actor != nil {
		named = append(slices.AppendSeq(named, maps.Values(actor.Traits)), rules.IDValue(actor.ID))
	}
	return slices.DeleteFunc(slices.Clone(st.Sheets), func(s *rules.Sheet) bool {
		return len(s.Items) == 0 || !slices.ContainsFunc(named, rules.IDValue(s.ID).Equal)
	})
}

// number is mostly of the size that tables play with, and now and then at the edge of its range.
func (p *Player) number(param rules.Param) int64 {
	if p.OneIn(40) {
		return Pick(p, []int64{param.Min, param.Max})
	}
	n := param.Default.Number() + p.Int64N(Pick(p, []int64{4, 8, 12, 60})) - 1
	if param.Max >= 1_000_000 && p.OneIn(2) {
		n *= 50
	}
	return max(min(n, param.Max), param.Min)
}
