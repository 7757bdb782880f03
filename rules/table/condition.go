package table

import (
	"reflect"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	conditionWord = words.Word("condition", "Condition", "Состояние")
	conditionName = named(nameParam("a built-in condition, or a name of your own", "встроенное состояние или своё название"),
		rules.Form{Title: conditionTitle, Options: conditionsToSet, Open: true, Leads: true})

	conditionAction = rules.Action{
		Name:  conditionWord,
		Group: rules.Harm,
		Title: text.T("Set a condition", "Наложить состояние"),
		Help: text.T("Put a condition on a sheet. A home-made one can have modifiers and changes per round.",
			"Наложить состояние на анкету. У самодельного могут быть модификаторы и изменения за раунд."),
		Example: text.T("condition Jazz Rust agility=-2 per-round.energy=-5 rounds=2",
			"состояние Джаз Ржавчина ловкость=-2 за-раунд.энергия=-5 раунды=2"),
		Speech: rules.Verbs("become, became, get, got, is", "становиться, становится, стать, стал, получать, получить").
			DoneTo("", "apply, put, give, inflict, make, set",
				"наложить, накладывать, повесить, повесь, вешать, дать, дай").
			Before("", "on, to", "на").
			Naming(nameWord, rules.ConditionNames).
			With(rules.Alone, nameWord).
			And(forRounds...),
		Subject: rules.Named, GM: true,
		Params: rules.Params{conditionName, roundsParam, newParam, rules.SecretPartParam, recalledParam},
		Open:   sheetRuleParams,
		Decide: conditionOnSheet,
	}
	sceneConditionAction = rules.Action{
		Name:    conditionWord,
		Title:   text.T("Set a condition on a scene", "Наложить состояние на сцену"),
		Help:    text.T("Put a condition on everyone in a scene.", "Наложить состояние на всех в сцене."),
		Example: text.T("condition Smoke perception=-2 scene=Bridge", "состояние Дым восприятие=-2 сцена=Мост"),
		Speech: rules.Speech{}.Naming(nameWord, rules.ConditionNames).
			Naming(nameWord, rules.NewName).
			Before(sceneWord, "in, on, at", "в, на").
			And(forRounds...),
		Subject: rules.Table, GM: true,
		Params: rules.Params{conditionName, sceneParam, roundsParam, newParam, rules.SecretPartParam, recalledParam},
		Open:   sceneRuleParams,
		Decide: conditionOnScene,
	}

	builtInIsFixed = words.Phrase("built-in-fixed",
		`"{1}" is built in and takes only {2}; give a condition of your own another name`,
		"«{1}» — встроенное состояние, ему можно задать только «{2}»; своё состояние назовите иначе")
	nearBuiltIn = words.Phrase("near-built-in",
		`there is no condition "{1}"; did you mean {2}? To make a new one, add the flag {3}`,
		"состояния «{1}» нет; может быть, {2}? Чтобы создать новое, добавьте флаг «{3}»").
		InForms("there is no condition “{1}”; did you mean {2}? To make a new one, tick “{3}”",
			"состояния «{1}» нет; может быть, {2}? Чтобы создать новое, отметьте «{3}»")
	onlyEarned = words.Phrase("only-earned",
		`"{1}" comes only from play and cannot be set; for a condition of your own with this name, add the flag {2}`,
		"«{1}» возникает только в игре, наложить это нельзя; чтобы создать своё состояние с таким названием, добавьте флаг «{2}»").
		InForms("“{1}” comes only from play and cannot be set; for a condition of your own with this name, tick “{2}”",
			"«{1}» возникает только в игре, наложить это нельзя; чтобы создать своё состояние с таким названием, отметьте «{2}»")
	twoMeanings = words.Phrase("two-meanings",
		`two games in this scene have a condition "{1}", with different rules; set it on the sheets instead`,
		"состояние «{1}» есть в двух играх этой сцены, и правила у него разные; наложите его на сами анкеты")
	tooManyMarks = words.Phrase("mark-limit",
		"{1} already has {2} conditions and counters, which is the limit", "{1}: состояний и счётчиков уже {2}, больше нельзя")
)

