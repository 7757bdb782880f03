package table

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	stowAction = rules.Action{
		Name:  rules.Stow,
		Group: rules.Possessions,
		Title: text.T("Stow an item", "Убрать предмет"),
		Help: text.T("Put an item away: it modifies nothing, changes nothing each round, and is no weapon.",
			"Убрать предмет: он не даёт модификаторов, ничего не меняет за раунд и не служит оружием."),
		Example: text.T("Jazz: stow Laser", "Джаз: убрать Лазер"),
		Speech:  rules.Verbs("stow, put away, holster, sheathe", "убирать, уберу, зачехлить, зачехлять"),
		Params:  rules.Params{heldItem(canStow, "what to put away", "что убрать")},
		Decide:  stow,
	}
	equipAction = rules.Action{
		Name:    rules.Equip,
		Group:   rules.Possessions,
		Title:   text.T("Equip an item", "Достать предмет"),
		Help:    text.T("Take out or put on an item that was stowed.", "Достать или надеть убранный предмет."),
		Example: text.T("Jazz: equip Laser", "Джаз: достать Лазер"),
		Speech:  rules.Verbs("equip, draw, drew, put on, wield", "доставать, достаю, достает, достану, надевать, надену, выхватывать, выхватить"),
		Params:  rules.Params{heldItem(isStowed, "what to take out", "что достать")},
		Decide:  equip,
	}
	dropAction = rules.Action{
		Name:    rules.Drop,
		Group:   rules.Possessions,
		Title:   text.T("Drop an item", "Выбросить предмет"),
		Help:    text.T("Throw items away for good.", "Выбросить предметы насовсем."),
		Example: text.T("Jazz: drop Laser 2", "Джаз: выбросить Лазер 2"),
		Speech:  rules.Verbs("drop, dropped, discard, throw away", "выбрасывать, выброшу, выкидывать, выкинуть").And(pieces...),
		Params: rules.Params{
			heldItem(rules.IsLoose, "what to throw away", "что выбросить"),
			{Name: rules.Qty, Type: rules.Number, Amount: true, Operand: true, Min: 1, Max: rules.MaxNumber, Help: text.T("how many; by default one", "сколько; по умолчанию один")},
		},
		Decide: drop,
	}
	reloadAction = rules.Action{
		Name:  rules.Reload,
		Group: rules.Combat,
		Help: text.T("Refill the charges of an item, the sheet's own or its machine's, with what the GM has named for it.",
			"Восполнить заряды предмета, своего или своей машины, боеприпасом, который задал мастер."),
		Example: text.T("Jazz: reload Laser", "Джаз: перезарядить Лазер"),
		Speech:  rules.Verbs("reload", "перезаряжать, перезаряжу"),
		Params: rules.Params{{
			Name: rules.ItemSource, Type: rules.ItemRef, Holder: rules.AnyHolder, Operand: true, Required: true, Help: text.T("what to reload", "что перезарядить"),
			SuitsItem: func(_ *rules.Registry, _ *rules.State, _ *rules.Sheet, item rules.Item) bool {
				return item.Charges.Spent > 0
			},
		}},
		Decide: reload,
	}

	alreadyStowed = words.Phrase("already-stowed", `{1} has "{2}" stowed already`, "{1}: предмет «{2}» уже убран")
	notStowed     = words.Phrase("not-stowed", `{1} has "{2}" at hand already`, "{1}: предмет «{2}» и так не убран")
	stillFitted   = words.Phrase("still-fitted", `{1}: "{2}" is mounted or installed; take it off first`, "{1}: предмет «{2}» установлен; сначала снимите его")
	tooFewHeld    = words.Phrase("too-few-held", `{1} has only {3} of "{2}", not {4}`, "{1}: предметов «{2}» всего {3}, а нужно {4}")
)

func heldItem(suits rules.ItemFilter, en, ru string) rules.Param {
	return rules.Param{Name: rules.ItemSource, Type: rules.ItemRef, SuitsItem: suits, Operand: true, Required: true, Help: text.T(en, ru)}
}

func isStowed(_ *rules.Registry, _ *rules.State, _ *rules.Sheet, item rules.Item) bool {
	return item.Stowed
}

func canStow(r *rules.Registry, st *rules.State, holder *rules.Sheet, item rules.Item) bool {
	return !item.Stowed && !rules.IsFitted(r, st, holder, item)
}

// handle asks the actor's game. Outside a battle the fallen can still be stripped, but cannot use anything.
func handle(d *rules.Decision, h rules.Handling) error {
	s := d.Actor()
	switch kind, uses := d.Kind(s), h.Action == rules.Consume || h.Action == rules.Reload; {
	case !uses && d.Scene(s.Scene).Battle == nil:
		return nil
	case kind.Handling != nil:
		return kind.Handling(d, s, h)
	case kind.Giving != nil:
		return kind.Giving(d, s, h.Item)
	default:
		return nil
	}
}

func requireLoose(d *rules.Decision, item rules.Item, qty int64) error {
	switch s := d.Actor(); {
	case qty > item.Qty:
		return fault.Refused(tooFewHeld, s, item.Name, item.Qty, qty)
	case qty > d.Registry().Loose(s, item):
		return fault.Refused(stillFitted, s, item.Name)
	default:
		return nil
	}
}

func stow(d *rules.Decision) error {
	item, _ := d.Item(rules.ItemSource)
	if item.Stowed {
		return fault.Refused(alreadyStowed, d.Actor(), item.Name)
	}
	d.SetStowed(d.Actor(), item, true)
	return cmp.Or(requireLoose(d, item, item.Qty), handle(d, rules.Handling{Action: rules.Stow, Item: item}))
}

func equip(d *rules.Decision) error {
	item, _ := d.Item(rules.ItemSource)
	if !item.Stowed {
		return fault.Refused(notStowed, d.Actor(), item.Name)
	}
	d.SetStowed(d.Actor(), item, false)
	return handle(d, rules.Handling{Action: rules.Equip, Item: item})
}

func drop(d *rules.Decision) error {
	item, _ := d.Item(rules.ItemSource)
	qty := max(d.Arg(rules.Qty).Number(), 1)
	if err := cmp.Or(requireLoose(d, item, qty), handle(d, rules.Handling{Action: rules.Drop, Item: item})); err != nil {
		return err
	}
	d.Discard(d.Actor(), item, qty)
	return nil
}

func reload(d *rules.Decision) error {
	s := d.Actor()
	machine := d.Find(s.Traits[d.Kind(s).Picture.Companion].ID())
	if machine != nil && machine.Archived {
		machine = nil
	}
	holder, item, err := d.Locate(rules.ItemSource, s, machine)
	if err != nil {
		return err
	}
	d.ActThrough(holder)
	return cmp.Or(handle(d, rules.Handling{Action: rules.Reload, Item: item}), d.Refill(holder, item))
}
