package gamefile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/rules"
)

func west(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("testdata/west.yaml")
	require.NoError(t, err)
	return string(source)
}

// toldInRussian gives each problem as the rest of its line from its place on, an arrow, and its message.
func toldInRussian(source string) (all []string) {
	_, problems := gamefile.Check(registry, rules.NewState(), source)
	lines := strings.Split(source, "\n")
	for _, p := range problems {
		all = append(all, fmt.Sprint(string([]rune(lines[p.Line-1])[p.Column-1:]), " → ", p.Message.In(text.Russian)))
	}
	return all
}

func TestASlipIsToldOnceWhereItIsWithItsCure(t *testing.T) {
	const chips, sheet = "      - фишки -= 1\n      - раны -=", "ловкость: {default: 6, min: 4, max: 12}"
	for _, c := range []struct{ right, wrong, at, cure string }{
		{sheet, "ловкость: к6", "к6", "числом граней, 6, а бросают его в действии, в разделе rolls: 1к(поле)"},
		{"game: дикий", "```yaml\ngame: дикий", "```yaml", "удалите её"},
		{sheet, "ловкость: {min: к4}", "к4", "числом граней, 4"},
		{"1к(стрельба)!", "1к стрельба!", "к стрельба", "1к(сила)"},
		{"итог >= сложность", "итог => сложность", "> сложность", "пишите >="},
		{"макс(свой, дикий)", "лучший из(свой, дикий)", "из(", "мин, макс"},
		{"макс(свой, дикий)", "лучший(свой)", "лучший", "есть: мин, макс"},
		{"- снять сам шок", "- если воля >= 8 то снять сам шок", "если", "- if: УСЛОВИЕ"},
		{"- снять сам шок", "- if воля >= 8: снять сам шок", "if", "- if: УСЛОВИЕ"},
		{"- if: вред", "- if вред", "- if", "нужно двоеточие"},
		{"не есть(сам, шок)", "не шок", "шок", "есть(сам, шок)"},
		{"есть(цель, шок)", "цель.шок", "цель.шок", "есть(цель, шок)"},
		{"раны > 0", "увечья > 0", "увечья", "есть: деньги, дух"},
		{"раны > 0", "денги > 0", "денги", "может быть, деньги?"},
		{"снять сам шок", "снять герой шок", "герой", "есть: сам"},
		{"оружие: item", "оружие: предмет", "предмет", "есть: sheet, item"},
		{"type: sheet", "type: анкета", "анкета", "есть: sheet, item"},
		{"[раны, фишки, защита, стойкость]", "раны, фишки", "раны", "[раны, фишки]"},
		{"{ru: [Раны, ранения]}", "Раны, ранения", "Раны", "[Раны, ранения]"},
		{"  проверка:\n    for: стрелок\n", "  проверка:\n", "ловкость", "«for: стрелок»"},
		{"  стерпеть:\n    for: стрелок\n", "  стерпеть:\n", "фишки", "«for: стрелок»"},
		{"one_of: [ловкость", "one_of: [сложность", "сложность", "может быть, ловкость, стойкость?"},
		{"фишки -= 1", "фишки =- 1", "=- 1", "«фишки -= …»"},
		{"фишки -= 1", "фишки = - 1", "= - 1", "«фишки -= …»"},
		{"фишки += 1", "фишки =+ 1к4", "=+", "«фишки += …»"},
		{"фишки += 1", "фишки = +1", "= +", "«фишки += …»"},
		{sheet, "ловкость:{default: 6, min: 4}", "ловкость", "нужен пробел: «ловкость: {default»"},
		{sheet, "ловкость:{default: 6}", "ловкость", "нужен пробел: «ловкость: {default»"},
		{sheet, "ловкость: {default: 6; min: 4}", "; min", "запятые"},
		{sheet, "ловкость: (default: 6, min: 4)", "(default", "фигурные"},
		{sheet, "ловкость: {default: сила * 1,5}", "5}", "* 3 / 2"},
		{"- фишки -= 1", "– фишки -= 1", "– фишки", "дефиса и пробела"},
		{"- фишки -= 1", "-фишки -= 1", "-фишки", "дефиса и пробела"},
		{"- раны -= терпение", "– раны -= терпение", "– раны", "дефиса и пробела"},
		{"- that: фишки", "– that: фишки", "– that", "дефиса и пробела"},
		{chips, "      фишки -= 1\n      раны -=", "раны", "дефиса и пробела"},
		{chips, "      - фишки = 1\n        - раны =", "- раны", "ровно под предыдущей"},
		{chips, "      - заметка Терпит\n        - раны -=", "- раны", "ровно под предыдущей"},
		{"\nnames:", "  сон:\n    gm: да\n    then: раны -= 1\nnames:", "then", "в раздел «actions:»"},
		{"ранения]}\n", "ранения]}\n  сон:\n    then: раны -= 1\n", "then", "в раздел «actions:»"},
		{"  дать фишку:", "дать фишку:", "then", "поправьте отступ"},
		{"\nconditions:", "  конь:\n    fields: {бег: 1}\nconditions:", "fields", "в раздел «kinds:»"},
		{"2 + драка", "2 + дрaка", "дрaка", "латинские и русские буквы"},
		{`"{actor} стреляет, цель — {цель}"`, "«{actor}: выстрел»", "«", "прямые кавычки"},
		{"барабан, набить]", "барабан, перезарядить]", "перезарядить", "уже означает действие"},
		{"проверить, проверять]", "проверить, палить]", "палить]}", "можно ввести как «палить»"},
		{"game:", "Вестерн. Начните с названия.\ngame:", "Вестерн", "со знака #"},
	} {
		require.Contains(t, west(t), c.right)
		got := toldInRussian(strings.Replace(west(t), c.right, c.wrong, 1))
		if assert.Len(t, got, 1, c.wrong) {
			assert.True(t, strings.HasPrefix(got[0], c.at), "%s is not at %s", got[0], c.at)
			assert.Contains(t, got[0], c.cure)
		}
	}
}

func TestWhatOnlyLooksLikeASlipPasses(t *testing.T) {
	for _, c := range [][2]string{
		{" ", "\u00a0"},
		{": ", ":\u202f"},
		{"фишки -= 1", "фишки = -1"},
		{"фишки -= 1", "фишки —= 1"},
		{"терпение / 4", "терпение / 4\n        - фишки"},
		{"терпение / 4", "если(фишки > 0 и\n        терпение = 4, 1, 0)"},
		{"{ru: [Раны, ранения]}", `"Раны, ранения"`},
	} {
		require.Contains(t, west(t), c[0])
		assert.Empty(t, toldInRussian(strings.ReplaceAll(west(t), c[0], c[1])), c[1])
	}
}