// kindRuleParams leave out the modifiers of the sheet's counters.
func kindRuleParams(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
	return paramSet{}.addModifiers(nil, r.Kind(in.Kind)).And(perRoundParams(fieldsOf(r, st, in))...)
}

func sheetRuleParams(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
	params := kindRuleParams(r, st, in)
	if counters := namesOf(conditionKeys).addCounters(nil, rules.OwnKey, st.Sheet(in.Actor)); counters != nil {
		return params.And(counters...)
	}
	return params
}

// sceneRuleParams covers every kind and sheet, since any may walk into the scene.
func sceneRuleParams(r *rules.Registry, st *rules.State, _ rules.Intent) rules.Params {
	var fields rules.Params
	seen := paramSet{}
	for _, kind := range r.Kinds() {
		fields = seen.add(fields, kind.Fields)
	}
	for _, s := range st.Sheets {
		fields = seen.add(fields, r.Fields(s))
	}
	seen = namesOf(conditionKeys)
	modifiers := seen.addCounters(seen.addModifiers(nil, r.Kinds()...), rules.KeyInPlay, st.Sheets...)
	return r.TellApart(st, nil, modifiers.And(perRoundParams(fields)...))
}

func conditionOnSheet(d *rules.Decision) error {
	s := d.Actor()
	kind := d.Kind(s)
	if err := checkNotEarned(d, kind); err != nil {
		return err
	}
	m, err := conditionMark(d, kind.Words, kind.Conditions, kind.Presets, sheetRuleParams(d.Registry(), d.State(), d.Intent()))
	if err != nil {
		return err
	}
	concealLike(d, s.Marks, m)
	if err := checkFeedsNoSecret(d, []*rules.Sheet{s}, countersIn(d.Registry(), m.Rule)); err != nil {
		return err
	}
	if m.Kind == rules.HomeMade || kind.Impose == nil {
		return replaceCondition(d, bearer{sheet: s}, m)
	}
	if err := checkRoomForMark(bearer{sheet: s}); err != nil {
		return err
	}
	return kind.Impose(d, s, m)
}

func checkNotEarned(d *rules.Decision, kind *rules.Kind) error {
	name := givenName(d)
	if _, known := definitionOf(d, nil); known || d.Arg(newParam.Name).Flag() || !d.Arg(recalledParam.Name).IsZero() {
		return nil
	}
	_, builtIn := kind.Words.Find(kind.Conditions, name)
	if near := text.Suggest(name, kind.Words.Spellings(kind.Earned)); near != nil && !builtIn {
		return fault.Invalid(onlyEarned, near[0], text.Typed(newParam.Name))
	}
	return nil
}

func conditionOnScene(d *rules.Decision) error {
	scene, err := anyScene(d)
	if err != nil {
		return err
	}
	// Games may spell different conditions alike, so those in the scene go first.
	var kinds []*rules.Kind
	for _, s := range d.Present(scene.ID) {
		if !slices.Contains(kinds, d.Kind(s)) {
			kinds = append(kinds, d.Kind(s))
		}
	}
	params := sceneRuleParams(d.Registry(), d.State(), d.Intent())
	// A game that a campaign has added takes only a name that was not a home-made condition's, and is not made one now.
	_, known := definitionOf(d, nil)
	homeMade := known || d.Arg(newParam.Name).Flag() || !amendedRule(d, rules.Rule{}, params).IsZero()
	spelt := vocabulary(d).SpeltAs(givenName(d))
	var builtIn []rules.Word
	var presets rules.Marks
	for _, kind := range append(kinds, d.Registry().Kinds()...) {
		for _, condition := range kind.Conditions {
			if preset, added := kind.Presets.Latest(condition); !added {
				builtIn = append(builtIn, condition)
			} else if !homeMade && spelt(condition) && !slices.Contains(builtIn, condition) {
				builtIn, presets = append(builtIn, condition), append(presets, preset)
			} else if first, found := presets.Latest(condition); found && slices.Contains(kinds, kind) && !reflect.DeepEqual(first.Rule, preset.Rule) {
				return fault.Refused(twoMeanings, givenName(d))
			}
		}
	}
	m, err := conditionMark(d, words.Within(vocabulary(d)), builtIn, presets, params)
	if err != nil {
		return err
	}
	concealLike(d, scene.Marks, m)
	if err := checkFeedsNoSecret(d, d.State().Sheets, countersIn(d.Registry(), m.Rule)); err != nil {
		return err
	}
	return replaceCondition(d, bearer{scene: scene}, m)
}

