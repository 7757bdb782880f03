package rules

import "letopis/internal/base/text"

var words = text.BuiltIn("rules")

// Words that the kit itself uses and every game shares.
var (
	Money   = words.Word("money", "Money", "Деньги", "credits", "cash", "кредиты")
	Maximum = words.Word("max", "Maximum", "Максимум", "макс")
	// Total is the fact that holds a roll's total.
	Total = words.Word("total", "Total", "Итог")
	// Qty is how many of an item, as an argument and as a fact.
	Qty = words.Word("qty", "Quantity", "Количество", "кол-во")
	// Base is the first term of an effective value: the number on the sheet.
	Base       = words.Word("base", "On the sheet", "В анкете")
	ItemSource = words.Word("item", "Item", "Предмет")
	// HomeMade is the kind of every home-made condition. The mark's Name tells them apart.
	HomeMade  = words.Word("home-made", "Home-made", "Самодельное")
	MainScene = words.Word("main", "Main", "Основная")
	// None is how a line writes an empty value.
	None = words.Word("none", "None", "Нет")

	// IsActing is the condition of the sheet whose turn it is.
	IsActing = words.Word("acting", "Acting", "Ходит")
	// Away is the condition of a sheet whose turns are skipped.
	Away = words.Word("away", "Away", "Отсутствует")
	// Overdue is the result of the entry by which the table marks a silent sheet away, and a trait of that condition.
	Overdue = words.Word("overdue", "Deadline missed", "Срок пропущен")

	Success = words.Word("success", "Success", "Успех")
	Failure = words.Word("failure", "Failure", "Неудача")

	// OwesAnswer, OwesDamage and OwesChoice are what an open roll can wait for.
	OwesAnswer = words.Word("answer", "An answer to an attack", "Ответ на атаку")
	OwesDamage = words.Word("damage-due", "The damage of a hit", "Урон от попадания")
	OwesChoice = words.Word("choice", "A choice", "Выбор")

	// DamageDealt and DamageTaken are tallies for the battle report.
	DamageDealt = words.Word("dealt", "Damage dealt", "Нанесено урона")
	DamageTaken = words.Word("taken", "Damage taken", "Получено урона")
)

// Back is the action that ends [Away].
const Back Word = "back"
