package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/internal/param"
)

var (
	weaponWord = words.Word("weapon", "Weapon", "Оружие")
	distance   = words.Word("distance", "Distance", "Расстояние", "дистанция")
	obscured   = words.Word("obscured", "Obscuring hexes", "Помехи")
	together   = words.Word("together", "Together", "Залпом")
	aiming     = words.Word("aiming", "Aiming", "Прицеливание")

	weaponParam = rules.Param{
		Name: weaponWord, Type: rules.ItemRef, Holder: rules.AnyHolder, SuitsItem: isAtHand, Operand: true, Required: true,
		Help: text.T("a weapon mounted on the machine, or carried on foot", "оружие, установленное на машине, или ручное у пешего"),
	}

	aimAction = rules.Action{
		Name:    words.Word("aim", "Aim", "Целиться"),
		Group:   rules.Combat,
		Help:    text.T("Aim a weapon, for +1 with it in the next round.", "Целиться из оружия: в следующем раунде оно получит +1."),
		Example: text.T("Ivan: aim Cannon", "Иван: целиться Пушка"),
		Speech: rules.Verbs("aim, take aim", "прицеливаться, прицелиться, прицеливание, наводить, навожу").
			Before(weaponWord, "with, using", "из, с"),
		Params: rules.Params{weaponParam},
		Decide: aim,
	}
	shootAction = rules.Action{
		Name:    words.Word("shoot", "Shoot", "Выстрел", "стрелять"),
		Group:   rules.Combat,
		Help:    text.T("Roll Gunnery. A hit deals the weapon's damage at once.", "Бросить Стрельбу. Попадание сразу наносит урон оружия."),
		Example: text.T("Ivan: shoot Locust Cannon distance=6 zone=lower", "Иван: выстрел Саранча Пушка расстояние=6 зона=нижняя"),
		Speech: rules.Verbs("shoot, shot, fire, open fire, attack",
			"выстрелить, палить, открывать огонь, огонь, атаковать, атакует, атака, бить, бью, бьет").
			HopesTo("hit", "попасть, попаду, попадет, попадание").
			And(atTarget...).
			Before(weaponWord, "with, using, from", "из, с, со").
			Before(distance, "at, from, range, at range, at a range of", "с, со, на, в, дальность, на дальности").
			After(distance, "hex, hexes away, tile", "гекс, клетка").
			Before(zoneParam.Name, "at, in, to, for, aiming at, aiming for, aiming", "в, во, по, целясь в").
			Means(zoneParam.Name, rules.WordValue(lowerZone), "low, aiming low, at the legs, in the legs", "по ногам, в ноги, понизу").
			Means(zoneParam.Name, rules.WordValue(upperZone), "high, aiming high", "поверху"),
		Rolls: true,
		Params: rules.Params{
			targetParam, weaponParam,
			{Name: distance, Type: rules.Number, Required: true, Max: 3 * maxHexes, Help: text.T("hexes to the target", "гексов до цели")},
			zoneParam,
			param.Number(obscured, 0, maxHexes, "green or dark grey hexes on the way, −1 each", "зелёные и тёмно-серые гексы на линии огня, по −1"),
			param.Number(together, 0, 100, "weapons used on this one's segment; by default all that are mounted there", "сколько орудий этого сегмента используется; по умолчанию все установленные"),
		},
		Overt:  []rules.Word{damageWord},
		Decide: shoot,
	}

	notAWeapon = words.Phrase("not-a-weapon", `"{1}" has no range, so it cannot fire; the GM gives one with range=`, "у предмета «{1}» нет дальности, стрелять из него нельзя; мастер задаёт её полем «дальность»").
			InForms("“{1}” has no range, so it cannot fire; the GM can give it one",
			"у предмета «{1}» нет дальности, стрелять из него нельзя; задать её может мастер")
	notMounted = words.Phrase("not-mounted", `"{2}" is not mounted on {1}`, "{1}: предмет «{2}» не установлен")
	mountGone  = words.Phrase("mount-gone", `{1}: "{2}" is on a destroyed segment: {3}`, "{1}: «{2}» стоит на разрушенном сегменте: {3}")
	outOfReach = words.Phrase("out-of-reach",
		`"{1}" has range {2} and reaches {3} hexes at most, not {4}`, "у оружия «{1}» дальность {2}: оно бьёт самое большее на {3}, а не на {4}")
	noDamageType = words.Phrase("no-damage-type",
		`"{1}" has no type of damage, which a shot at a frame needs; the GM gives one with type=`, "у оружия «{1}» нет типа урона, а по фрейму без него не стреляют; мастер задаёт его полем «тип»").
		InForms("“{1}” has no type of damage, which a shot at a frame needs; the GM can give it one",
			"у оружия «{1}» нет типа урона, а по фрейму без него не стреляют; задать его может мастер")
	holdsFire = words.Phrase("holds-fire",
		"{1} moved backward without the flag firing, and cannot shoot this round", "{1}: движение спиной заявлено без флага «с-огнём», стрелять в этом раунде нельзя").
		InForms("{1} moved backward without declaring fire, and cannot shoot this round",
			"{1}: движение спиной заявлено без огня, стрелять в этом раунде нельзя")
	alreadyAiming = words.Phrase("already-aiming", `{1} has already aimed "{2}" this round`, "{1}: в этом раунде уже целится из «{2}»")
)

