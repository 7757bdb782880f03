package gameschema

func (w writer) kind() *schema {
	return section(properties{
		"fields": w.about(byID(fieldRef.ref()),
			"Stored numbers, which add and adjust set: str: 10, or the long form, such as hp: {track: max_hp}.",
			"Поля — хранимые числа, их задают «добавить» и «изменить»: сила: 10 или подробно, например здоровье: {track: 10}."),
		"values": w.about(byID(formulaRef.ref()),
			"Numbers worked out from the sheet, in any order and without dice: armor: 10 + dex.",
			"Значения, которые вычисляются из анкеты, в любом порядке и без кубиков: броня: 10 + ловкость."),
		"items": w.about(byID(w.itemKey()),
			"What its items can have, each with a formula as its default: damage: 1d4. Every item has qty and charges.",
			"Свойства предметов, каждое с формулой по умолчанию: урон: 1к4. Количество и заряды есть у любого предмета."),
		"groups": w.about(byID(ids()),
			"Headings on the sheet, each with its keys: abilities: [str, dex].", "Заголовки в анкете и то, что под ними: таланты: [сила, ловкость]."),
		"initiative": w.about(formulaRef.ref(),
			"The roll for the order of a battle. Conditions can modify it as initiative.", "Бросок на очерёдность в бою. Состояния меняют его под названием initiative."),
		"out": w.about(formulaRef.ref(),
			"A test without dice. While it holds, the sheet takes no turns.", "Условие без кубиков. Пока оно верно, анкета не ходит."),
		"status": w.about(ids(),
			"The keys on its card and signature; by default its tracks.", "Что показывать на карточке и в подписи; по умолчанию шкалы."),
		"buttons": w.about(ids(),
			"The actions on its card; by default the first that players can take.", "Действия на карточке; по умолчанию первые из доступных игрокам."),
	})
}

func (w writer) was() *schema {
	return w.about(ids(), "Its former ids, the oldest first. What was stored or played under them is kept.",
		"Прежние названия, начиная с самого старого. Всё, что было записано и сыграно под ними, сохраняется.")
}

func (w writer) itemKey() *schema {
	return either(formulaRef.ref(), section(properties{
		"default": w.about(formulaRef.ref(), "What an item has, unless a line says otherwise.", "Значение у предмета, если в строке не задано другое."),
		"was":     w.was(),
	}))
}

func (w writer) field() *schema {
	return either(formulaRef.ref(), section(properties{
		"default": w.about(formulaRef.ref(),
			"Its first value: a formula without dice, worked out once.", "Начальное значение: формула без кубиков, которая вычисляется один раз."),
		"min": w.about(numberRef.ref(), "The least that it can be.", "Наименьшее значение."),
		"max": w.about(numberRef.ref(), "The most that it can be. A track has its top instead.", "Наибольшее значение. У шкалы вместо него track."),
		"track": w.about(formulaRef.ref(),
			"Makes it a track with this top. It starts full unless it has a default, and stops at its edges.",
			"Делает поле шкалой с таким верхним краем. Без default она сначала полна; за края не выходит."),
		"was":    w.was(),
		"burden": w.about(flagRef.ref(), "More is worse, as with stress.", "Чем больше, тем хуже, как со стрессом."),
		"hidden": w.about(flagRef.ref(),
			"Bookkeeping that the sheet does not show. It is no secret.", "Служебное поле: в анкете не показывается, но тайной не является."),
	}))
}

func (w writer) condition() *schema {
	return section(properties{
		"for": w.about(ids(),
			"Its kinds; by default each of the file's that has what it names.", "Для каких видов; по умолчанию для всех в файле, у которых есть всё названное в нём."),
		"modifiers": w.about(byID(numberRef.ref()),
			"Whole numbers added to fields, values and named rolls: to_hit: -2.", "Целые числа, которые прибавляются к полям, значениям и броскам: замах: -2."),
		"per_round": w.about(byID(formulaRef.ref()),
			"What is added to a field at each new round: hp: -1d4.", "Что прибавляется к полю в начале каждого раунда: здоровье: -1к4."),
		"was":    w.was(),
		"rounds": w.about(numberRef.ref(), "How many new rounds end it.", "Через сколько раундов оно кончается."),
		"until": w.about(enum("battle", "turn"),
			"battle ends it with the battle, and turn as its sheet's next turn starts.", "battle — до конца боя, turn — до начала следующего хода анкеты."),
		"when": w.about(formulaRef.ref(),
			"A test without dice. The condition holds whenever this does, and cannot be set or cleared.",
			"Условие без кубиков. Состояние действует, пока оно верно; наложить или снять его нельзя."),
		"hidden": w.about(flagRef.ref(),
			"Bookkeeping for has(): it is not shown, and only effects set it.", "Служебная отметка для has(): не показывается, и ставят её только эффекты."),
	})
}
