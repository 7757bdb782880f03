package table

import (
	"cmp"
	"maps"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	itemAction = rules.Action{
		Name:  rules.ItemSource,
		Group: rules.Possessions,
		Help: text.T("Give a sheet an item, or change one that it holds. A quantity of 0 takes it away.",
			"Выдать анкете предмет или изменить имеющийся. Количество 0 убирает его."),
		Example: text.T("item Jazz Visor perception=1", "предмет Джаз Визор восприятие=1"),
		Speech: rules.Speech{}.DoneTo("", "give, gave, grant, issue", "выдать, выдай, выдаю, дать, дай").Signed(1).
			Before("", "to", "").
			Naming(nameWord, rules.ItemNames).
			Naming(nameWord, rules.NewName).
			And(pieces...),
		Subject: rules.Named, GM: true,
		Params: rules.Params{
			named(nameParam("the item's name", "название предмета"), rules.Form{Options: knownItems, Open: true}),
			{
				Name: rules.Qty, Type: rules.Number, Operand: true, Relative: true, Max: rules.MaxNumber,
				Help: text.T("how many the sheet holds; 1 for a new item", "сколько их у анкеты; для нового предмета — 1"),
			},
			roundsParam, newParam, rules.SecretPartParam, recalledParam,
		},
		Open: func(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
			traits, rule := itemParams(r, st, in)
			holder := r.Kind(in.Kind)
			if holder.Bottomless { // a trader's stock is for its customers
				holder = nil
			}
			return r.TellApart(st, holder, slices.Concat(traits, rule, useParams(r, st, in)))
		},
		Decide: item,
	}

	itemNotHeld = words.Phrase("item-not-held", `{1} has no "{2}"`, "{1}: нет предмета «{2}»")
	itemHeld    = words.Phrase("item-held",
		`{1} already has "{2}" ({3}); for one more, write qty+=1`, "{1}: предмет «{2}» уже есть ({3}); чтобы добавить ещё один, напишите количество+=1").
		InForms("{1} already has “{2}” ({3}); enter the new quantity, or what else should change",
			"{1}: предмет «{2}» уже есть ({3}); введите новое количество или то, что нужно изменить")
	badQty = words.Phrase("bad-qty",
		`{1} has {3} of "{2}", and cannot have {4}: a stack holds 0 to {5}`,
		"{1}: предметов «{2}» сейчас {3}, и их не может стать {4}: допустимо от 0 до {5}")
	tooManyItems = words.Phrase("item-limit",
		"{1} already has {2} different items, which is the limit", "{1}: разных предметов уже {2}, больше нельзя")
)

// itemParams gives each key the meaning that the holder's own game has for it. Other games' keys
// follow, since a trader holds what it cannot use. Those of files come after all that are built in.
func itemParams(r *rules.Registry, st *rules.State, in rules.Intent) (traits, rule rules.Params) {
	seen, traitCount, ruleCount := paramSet{}, 0, 0
	for _, kind := range r.Kinds() {
		traitCount, ruleCount = traitCount+len(kind.ItemFields), ruleCount+len(kind.Modifiable)
	}
	holder := r.Kind(in.Kind)
	traits = seen.add(make(rules.Params, 0, traitCount), holder.ItemFields)
	rule = seen.add(make(rules.Params, 0, ruleCount), kindRuleParams(r, st, in))
	counters := namesOf(itemKeys).addCounters(nil, rules.OwnKey, st.Sheet(in.Actor))
	if r.LivesByCounters(in.Kind) {
		rule = seen.add(rule, counters)
	}
	own := len(traits)
	for _, kinds := range [][]*rules.Kind{r.For(nil).Kinds(), r.Kinds()} {
		for _, kind := range kinds {
			traits = seen.add(traits, kind.ItemFields)
		}
		rule = seen.addModifiers(rule, kinds...)
	}
	for i := own; i < len(traits); i++ {
		traits[i].Form = foreignTrait
	}
	if holder.Bottomless { // its stock is for its customers
		counters = namesOf(itemKeys).addCounters(nil, rules.KeyInPlay, st.Sheets...)
	}
	rule = seen.add(rule, withoutTraits(r, counters, traits))
	for i := range traits {
		traits[i].Operand, traits[i].Required, traits[i].Relative = false, false, false
	}
	return traits, rule
}

