package table

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	toParam = rules.Param{
		Name: words.Word("to", "To", "Кому"), Type: rules.SheetRef, Operand: true, Required: true,
		Help: text.T("who receives it", "кто получает"),
	}
	sumParam = rules.Param{
		Name: words.Word("sum", "Sum", "Сумма"), Type: rules.Number, Amount: true, Operand: true, Required: true, Min: 1, Max: rules.MaxNumber,
		Help: text.T("how much money", "сколько денег"),
	}

	payAction = rules.Action{
		Name:    words.Word("pay", "Pay", "Заплатить"),
		Group:   rules.Possessions,
		Help:    text.T("Give money to another sheet.", "Передать деньги другой анкете."),
		Example: text.T("Jazz: pay Grimlock 200", "Джаз: заплатить Гримлок 200"),
		Speech: rules.Verbs("pay, paid, give, gave, send, sent, transfer",
			"платить, плачу, заплатить, заплачу, переводить, перевожу, перевести, перевел, отдавать, отдаю, отдать, отдам, передавать, передаю, передать, давать, даю, дать, скинуть, скидывать").
			DoneTo(toParam.Name, "receive, get, got", "получать, получить").OnlyWith("", "money, credit, coin, gold, cash, c-bills, $", "деньги, кредит, монета, золото").
			Before("", "from", "от").
			Before(toParam.Name, "to", "").
			And(inCoin...),
		Params: rules.Params{toParam, sumParam},
		Decide: pay,
	}
	rewardAction = rules.Action{
		Name:    words.Word("reward", "Reward", "Наградить", "награда"),
		Group:   rules.Possessions,
		Help:    text.T("Give a sheet money from outside the campaign's purses.", "Выдать анкете деньги, не забирая их ни у кого."),
		Example: text.T("reward Jazz 500", "наградить Джаз 500"),
		Speech: rules.Verbs("earn", "зарабатывать, заработать").
			Or("get, got, receive, gain", "получать, получить").OnlyWith("", "money, credit, coin, gold, cash, c-bills, $, reward",
			"деньги, кредит, монета, золото, награда").
			DoneTo("", "reward, award, pay, grant",
				"награждать, награди, начислить, начислять, выплатить, выдать, выдаю").
			DoneTo("", "give", "дать, дай").OnlyWith("", "money, credit, coin, gold, cash, c-bills, $, reward",
			"деньги, кредит, монета, золото, награда").
			Before("", "to", "").
			Before(sumParam.Name, "with, of", "в, на, в размере").
			Aside("as a reward", "в награду").
			And(inCoin...),
		Subject: rules.Named, GM: true,
		Params: rules.Params{sumParam},
		Decide: func(d *rules.Decision) error { return moveMoney(d, nil, d.Actor()) },
	}
	giveAction = rules.Action{
		Name:  words.Word("give", "Give", "Отдать", "передать"),
		Group: rules.Possessions,
		Help: text.T("Give items to another sheet. What is mounted or installed must come off first.",
			"Отдать предметы другой анкете. Установленное нужно сначала снять."),
		Example: text.T("Jazz: give Grimlock Laser 2", "Джаз: отдать Гримлок Лазер 2"),
		Speech: rules.Verbs("give, gave, hand, hand over, pass, toss",
			"отдавать, отдаю, отдам, передавать, передаю, передам, давать, даю, дать, дарить, подарить").
			Before(toParam.Name, "to", "").
			And(pieces...),
		Params: rules.Params{
			toParam,
			{Name: rules.ItemSource, Type: rules.ItemRef, SuitsItem: rules.IsLoose, Operand: true, Required: true, Help: text.T("what to give", "что отдать")},
			{Name: rules.Qty, Type: rules.Number, Amount: true, Operand: true, Min: 1, Max: rules.MaxNumber, Help: text.T("how many; by default one", "сколько; по умолчанию один")},
		},
		Decide: give,
	}
	visitAction = rules.Action{
		Name:  words.Word("visit", "Visit", "Визит"),
		Group: rules.Possessions,
		Title: text.T("New visit to town", "Новый визит в город"),
		Help: text.T("Open a new visit to town: haggled prices end, and what has one try a visit can be tried again.",
			"Начать новый визит в город: цены после торга забываются, а неудавшиеся попытки можно повторить."),
		Example: text.T("visit", "визит"),
		Speech:  rules.Verbs("new visit", "новый визит").And(inScene...),
		Subject: rules.Table, GM: true,
		Params: rules.Params{sceneParam},
		Decide: visit,
	}

	newVisit = words.Phrase("new-visit", "a new visit begins in scene {1}", "в сцене «{1}» начинается новый визит")
)

func moveMoney(d *rules.Decision, from, to *rules.Sheet) error {
	sum := d.Arg(sumParam.Name).Number()
	d.Fact(sumParam.Name, sum)
	return d.Pay(from, to, sum)
}

// requireGiver asks nothing outside a battle, where the fallen are looted and the wrecks stripped.
func requireGiver(d *rules.Decision, item rules.Item) error {
	s := d.Actor()
	if giving := d.Kind(s).Giving; giving != nil && d.Scene(s.Scene).Battle != nil {
		return giving(d, s, item)
	}
	return nil
}

func pay(d *rules.Decision) error {
	if err := requireGiver(d, rules.Item{}); err != nil {
		return err
	}
	return moveMoney(d, d.Actor(), d.Sheet(toParam.Name))
}

func give(d *rules.Decision) error {
	item, _ := d.Item(rules.ItemSource)
	if err := requireGiver(d, item); err != nil {
		return err
	}
	qty, to := max(d.Arg(rules.Qty).Number(), 1), d.Sheet(toParam.Name)
	d.Fact(rules.Qty, qty)
	// Or a gift would be an attack with no roll against it.
	if _, joins := to.ItemNamed(item.Name); !joins && isHarm(d.Kind(to), item) && !d.Arg(rules.ForceParam.Name).Flag() {
		item.Stowed = true
		d.Note(arrivesStowed, to, item.Name)
	}
	return d.HandOver(d.Actor(), to, item, qty)
}

var arrivesStowed = words.Phrase("arrives-stowed",
	`"{2}" would harm {1}, so it arrives stowed.`, "{1}: предмет «{2}» вредит, поэтому получен убранным.")

func visit(d *rules.Decision) error {
	scene, err := anyScene(d)
	if err != nil {
		return err
	}
	here := func(s *rules.Sheet) bool { return s != nil && s.Scene == scene.ID }
	listMarks(d, scene, d.State().Sheets, func(m *rules.Mark) bool { return m.Until.Visit }).each(func(b bearer, m rules.Mark) {
		if here(b.sheet) || here(d.Find(m.Other)) {
			b.expire(d, m)
		}
	})
	d.Note(newVisit, scene)
	return nil
}
