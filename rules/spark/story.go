package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	blows = rules.Endings{
		criticalSuccess: text.T("a critical hit", "критическое попадание"),
		rules.Success:   text.T("a hit", "попадание"),
		minorSuccess:    text.T("a glancing hit", "слабое попадание"),
		rules.Failure:   text.T("a miss", "промах"),
		criticalFailure: text.T("a critical failure", "критический провал"),
	}
	contests = rules.Endings{rules.Success: text.T("a win", "победа"), rules.Failure: text.T("a loss", "поражение"), tie: text.T("a tie", "ничья")}
)

var story = rules.Story{
	rules.Tell("check", "{actor} rolls for {skill}", "{actor} проходит проверку «{skill}»"),
	rules.Tell("check", "{actor} makes a check", "{actor} проходит проверку"),
	rules.Tell("contest", "{actor} takes on {target}[ in {skill}]", "{actor} состязается[ ({skill})], соперник — {target}").Ending(contests),
	rules.Tell("hide", "{actor} hides[ from {observers}]", "{actor} прячется[, пока рядом {observers}]"),
	rules.Tell("spot", "{actor} looks for {target}", "{actor} высматривает, где прячется {target}"),

	rules.Tell("attack", "{actor} strikes {target} from hiding[ with {weapon}]", "{actor} атакует исподтишка[ ({weapon})], цель — {target}").With("sneak").Ending(blows),
	rules.Tell("attack", "{actor} shoots {target}[ with {weapon}]", "{actor} стреляет[ ({weapon})], цель — {target}").If("skill", "shooting").Ending(blows),
	rules.Tell("attack", "{actor} strikes {target}[ with {weapon}]", "{actor} наносит удар[ ({weapon})], цель — {target}").If("skill", "melee").Ending(blows),
	rules.Tell("attack", "{actor} attacks {target}[ with {weapon}]", "{actor} атакует[ ({weapon})], цель — {target}").Ending(blows),
	rules.Tell("feint", "{actor} feints", "{actor} делает финт"),
	rules.Tell("dodge", "{actor} parries with {weapon}", "{actor} парирует ({weapon})"),
	rules.Tell("dodge", "{actor} dodges", "{actor} уклоняется"),
	rules.Tell("counter", "{actor} counterattacks[ {target}][ with {weapon}]", "{actor} контратакует[ ({weapon})][, цель — {target}]"),
	rules.Tell("warcry", "{actor} ends the war cry", "{actor} обрывает боевой клич").With("stop"),
	rules.Tell("warcry", "{actor} raises a war cry[ for {allies}]", "{actor} издаёт боевой клич[, его {allies|подхватывает|подхватывают} {allies}]").Without("stop"),
	rules.Tell("warcry", "{actor} raises or ends a war cry", "{actor} издаёт или обрывает боевой клич"),
	rules.Tell("barrier", "{actor} raises a force barrier[ over {target}]", "{actor} ставит силовой барьер[, под защитой — {target}]"),

	rules.Tell("hurt", "{actor} takes {amount} damage", "{actor} получает {amount} {amount|единицу|единицы|единиц} урона"),
	rules.Tell("hurt", "{actor} takes damage", "{actor} получает урон"),
	rules.Tell("injure", "{actor} is injured[: {system:lower} {severity:lower}]", "{actor} получает травму[: {system:lower}, {severity:lower}]"),
	rules.Tell("condition", "{actor} dies", "{actor} погибает").Of(sparkKind).If("name", dead),
	rules.Tell("condition", "{actor} falls into stasis[ for {rounds} {rounds|round|rounds}]",
		"{actor} впадает в стазис[ на {rounds} {rounds|раунд|раунда|раундов}]").Of(sparkKind).If("name", stasis),
	rules.Tell("mishap", "{actor} pays for a critical failure", "{actor} расплачивается за критический провал"),
	rules.Tell("free", "{actor} pulls free", "{actor} высвобождается"),
	rules.Tell("heal", "{actor} regains[ {amount}] health", "{actor} восстанавливает здоровье[ на {amount}]"),
	rules.Tell("repair", "{actor} repairs {patient}[ ({system:lower})]", "{actor} ведёт ремонт[ ({system:lower})], помощь получает {patient}"),
	rules.Tell("refuel", "{actor} refuels[ with {amount} energy]", "{actor} заправляется[ на {amount} {amount|единицу|единицы|единиц} энергии]"),
	rules.Tell("rest", "{actor} rests", "{actor} отдыхает"),
	rules.Tell("super-mode", "{actor} leaves super mode", "{actor} выходит из супер-режима").With("stop"),
	rules.Tell("super-mode", "{actor} enters super mode", "{actor} входит в супер-режим").Without("stop"),
	rules.Tell("super-mode", "{actor} switches mode", "{actor} переключает режим"),
}
