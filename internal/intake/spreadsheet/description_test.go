package spreadsheet_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/intake/spreadsheet"
)

var keep = spreadsheet.Options{Keep: true}

func TestAProfileKeepsItsStoryAsWritten(t *testing.T) {
	lines, _ := load(t, "[b]Name:[/b] Jazz\r\nStrength: 7\r\n\r\n[b]Description:[/b] Tall; loud, kind.\r\n- likes music...\r\n\r\n\r\nBorn\x07 in Iacon: a long story.", plain)
	assert.Equal(t, []string{"add spark Jazz strength=7", `describe Jazz text="Tall; loud, kind.\n- likes music...\n\nBorn in Iacon: a long story."`}, lines)

	lines, notes := load(t, "Name: Jazz\nStrength: 7\n"+strings.Repeat("я", 3990)+"\nThe very last line.\nAnd another.", plain)
	require.Len(t, lines, 2)
	assert.True(t, strings.HasSuffix(lines[1], `я\nThe very"`))
	assert.Equal(t, []string{"4: a description takes 4000 characters, so the rest is left out, from: last line."}, notes)
}

func TestOtherColumnsAreKeptOnlyOnRequest(t *testing.T) {
	const file = "№;Вид;Имя;Фракция;Описание;Примечание;# old;Сила\n1;искра;Jazz;автобот;Весёлый.;шпион;x;7\n2;искра;Rod\n3;;;;;итого"
	_, problems := load(t, file, plain)
	assert.Contains(t, strings.Join(problems, ""), "no sheet or item has the key “Фракция”")

	lines, notes := load(t, file, keep)
	assert.Equal(t, []string{"add spark Jazz strength=7", `describe Jazz text="Весёлый.\nФракция: автобот" gm=шпион`, "add spark Rod"}, lines)
	assert.Contains(t, notes, "1: the column “Примечание” goes into the GM's note, which players do not see")

	lines, _ = load(t, "owner,name,price,maker\nDepot,Laser,5,Kaon Arms", keep)
	assert.Equal(t, []string{"item Depot Laser price=5", `describe Depot Laser "maker: Kaon Arms"`}, lines)
}

func TestACellKeepsItsLinesAndWhatIsForTheGMStaysSo(t *testing.T) {
	lines, _ := load(t, "kind,name,Bio,GM notes,Мастерство\r\nspark,Jazz,\"Loud.\r\n\r\nKind.\",A spy.,высокое", keep)
	assert.Equal(t, []string{"add spark Jazz", `describe Jazz text="Bio: Loud.\n\nKind.\nМастерство: высокое" gm="A spy."`}, lines)

	lines, _ = load(t, "Имя: Jazz\nПрочность: 7\nВесёлый.\nДля мастера: шпион", plain)
	assert.Equal(t, []string{"add spark Jazz durability=7", `describe Jazz text=Весёлый. gm="Для мастера: шпион"`}, lines)
}

func TestAMechMayNameItsOwner(t *testing.T) {
	lines, problems := load(t, "kind,name,structure,owner,price\nmech,Hunter,60,Depot,700\nmech,Atlas,80,,", plain)
	assert.Equal(t, []string{"add mech Hunter structure=60 price=700 owner=Depot", "add mech Atlas structure=80"}, lines, problems)
}

func TestKeepDoesNotHideAMistake(t *testing.T) {
	for file, problem := range map[string]string{
		"kind,name,agilty\nspark,Jazz,8":    "did you mean agility",
		"kind,name,structure\nspark,Jazz,8": "has no “structure”",
		"kind,name,faction\n" + numbered("spark,Drone#,x", 450) + "owner,name,maker\n" + numbered("Depot,Gun#,x", 51): "rows and descriptions together",
	} {
		lines, problems := load(t, file, keep)
		assert.Empty(t, lines)
		assert.Contains(t, strings.Join(problems, ""), problem)
	}
}

func numbered(row string, n int) (rows string) {
	for i := range n {
		rows += strings.Replace(row, "#", strconv.Itoa(i), 1) + "\n"
	}
	return rows
}

func TestAFramesProfileKeepsWhatIsNotItsNotation(t *testing.T) {
	lines, _ := load(t, "Name: Wasp\nA raider, built for the quarry.\nHeat Capacity: 6\nGrid: 1\n1: [Laser]\nCPU: 1\nEngines: 1\nPsi: 1\n[b]Owner's motto:[/b] never land.", plain)
	require.Len(t, lines, 2)
	assert.Equal(t, `describe Wasp text="A raider, built for the quarry.\nOwner's motto: never land."`, lines[1])
}
