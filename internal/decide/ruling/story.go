package ruling

import (
	"letopis/internal/game/gamefile"
	"letopis/rules"
)

// In these, {about} is the sentence of the entry ruled on, or of the inserted one, and {changes} are an amendment's.
var story = rules.Story{
	rules.Tell(void, "{author} voids entry {entry}[ ({about})]", "{author} отменяет запись {entry}[ ({about})]"),
	rules.Tell(amend, "{author} mends the rules of the game “{game.title:translated}”", "{author} исправляет правила игры «{game.title:translated}»").With(gamefile.IDArg),
	rules.Tell(amend, "{author} corrects entry {entry}[ ({about})][: {changes}]", "{author} исправляет запись {entry}[ ({about})][: {changes}]"),
	rules.Tell(reroll, "{author} rerolls entry {entry}[ ({about})]", "{author} перебрасывает кубики записи {entry}[ ({about})]"),
	rules.Tell(insert, "{author} inserts before entry {before}[: {about}]", "{author} вставляет перед записью {before}[: {about}]"),
	rules.Tell(reorder, "{author} moves entry {entry}[ ({about})] before entry {before}", "{author} ставит запись {entry}[ ({about})] перед записью {before}"),
	rules.Tell(rewind, "{author} rewinds every scene to entry {entry}[ ({about})][, keeping {keep}]", "{author} откатывает все сцены к записи {entry}[ ({about})][, оставляя {keep}]").With(allParam.Name),
	rules.Tell(rewind, "{author} rewinds the scene to entry {entry}[ ({about})][, keeping {keep}]", "{author} откатывает сцену к записи {entry}[ ({about})][, оставляя {keep}]"),
	rules.Tell(overturn, "{author} overturns ruling {entry}[ ({about})]", "{author} пересматривает решение {entry}[ ({about})]"),
	rules.Tell(uphold, "{author} upholds entry {entry}[ ({about})]", "{author} оставляет в силе запись {entry}[ ({about})]"),
	rules.Tell(concede, "{author} concedes that entry {entry}[ ({about})] was wrong", "{author} признаёт ошибку в записи {entry}[ ({about})]"),
}
