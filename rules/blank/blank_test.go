package blank_test

import (
	"testing"

	"letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
)

func TestCountersAreABlankSheetsNumbers(t *testing.T) {
	ruletest.Run(t, `
		add blank Thorin
		track Thorin HP 24 max=24
		track Thorin DEX -1 min=-5

		case A counter stays between its ends
		adjust Thorin hp-=30
		? Thorin hp=0 dex=-1
		! adjust Thorin dex-=5
		= error~"1 too few"
		adjust Thorin dex-=4
		track Thorin DEX max=5
		adjust Thorin dex-=4
		? Thorin dex=-5
		track Thorin DEX min=-2
		? Thorin dex=-2
		track Thorin DEX min=none
		adjust Thorin dex+=9
		? Thorin dex=5

		case A value below the lower end is refused with the way to allow it
		! track Thorin Luck -1
		= error~"add min=-1"
		! track Thorin HP -1
		! track Thorin Luck 3 min=5 max=4
		= error~"from 5 up to 4"

		case A counter that cannot be 0 starts at its lower end, and can still be removed and made again
		track Thorin Level min=1 max=20
		? Thorin level=1
		track Thorin Level remove
		track Thorin Level 7
		? Thorin level=7

		case Conditions, items and the scene modify a counter, past its ends too
		condition Thorin Slow dex=-7
		item Thorin Boots dex=2
		condition Mud dex=-1
		? Thorin dex=-7
		stow Thorin Boots
		clear Thorin Slow
		? Thorin dex=-2
		adjust Thorin dex+=1
		clear Mud
		? Thorin dex=0

		case Its counter wins over another game's key of that name
		track Thorin Armor 12
		track Thorin Сила 3
		item Thorin Plate armor=4 сила=1
		condition Жара сила=-2
		? Thorin armor=16 сила=2

		case A game that is played keeps its key in a scene's condition
		add spark Jazz
		track Thorin Сила 3
		condition Жара сила=-2
		? Jazz strength=3

		case A counter does not take the table's own arguments
		track Thorin Rounds 3
		track Thorin Charges 3
		condition Thorin Dazed rounds=2
		item Thorin Wand charges=5
		? Thorin rounds=3 charges=3

		case It has a Russian name
		добавить чистый лист Гимли
		добавить пустая Балин
		счётчик Гимли Ловкость -2 минимум=-3
		состояние Гимли Хромота ловкость=-1
		? Гимли ловкость=-3
	`, games.Games()...)
}

func TestCountersOnOtherKindsAreModifiedToo(t *testing.T) {
	ruletest.Run(t, `
		add spark Jazz
		track Jazz Charisma 6

		case An item works for whoever has the counter
		add trader Olga
		item Olga Crown charisma=3
		item Jazz Crown
		condition Jazz Charming charisma=2
		? Jazz charisma=11

		case An item's trait keeps its name
		track Jazz Цена 1
		track Jazz Price 1
		item Jazz Gem price=50
		item Jazz Ring цена=70
		= arg:price=70
		? Jazz price=1 цена=1

		case An open rule cannot name a secret counter
		track Jazz Doom 2 secret
		! condition Jazz Omen doom=1
		= error~"secret counter"
		! item Jazz Idol doom=1
		! condition Omen doom=1
		condition Jazz Omen doom=1 secret
		? Jazz doom=3
	`, games.Games()...)
}