func item(d *rules.Decision) error {
	s, name := d.Actor(), givenName(d)
	if err := checkName(name); err != nil {
		return err
	}
	stack, held := s.ItemNamed(name)
	qty, err := wantedQty(d, s, stack, held)
	if err := cmp.Or(err, concealAsked(d, s, held, stack.Secret)); err != nil {
		return err
	}
	traits, rule := itemParams(d.Registry(), d.State(), d.Intent())
	keys := slices.Concat(traits, rule)
	use := useParams(d.Registry(), d.State(), d.Intent())
	params := slices.Concat(keys, use).And(roundsParam)
	def, _ := definitionOf(d, params)
	fresh := d.Arg(newParam.Name).Flag()
	described := fresh || slices.ContainsFunc(params, func(p rules.Param) bool { return d.Has(p.Name) }) || mentions(d, rules.ChargesField.Name)

	switch {
	case !held && len(s.Items) >= rules.MaxItems:
		return fault.Refused(tooManyItems, s, len(s.Items))
	case !held:
		recall(d, def, params)
		stack = blankItem(d.Kind(s), d.NewID(), def.Name, qty)
	case !described && !mentions(d, rules.Qty):
		return fault.Refused(itemHeld, s, stack.Name, stack.Qty)
	default:
		d.Pin(recalledParam.Name, rules.Value{}) // a stack that is held keeps its own traits
		if fresh {
			about := stack.About
			stack = blankItem(d.Kind(s), stack.ID, stack.Name, stack.Qty)
			stack.About = about
		}
	}
	changed := describe(d, stack, traits, rule)
	changed.Qty = qty
	if changed, err = withUse(d, changed, use); err != nil {
		return err
	}
	if err := checkFeedsNoSecret(d, []*rules.Sheet{s}, slices.AppendSeq(countersIn(d.Registry(), changed.Rule), maps.Keys(changed.OnUse))); err != nil && (!held || described) {
		return err
	}
	if changed.Qty = stack.Qty; !held || described {
		d.PutItem(s, changed)
	}
	d.AddQty(s, stack, qty-stack.Qty)
	if again, _ := redefined(d, def, params); fresh || !maps.EqualFunc(def.Args, whenFull(again, changed).Args, rules.Value.Equal) {
		remember(d, whenFull(again, changed))
	}
	noteUnused(d, s, keys)
	return checkSheet(d, s)
}

var unusedField = words.Phrase("unused-field",
	"{1}= does nothing for {2}, whose kind is {3}; it counts for: {4}", "{2}: «{1}=» ни на что не влияет у анкеты вида «{3}»; действует у видов: {4}").
	InForms("“{1}” does nothing for {2}, whose kind is {3}; it counts for: {4}",
		"{2}: поле «{1}» ни на что не влияет у анкеты вида «{3}»; действует у видов: {4}")

// noteUnused points out what only another game reads. A trader's stock is for its customers.
func noteUnused(d *rules.Decision, s *rules.Sheet, params rules.Params) {
	for _, p := range params {
		if d.Arg(p.Name).IsZero() || d.Kind(s).Bottomless {
			continue
		}
		if _, counted := s.Counter(p.Name); counted && p.Form == ruleKey {
			continue
		}
		var users []rules.Word
		for _, kind := range d.Registry().Kinds() {
			if _, reads := kind.ItemFields.Find(p.Name); (reads && !kind.Bottomless) || slices.Contains(kind.Modifiable, p.Name) {
				users = append(users, kind.Name)
			}
		}
		if users != nil && !slices.Contains(users, s.Kind) {
			d.Note(unusedField, text.Typed(p.Name), s, s.Kind, users)
		}
	}
}

func wantedQty(d *rules.Decision, s *rules.Sheet, stack rules.Item, held bool) (int64, error) {
	qty, err := wanted(d, rules.Qty, stack.Qty)
	switch name := givenName(d); {
	case err != nil:
		return 0, err
	case !held && !mentions(d, rules.Qty):
		return 1, nil
	case !held && qty <= 0:
		var names []string
		for _, other := range s.Items {
			names = append(names, other.Name)
		}
		return 0, fault.Suggesting(fault.Refused(itemNotHeld, s, name), name, names)
	case qty < 0 || qty > rules.MaxNumber:
		return 0, fault.Refused(badQty, s, name, stack.Qty, qty, rules.MaxNumber)
	default:
		return qty, nil
	}
}

func blankItem(holder *rules.Kind, id rules.ID, name string, qty int64) rules.Item {
	blank := rules.Item{ID: id, Name: name, Qty: qty}
	for _, field := range holder.ItemFields {
		if !field.Default.IsZero() {
			blank.Traits = blank.Traits.With(field.Name, field.Default)
		}
	}
	return blank
}

// describe lays the intent's traits, rule and duration over a stack's own.
func describe(d *rules.Decision, stack rules.Item, traits, rule rules.Params) rules.Item {
	for _, p := range traits {
		switch {
		case !d.Has(p.Name):
		case d.Arg(p.Name).IsZero():
			stack.Traits = stack.Traits.Without(p.Name)
		default:
			stack.Traits = stack.Traits.With(p.Name, d.Arg(p.Name))
		}
	}
	stack.Rule = amendedRule(d, stack.Rule, rule)
	if d.Has(roundsWord) {
		stack.Rounds = d.Arg(roundsWord).Number()
	}
	return stack
}
