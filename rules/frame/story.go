package frame

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// A turn's result says how much of the frame is running, which its sentence has said.
	powerSaid = rules.Endings{poweredUp: {}, fullShutdown: {}, partialShutdown: {}}
	// A disabled frame shuts down unasked.
	powerUnsaid = rules.Endings{
		poweredUp: {}, fullShutdown: text.T("a full shutdown", "полное отключение"), partialShutdown: text.T("a partial shutdown", "частичное отключение"),
	}
)

var story = rules.Story{
	rules.Tell("turn", "{actor} shuts down fully", "{actor} полностью отключается").If("shutdown", "full").Ending(powerSaid),
	rules.Tell("turn", "{actor} shuts down all but {online}", "{actor} отключает всё, кроме параметра «{online}»").Ending(powerSaid),
	rules.Tell("turn", "{actor} begins a turn", "{actor} начинает ход").Ending(powerUnsaid),
	rules.Tell("use", "{actor} uses {system}[ on {target}][: {damage} damage]", "{actor} применяет систему «{system}»[, цель — {target}][: урон {damage}]"),
	rules.Tell("use", "{actor} uses a system[ on {target}]", "{actor} применяет систему[, цель — {target}]"),
	rules.Tell("spend", "{actor} spends {amount} {amount|success|successes} of {parameter}", "{actor} тратит {amount} {amount|успех|успеха|успехов} из пула «{parameter}»"),
	rules.Tell("spend", "{actor} draws on a pool[: {parameter}]", "{actor} тратит успехи[ из пула «{parameter}»]"),

	rules.Tell("install", "{actor} takes {system} in hand", "{actor} берёт в руки систему «{system}»").If("in", "arms"),
	rules.Tell("install", "{actor} installs {system}[ in {in}]", "{actor} устанавливает систему «{system}»[ ({in})]"),
	rules.Tell("install", "{actor} installs a system", "{actor} устанавливает систему"),
	rules.Tell("uninstall", "{actor} uninstalls {system}", "{actor} извлекает систему «{system}»"),
	rules.Tell("uninstall", "{actor} uninstalls a system", "{actor} извлекает систему"),
	rules.Tell("hand", "{actor} hands {system} to {to}", "{actor} передаёт предмет «{system}», его получает {to}"),
	rules.Tell("hand", "{actor} hands something to {to}", "{actor} что-то передаёт, а {to} забирает"),

	rules.Tell("damage", "{actor} takes[ {amount}][ {type:lower}] damage[ from {by}]", "{actor} получает[ {type:lower}] урон[ {amount}][, его наносит {by}]"),
	rules.Tell("place", "{actor} places damage[ in {parameter}]", "{actor} распределяет урон[ по слотам «{parameter}»]"),
	rules.Tell("break", "{actor} loses {system}", "{actor} теряет систему «{system}»").If("state", "destroyed"),
	rules.Tell("break", "{actor} suffers a breakdown[ of {system}]", "{actor} получает поломку[ системы «{system}»]"),
	rules.Tell("mend", "{actor} is mended[: {part}][: {system}]", "{actor} проходит ремонт[: {part}][: {system}]"),
}

var battleColumns = []rules.BattleColumn{{Note: needsRepair, Heading: text.T("Needs repair", "Нужен ремонт")}}
