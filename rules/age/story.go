package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	shotEndings    = rules.Endings{rules.Success: text.T("a hit", "попадание"), rules.Failure: text.T("a miss", "промах")}
	contestEndings = rules.Endings{rules.Success: text.T("a win", "победа"), rules.Failure: text.T("a loss", "поражение")}
)

var story = rules.Story{
	rules.Tell("test", "{actor} tests {ability}[ ({focus})]", "{actor} проходит проверку «{ability}[ ({focus})]»"),
	rules.Tell("test", "{actor} makes a test", "{actor} проходит проверку"),
	rules.Tell("contest", "{actor} takes on {target}[ in {ability}]", "{actor} проходит встречную проверку[ «{ability}»], соперник — {target}").Ending(contestEndings),
	rules.Tell("fortune", "{actor} spends Fortune[ to turn a die to {face}]", "{actor} тратит Удачу[, чтобы на кубике стало {face}]"),
	rules.Tell("reserve", "{actor} holds no Fortune back", "{actor} больше не придерживает Удачу").If("amount", "0"),
	rules.Tell("reserve", "{actor} holds back {amount} Fortune", "{actor} придерживает {amount} {amount|очко|очка|очков} Удачи"),
	rules.Tell("reserve", "{actor} decides how much Fortune to hold back", "{actor} решает, сколько Удачи придержать"),

	rules.Tell("attack", "{actor} grapples {target}", "{actor} идёт на захват, цель — {target}").With("grappling"),
	rules.Tell("attack", "{actor} attacks {target}[ with {weapon}][ with {mount}]", "{actor} атакует[ ({weapon})][ ({mount})], цель — {target}").Ending(shotEndings),
	rules.Tell("stunt", "{actor} uses the stunt “{stunt}”[ on {target}]", "{actor} проводит приём «{stunt}»[, {target|цель|цели} — {target}]"),
	rules.Tell("stunt", "{actor} uses a stunt[ on {target}]", "{actor} проводит приём[, {target|цель|цели} — {target}]"),
	rules.Tell("damage", "{actor} rolls damage[: {total}]", "{actor} наносит урон[: {total}]"),
	rules.Tell("finish", "{actor} leaves {target} {condition:lower}", "{actor} решает участь противника: {target}, состояние «{condition}»"),
	rules.Tell("finish", "{actor} decides the fate of a foe[: {target}]", "{actor} решает участь противника[: {target}]"),
	rules.Tell("suffer", "{actor} suffers {amount} damage", "{actor} получает {amount} {amount|единицу|единицы|единиц} урона"),
	rules.Tell("suffer", "{actor} suffers damage", "{actor} получает урон"),
	rules.Tell("first-aid", "{actor} gives {target} first aid", "{actor} оказывает первую помощь, её получает {target}"),
	rules.Tell("condition", "{actor} dies", "{actor} погибает").Of(ageKind).If("name", dead),
	rules.Tell("condition", "{actor} passes out[ for {rounds} {rounds|round|rounds}]",
		"{actor} теряет сознание[ на {rounds} {rounds|раунд|раунда|раундов}]").Of(ageKind).If("name", unconscious),

	rules.Tell("aim", "{actor} takes aim", "{actor} прицеливается"),
	rules.Tell("defend", "{actor} goes on the defensive", "{actor} уходит в оборону"),
	rules.Tell("cover", "{actor} leaves cover", "{actor} выходит из укрытия").If("rating", "0"),
	rules.Tell("cover", "{actor} takes cover of rating {rating}", "{actor} занимает укрытие уровня {rating}"),
	rules.Tell("cover", "{actor} changes cover", "{actor} меняет укрытие"),
	rules.Tell("stand", "{actor} stands up", "{actor} встаёт на ноги"),
	rules.Tell("reload", "{actor} reloads[ {weapon}]", "{actor} перезаряжает оружие[ «{weapon}»]"),
	rules.Tell("pick-up", "{actor} picks up a weapon[: {weapon}]", "{actor} подбирает оружие[ «{weapon}»]"),
	rules.Tell("fix-armor", "{actor} sets the armor right", "{actor} поправляет броню"),
	rules.Tell("escape", "{actor} tries to break free", "{actor} пытается вырваться"),
	rules.Tell("break-through", "{actor} tries to break through", "{actor} пытается прорваться"),

	rules.Tell("pursuit", "The chase is on: {runners}", "Идёт погоня: {runners}"),
	rules.Tell("chase", "{actor} races on", "{actor} делает рывок в погоне"),
	rules.Tell("call-off", "The chase that {actor} is in is called off", "Погоня, в которой участвует {actor}, прекращается"),
	rules.Tell("board", "{actor} takes the controls of {vehicle}", "{actor} садится за руль «{vehicle}»").With("operator"),
	rules.Tell("board", "{actor} boards {vehicle}", "{actor} садится в транспорт «{vehicle}»"),
	rules.Tell("board", "{actor} gets out of the vehicle", "{actor} выходит из транспорта").Without("vehicle"),
	rules.Tell("board", "{actor} gets in or out of a vehicle", "{actor} садится в транспорт или выходит из него"),
	rules.Tell("control", "{actor} fights for control[ of {vehicle}]", "{actor} пытается вернуть контроль над транспортом[ «{vehicle}»]"),
	rules.Tell("sabotage", "{actor} sabotages {target}", "{actor} портит транспорт «{target}»"),
	rules.Tell("repair", "{actor} patches up {target}[ ({system:lower})]", "{actor} наскоро чинит транспорт «{target}»[ ({system:lower})]"),
	rules.Tell("overhaul", "{actor} gets an overhaul[: {system:lower}]", "{actor} проходит полный ремонт[: {system:lower}]"),
}