// concealLike keeps a condition secret when it is renewed, though the line does not say so again.
func concealLike(d *rules.Decision, marks rules.Marks, m rules.Mark) {
	renews := slices.ContainsFunc(marks.Of(m.Kind), func(old rules.Mark) bool { return old.Secret && sameName(old.Name, m.Name) })
	if flag := rules.SecretPartParam.Name; d.Arg(flag).Flag() || (renews && !d.Has(flag)) {
		conceal(d)
	}
}

// conditionMark makes the mark that the line describes, and remembers a home-made one.
func conditionMark(d *rules.Decision, glossary *text.Glossary, builtIn []rules.Word, presets rules.Marks, ruleParams rules.Params) (rules.Mark, error) {
	name, fresh := givenName(d), d.Arg(newParam.Name).Flag()
	if kind, ok := glossary.Find(builtIn, name); ok {
		if fresh || !amendedRule(d, rules.Rule{}, ruleParams).IsZero() {
			return rules.Mark{}, fault.Invalid(builtInIsFixed, name, text.Typed(roundsWord))
		}
		m, _ := presets.Latest(kind)
		if m.Kind, m.Class = kind, rules.Condition; d.Has(roundsWord) {
			m.Until.Rounds = d.Arg(roundsWord).Number()
		}
		return m, nil
	}
	if err := checkName(name); err != nil {
		return rules.Mark{}, err
	}
	def, known := definitionOf(d, ruleParams)
	if !known && !fresh && d.Arg(recalledParam.Name).IsZero() {
		if near := text.Suggest(name, glossary.Spellings(builtIn)); near != nil {
			return rules.Mark{}, fault.Invalid(nearBuiltIn, name, near, text.Typed(newParam.Name))
		}
	}
	params := ruleParams.And(roundsParam)
	recall(d, def, params)
	if def, changed := redefined(d, def, params); changed || !known {
		remember(d, def)
	}
	return rules.Mark{
		Kind: rules.HomeMade, Class: rules.Condition, Name: def.Name,
		Rule: amendedRule(d, rules.Rule{}, ruleParams), Until: rules.Expiry{Rounds: d.Arg(roundsWord).Number()},
	}, nil
}

// replaceCondition renews a condition that is already there, so none counts twice.
func replaceCondition(d *rules.Decision, b bearer, m rules.Mark) error {
	b.unmark(d, b.marks().Of(m.Kind).Where(func(old rules.Mark) bool {
		return old.Class == rules.Condition && old.Other.IsZero() && sameName(old.Name, m.Name)
	})...)
	if err := checkRoomForMark(b); err != nil {
		return err
	}
	b.mark(d, m)
	return nil
}

func checkRoomForMark(b bearer) error {
	shown := b.marks().Where(func(m rules.Mark) bool { return m.Class == rules.Condition || m.Class == rules.Counter })
	if len(shown) >= maxMarks {
		return fault.Refused(tooManyMarks, b, len(shown))
	}
	return nil
}
