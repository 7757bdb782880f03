package line_test

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words = text.BuiltIn("line-test")

	bot, cart     = words.Word("bot", "Bot", "Бот"), words.Word("cart", "Cart", "Телега")
	name, target  = words.Word("name", "Name", "Имя"), words.Word("target", "Target", "Цель")
	melee, aiming = words.Word("melee", "Melee", "Ближний бой"), words.Word("shooting", "Shooting", "Стрельба")
	agility       = words.Word("agility", "Agility", "Ловкость")
	stunned       = words.Word("stunned", "Stunned", "Оглушён")
	roll          = words.Word("roll", "Roll", "Бросок")
	condition     = words.Word("condition", "Condition", "Состояние")

	nameParam  = rules.Param{Name: name, Type: rules.Name, Operand: true, Required: true}
	stateParam = rules.Param{Name: name, Type: rules.Name, Operand: true, Required: true, Choices: []rules.Word{stunned}}
	sceneParam = rules.Param{Name: words.Word("scene", "Scene", "Сцена"), Type: rules.SceneRef, Pinned: true}
	termsParam = rules.Param{Name: words.Word("terms", "Terms", "Выражение"), Type: rules.DiceTerms, Operand: true, Required: true}
	fields     = rules.Params{
		{Name: agility, Type: rules.Number, Max: 10, Relative: true},
		{Name: words.Word("flying", "Flying", "Летает"), Type: rules.Flag},
		{Name: words.Word("gear", "Gear", "Снаряжение"), Type: rules.Name, Many: true},
		{Name: words.Word("about", "About", "Описание"), Type: rules.Prose},
	}

	registry = rules.NewRegistry(rules.Game{
		Words: words,
		Kinds: []rules.Kind{{Name: bot, Fields: fields}, {Name: cart}},
		Actions: []rules.Action{
			{
				Name: words.Word("add", "Add", "Добавить"), Subject: rules.Table,
				Params: rules.Params{
					{Name: words.Word("kind", "Kind", "Вид"), Type: rules.Choice, Operand: true, Required: true, Choices: []rules.Word{bot, cart}},
					nameParam,
				},
				Open: func(r *rules.Registry, _ *rules.State, in rules.Intent) rules.Params {
					return r.Kind(in.Args["kind"].Word()).Fields
				},
			},
			{
				Name: words.Word("adjust", "Adjust", "Изменить"), Subject: rules.Named,
				Open: func(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
					if s := st.Sheet(in.Actor); s != nil {
						return r.Fields(s)
					}
					return nil
				},
			},
			{
				Name: words.Word("attack", "Attack", "Атака"), Kinds: []rules.Word{bot}, Rolls: true,
				Params: rules.Params{
					{Name: target, Type: rules.SheetRef, Operand: true, Required: true},
					{Name: words.Word("skill", "Skill", "Навык"), Type: rules.Choice, Operand: true, Choices: []rules.Word{melee, aiming}},
					{Name: words.Word("weapon", "Weapon", "Оружие"), Type: rules.ItemRef},
					{Name: words.Word("sneak", "Sneak", "Из засады"), Type: rules.Flag},
					{Name: "ordinal", Type: rules.Number, Max: 9, Pinned: true, Hidden: true},
				},
			},
			{Name: words.Word("ram", "Ram", "Атака"), Kinds: []rules.Word{cart}},
			{
				Name: words.Word("hurt", "Hurt", "Получить урон"),
				Params: rules.Params{
					{Name: words.Word("amount", "Amount", "Сколько"), Type: rules.Number, Operand: true, Required: true, Min: 1, Max: 100},
					rules.FromParam,
				},
			},
			{
				Name: words.Word("buy", "Buy", "Купить"),
				Params: rules.Params{
					{Name: target, Type: rules.SheetRef, Operand: true, Required: true, Kinds: []rules.Word{cart}},
					{Name: rules.ItemSource, Type: rules.ItemRef, Operand: true, Required: true, Holder: target},
					{Name: words.Word("qty", "Quantity", "Количество"), Type: rules.Number, Operand: true, Min: 1, Max: 9},
					{Name: "skill", Type: rules.Choice, Operand: true, Choices: []rules.Word{melee}},
				},
			},
			{
				Name: words.Word("battle", "Battle", "Бой"), Subject: rules.Table,
				Params: rules.Params{
					{Name: words.Word("sheets", "Sheets", "Анкеты"), Type: rules.SheetRef, Operand: true, Many: true},
					sceneParam, {Name: "sneak", Type: rules.Flag},
				},
			},
			{Name: roll, Rolls: true, Params: rules.Params{termsParam}},
			{Name: roll, Subject: rules.Table, Rolls: true, Params: rules.Params{termsParam}},
			{Name: condition, Subject: rules.Named, Params: rules.Params{stateParam}},
			{Name: condition, Subject: rules.Table, Params: rules.Params{stateParam, sceneParam}},
			{
				Name: words.Word("insert", "Insert", "Вставить"), Subject: rules.Table,
				Params: rules.Params{
					{Name: words.Word("line", "Line", "Строка"), Type: rules.Prose, Operand: true, Required: true},
					{Name: words.Word("before", "Before", "Перед"), Type: rules.EntryRef, Required: true},
				},
			},
		},
	})

	state = &rules.State{
		Scenes: []*rules.Scene{{ID: rules.FirstScene}, {ID: id(20), Name: "Old Mine"}},
		Sheets: []*rules.Sheet{
			{
				ID: id(2), Kind: bot, Scene: rules.FirstScene, Name: "Jazz", Aliases: []string{"JZ"},
				Items: []rules.Item{{ID: id(10), Name: "Laser"}, {ID: id(11), Name: "Laser Rifle"}},
				Marks: rules.Marks{
					{Kind: "hit-points", Class: rules.Counter, Traits: rules.Values{rules.Maximum: rules.NumberValue(9)}},
					{Kind: "attack", Class: rules.OpenRoll},
				},
			},
			{ID: id(3), Kind: bot, Scene: rules.FirstScene, Name: "Чёрный Лёд"},
			{ID: id(4), Kind: cart, Scene: rules.FirstScene, Name: "Depot", Items: []rules.Item{{ID: id(12), Name: "Spare Wheel"}}},
			{ID: id(5), Kind: bot, Scene: rules.FirstScene, Name: "Drone"},
			{ID: id(6), Kind: bot, Scene: rules.FirstScene, Name: "Drone 2"},
			{ID: id(7), Kind: bot, Scene: rules.FirstScene, Name: "Jazz Drone"},
			{ID: id(8), Kind: bot, Scene: rules.FirstScene, Name: `R2:"D2", #1`},
			{ID: id(9), Kind: bot, Scene: rules.FirstScene, Name: "Sneak"},
		},
	}
)

func id(entry rules.Seq) rules.ID { return rules.ID{Entry: entry} }