func isAtHand(r *rules.Registry, st *rules.State, holder *rules.Sheet, item rules.Item) bool {
	onFoot := holder.Kind == pilotKind && machineOf(st, holder) == nil
	return isWeapon(item) && !item.Stowed && (onFoot || rules.IsFitted(r, st, holder, item))
}

// readyWeapon finds the line's weapon on the shooter, and where each copy that can fire sits. Use may refuse it, or spend its charge.
func readyWeapon(d *rules.Decision, shooter *rules.Sheet, use func(*rules.Sheet, rules.Item) error) (weapon rules.Item, mounts []rules.Word, err error) {
	holder, weapon, err := d.Locate(weaponWord, shooter, d.Actor())
	noSegment := []rules.Word{hull}
	switch {
	case err != nil:
		return weapon, nil, err
	case !isWeapon(weapon):
		return weapon, nil, fault.Refused(notAWeapon, weapon.Name)
	}
	if err := use(holder, weapon); err != nil {
		return weapon, nil, err
	}
	switch {
	case shooter.Kind == pilotKind:
		return weapon, noSegment, nil
	case holder.ID != shooter.ID || !rules.IsFitted(d.Registry(), d.State(), shooter, weapon):
		return weapon, noSegment, d.Require(false, notMounted, shooter, weapon.Name)
	case shooter.Kind == frame.Kind:
		return weapon, noSegment, nil
	}
	sound := slices.DeleteFunc(mountsOf(weapon), func(at rules.Word) bool { return isDeadMount(d.State(), shooter, at) })
	if len(sound) == 0 {
		return weapon, noSegment, d.Require(false, mountGone, shooter, weapon.Name, mountsOf(weapon))
	}
	return weapon, sound, nil
}

func aim(d *rules.Decision) error {
	pilot := d.Actor()
	weapon, _, err := readyWeapon(d, body(d, pilot), d.RequireAtHand)
	if err := cmp.Or(err, act(d, body(d, pilot))); err != nil {
		return err
	}
	until := rules.Expiry{Rounds: 2, Battle: true}
	if slices.ContainsFunc(pilot.Marks.Of(aiming).Where(about(weapon.Name)), func(m rules.Mark) bool { return m.Until == until }) {
		return fault.Refused(alreadyAiming, pilot, weapon.Name)
	}
	d.Mark(pilot, rules.Mark{Kind: aiming, Class: rules.Condition, Name: weapon.Name, Until: until})
	return nil
}

func shoot(d *rules.Decision) error {
	pilot, shooter := d.Actor(), body(d, d.Actor())
	target, err := attack(d, shooter)
	if err != nil {
		return err
	}
	weapon, mounts, err := readyWeapon(d, shooter, d.Discharge)
	if err != nil {
		return err
	}
	if err := checkShot(d, shooter, target, weapon); err != nil {
		return err
	}
	s, err := pickShot(d, shooter, weapon, mounts)
	if err == nil && shooter.Kind == frame.Kind {
		err = frame.Fire(d, shooter, weapon)
	}
	if err != nil {
		return err
	}
	z := zoneNamed(d.Arg(zoneParam.Name).Word())
	own := append(shooterTerms(d.State(), pilot, shooter, weapon), crowdingTerm(s.sharing)...)
	terms := slices.Concat(own, distanceTerms(weapon, d.Arg(distance).Number()), targetTerms(d.State(), target))
	spare := margin(test(d, gunnery, terms.Plus(obscured, -d.Arg(obscured).Number()).Plus(z.name, z.penalty)))
	result, among := z.outcome(spare)
	d.Result(result)
	s.remember(d, shooter, result != miss && spare+shooterStances.value(reversing) < 0)
	switch amount := weapon.Traits[damageWord]; {
	case result == miss:
	case amount.IsZero():
		leaveBlow(d, target, false)
	default:
		harm{amount.Number(), weapon.Traits[frame.DamageType.Name].Word(), among}.deal(d, pilot, target)
	}
	return nil
}

func checkShot(d *rules.Decision, shooter, target *rules.Sheet, weapon rules.Item) error {
	switch reach, hexes := weapon.Traits[rangeWord].Number(), d.Arg(distance).Number(); {
	case hexes > 3*reach:
		return fault.Refused(outOfReach, weapon.Name, reach, 3*reach, hexes)
	case target.Kind != mechKind && !d.Arg(zoneParam.Name).IsZero():
		return fault.Refused(noSegments, target)
	case target.Kind == frame.Kind && weapon.Traits.Has(damageWord) && !weapon.Traits.Has(frame.DamageType.Name):
		return fault.Refused(noDamageType, weapon.Name)
	}
	m, _ := shooter.Marks.Latest(reversing)
	silent := m.Traits.Has(firing) && !m.Traits[firing].Flag()
	return d.Require(!silent || !inRounds(d), holdsFire, shooter)
}
