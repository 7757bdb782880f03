package pilot

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	blowEndings = rules.Endings{
		hit: text.T("a hit", "попадание"), nearMiss: text.T("a hit off the mark", "попадание рядом"), miss: text.T("a miss", "промах"),
	}
	footing = rules.Endings{stumble: text.T("a stumble", "заминка"), fall: text.T("a fall", "падение")}
	roads   = rules.Endings{danger: text.T("danger ahead", "впереди опасность"), safe: text.T("a quiet road", "спокойный путь")}
	deals   = rules.Endings{
		rules.Success: text.T("a better price", "цена выгоднее"), rules.Failure: text.T("a worse price", "цена хуже"), even: text.T("the same price", "цена прежняя"),
	}
)

var story = rules.Story{
	rules.Tell("check", "{actor} rolls for {skill}", "{actor} проходит проверку «{skill}»"),
	rules.Tell("check", "{actor} makes a check", "{actor} проходит проверку"),
	rules.Tell("notice", "{actor} looks out for mines", "{actor} высматривает мины").If("what", "mines"),
	rules.Tell("notice", "{actor} looks out for the enemy", "{actor} высматривает противника").If("what", "enemy"),
	rules.Tell("notice", "{actor} keeps a lookout", "{actor} осматривается"),
	rules.Tell("travel", "{actor} travels[ {hexes} {hexes|hex|hexes}][ through {region}]",
		"{actor} отправляется в путь[ на {hexes} {hexes|гекс|гекса|гексов}][ по региону «{region}»]").Ending(roads),
	rules.Tell("encounters", "{author} draws up a table of encounters", "{author} составляет таблицу встреч"),

	rules.Tell("move", "{actor} runs {hexes} {hexes|hex|hexes}", "{actor} пробегает {hexes} {hexes|гекс|гекса|гексов}").With("run").Ending(footing),
	rules.Tell("move", "{actor} moves[ {hexes} {hexes|hex|hexes}]", "{actor} перемещается[ на {hexes} {hexes|гекс|гекса|гексов}]").Ending(footing),
	rules.Tell("jump", "{actor} jumps[ {hexes} {hexes|hex|hexes}]", "{actor} прыгает[ на {hexes} {hexes|гекс|гекса|гексов}]").Ending(footing),
	rules.Tell("sit", "{actor} brings the machine to its knees", "{actor} сажает машину").Ending(footing),
	rules.Tell("lie", "{actor} lays the machine down", "{actor} кладёт машину на землю").Ending(footing),
	rules.Tell("rise", "{actor} gets the machine up", "{actor} поднимает машину").Ending(footing),
	rules.Tell("stability", "{actor} tries to stay upright", "{actor} пытается устоять").Ending(footing),

	rules.Tell("ram", "{actor} rams {target}", "{actor} идёт на таран, цель — {target}").Ending(blowEndings),
	rules.Tell("melee", "{actor} strikes {target}", "{actor} бьёт врукопашную, цель — {target}").Ending(blowEndings),
	rules.Tell("death-from-above", "{actor} drops on {target} from above", "{actor} обрушивается сверху, цель — {target}").Ending(blowEndings),
	rules.Tell("evade", "{actor} tries to evade the blow", "{actor} пытается уклониться от удара"),
	rules.Tell("aim", "{actor} takes aim[ with {weapon}]", "{actor} целится[ ({weapon})]"),
	rules.Tell("shoot", "{actor} shoots {target}[ with {weapon}]", "{actor} стреляет[ ({weapon})], цель — {target}").Ending(blowEndings),
	rules.Tell("damage", "{actor} takes {amount} damage[ to the {segment:lower}][ from {by}]",
		"{actor} получает {amount} {amount|единицу|единицы|единиц} урона[ ({segment:lower})][, его наносит {by}]"),
	rules.Tell("damage", "{actor} takes damage[ to the {segment:lower}][ from {by}]", "{actor} получает урон[ ({segment:lower})][, его наносит {by}]"),
	rules.Tell("impact", "{actor} takes[ {amount}] damage from a blow[ by {by}]", "{actor} получает урон[ {amount}] от удара[, его наносит {by}]"),

	rules.Tell("repair", "{actor} pays[ {price}] for repairs", "{actor} платит[ {price}] за ремонт").With("paid"),
	rules.Tell("repair", "{actor} pays {price} for repairs", "{actor} платит {price} за ремонт"),
	rules.Tell("repair", "{actor} repairs the machine", "{actor} чинит машину"),
	rules.Tell("mount", "{actor} mounts {item}[ for {price}]", "{actor} ставит на машину предмет «{item}»[ за {price}]"),
	rules.Tell("mount", "{actor} mounts some gear", "{actor} ставит на машину снаряжение"),
	rules.Tell("unmount", "{actor} unmounts {item}[ for {price}]", "{actor} снимает с машины предмет «{item}»[ за {price}]"),
	rules.Tell("unmount", "{actor} unmounts some gear", "{actor} снимает с машины снаряжение"),
	rules.Tell("salvage", "{actor} pays {price} to salvage {item}[ ×{qty:several}] from {wreck}",
		"{actor} за {price} снимает с остова «{wreck}» предмет «{item}»[ ×{qty:several}]"),
	rules.Tell("salvage", "{actor} tries to salvage {item}[ ×{qty:several}] from {wreck}",
		"{actor} пробует снять с остова «{wreck}» предмет «{item}»[ ×{qty:several}]").Without("paid"),
	rules.Tell("salvage", "{actor} picks over the wreck of {wreck}", "{actor} разбирает остов «{wreck}»"),
	rules.Tell("basket", "{actor} settles up at the workshop and receives {proceeds}", "{actor} рассчитывается в мастерской и получает {proceeds}"),
	rules.Tell("basket", "{actor} settles up at the workshop[ and pays {outlay}]", "{actor} рассчитывается в мастерской[ и платит {outlay}]"),
	rules.Tell("prize", "{actor} takes {mech} as a prize", "{actor} забирает мех «{mech}» как трофей"),
	rules.Tell("embark", "{actor} climbs into {machine}", "{actor} пересаживается в машину «{machine}»"),
	rules.Tell("haggle", "{actor} haggles with {trader} over the mech {mech}", "{actor} и {trader} торгуются за мех «{mech}»").Ending(deals),
	rules.Tell("buy", "{actor} buys the mech {mech} from {trader}[ for {price}]", "{actor} покупает у торговца «{trader}» мех «{mech}»[ за {price}]"),
	rules.Tell("sell", "{actor} sells the mech {mech} to {trader}[ for {price}]", "{actor} продаёт торговцу «{trader}» мех «{mech}»[ за {price}]"),
	rules.Tell("haggle", "{actor} haggles with {trader}[ over {item}]", "{actor} и {trader} торгуются[ за товар «{item}»]").Ending(deals),
	rules.Tell("buy", "{actor} buys[ {item}][ ×{qty:several}] from {trader}[ for {price}]",
		"{actor} покупает у торговца «{trader}» товар[ «{item}»][ ×{qty:several}][ за {price}]"),
	rules.Tell("sell", "{actor} sells[ {item}][ ×{qty:several}] to {trader}[ for {price}]",
		"{actor} продаёт торговцу «{trader}» товар[ «{item}»][ ×{qty:several}][ за {price}]"),

	rules.Tell("open", "{actor} opens for trade", "{actor} открывает торговлю"),
	rules.Tell("close", "{actor} closes for trade", "{actor} прекращает торговлю"),
	rules.Tell("item", "{actor} is out of {name}", "{actor} больше не продаёт товар «{name}»").Of(traderKind).If("qty", "0"),
	rules.Tell("item", "{actor} stocks {name}[ ×{qty}][ at {price}]", "{actor} выставляет на продажу товар «{name}»[ ×{qty}][ по цене {price}]").Of(traderKind),
	rules.Tell("load", "{author} loads {steps} {steps|price|prices}", "{author} загружает {steps} {steps|цену|цены|цен}").Of(traderKind).If("steps", "item"),
}

var battleColumns = []rules.BattleColumn{{Note: needsRepair, Heading: text.T("Needs repair", "Нужен ремонт")}}

var unsaid = rules.Unsaid{Zeros: []rules.Word{percent}}
