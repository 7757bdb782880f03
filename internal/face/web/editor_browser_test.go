package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/game/shipped"
	"letopis/rules"
)

// retype types over the first place where the editor has some words.
func (b *browser) retype(old, typed string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf(`((field, old) => {
		const at = field.value.indexOf(old);
		field.focus();
		field.setSelectionRange(at, at + old.length);
		return at >= 0;
	})(document.querySelector("#source"), %s)`, quoted(old)))
	b.press(typed)
}

func (b *browser) edited() string { return until[string](b, `document.querySelector("#source").value`) }

func (b *browser) settled() { until[bool](b, `!document.querySelector("[data-previewing]")`) }

func TestANewcomerWritesTriesAndAddsAGame(t *testing.T) {
	s := newSite(t, "Иакон")
	b := s.browser(owner, phone)
	b.open(s.base + "?lang=ru")
	b.fits("ru-games-first-steps")
	b.resize(phone)
	b.tap("[data-action=own-game]")
	b.tap("[data-action=write]")
	b.await("#verdict", "ошибок нет")

	b.retype("2к6 + мощь", "2к6 + мошь")
	b.await(".problems", "строка 20:20", "мощь")
	assert.Equal(t, "мошь", b.await(".lines > :nth-child(20).faulty mark"))
	b.retype("game", "game")
	b.tap(".problems a")
	assert.Equal(t, "мошь", until[string](b, `(e => e.value?.substr(e.selectionStart, 4))(document.activeElement)`))
	b.fits("ru-editor-problem")
	b.resize(phone)
	b.retype("мошь", "мощь")
	b.retype("мощь: 1", "мощь: 1\rудача: 3")
	b.await("#verdict", "ошибок нет")
	written := b.edited()
	assert.Contains(t, written, "\n      удача: 3\n", "a new line keeps the indent")

	b.tap("#examples button", "Выпад")
	b.await(".tried", "Шансы", "58,3%")
	b.await("[data-sheet=Герой1]", "Удача", "Защита")
	b.fits("ru-editor-tried")
	b.resize(phone)
	dice := b.await(".tried .faces")

	b.reload()
	b.await("#restored")
	assert.Equal(t, dice, b.await(".tried .faces"))
	b.tap(".lang")
	b.await(".tried", "Odds", "58.3%")
	assert.Equal(t, written, b.edited())
	b.open(s.base + "/editor")
	assert.Equal(t, written, b.edited())
	assert.Equal(t, rules.Seq(1), s.last().Seq)

	b.tap("#ways button", "Add")
	b.await("#game-preview", "Выпад")
	b.fits("en-editor-add")
	b.resize(phone)
	b.tap("#record")
	b.await("#games [data-game]", "Моя игра", "Version 1")
	assert.Equal(t, written, s.gameSource("моя-игра"))
	b.fits("en-games")
	b.open(s.base + "/editor")
	assert.Equal(t, myGame, b.edited(), "a draft goes once it is recorded")

	b.open(s.base)
	b.tap("summary", "Another game")
	b.tap("button[data-shipped]")
	b.await("#done")
	assert.Equal(t, shipped.Names()[0], s.last().Game.ID)

	b.open(s.base + "/editor?game=" + shipped.Names()[0])
	b.retype("game:", "# "+strings.Repeat("слово-слово ", 5)+strings.Repeat("w", 45)+"\rgame:")
	assert.InDelta(t, 0, until[float64](b, `(field => {
		field.style.height = "0";
		const spare = field.previousSibling.lastChild.offsetTop + field.previousSibling.lastChild.offsetHeight - field.scrollHeight;
		field.style.height = "";
		return spare;
	})(document.querySelector("#source"))`), 1, "the numbered lines wrap as the text does")
	b.tap("#examples button:last-child")
	b.await(".tried")
	b.fits("en-editor-shipped")
}

func TestMendingARuleWhileOthersPlay(t *testing.T) {
	s := duel(t)
	gm, anna := s.browser(owner, phone), s.browser("Anna", phone)
	anna.open(s.base + "/games?lang=ru")
	anna.fits("ru-games-player")
	anna.tap("[data-action=read]")
	anna.await("#listing", "guard: 7 + might")

	gm.open(s.base + "/games")
	gm.tap("[data-game] [data-action=edit]")
	gm.retype("7 + might", "9 + might")
	gm.tap("#ways button", "Mend the past")
	gm.await("#game-preview", "guard: 9 + might", "Hit", "Miss")
	gm.fill("[name=note]", "too easy")

	_, err := s.table.FixGame(t.Context(), uploadOf(strings.Replace(myGame, "1d6", "1d6 + 1", 1)), "more harm")
	require.NoError(t, err)
	head := s.last().Seq
	gm.await("#overtaken", "was changed after you opened the editor")
	anna.await("#listing", "1d6 + 1")
	gm.tap("#record")
	gm.await("#game-preview", "tick the box", "1d6 + 1")
	gm.fits("en-editor-overtaken")
	gm.reload()
	gm.await("#overtaken", "was changed after you opened the editor")
	assert.Equal(t, harder, gm.edited())
	assert.Equal(t, head, s.last().Seq)

	gm.resize(phone)
	gm.tap("#ways button", "Mend the past")
	gm.tap("[name=replace]")
	gm.tap("#record")
	gm.await("#games", "too easy")
	assert.Equal(t, int64(10), s.value("Bob", "grit"))
	anna.await("#listing", "guard: 9 + might")
	anna.fits("ru-game-player")
	anna.look("ru-game-fix-entry", fmt.Sprint(s.base, "/e/", s.last().Seq))

	// The game leaves play under an open editor, whose page is then no longer to be had.
	gm.tap("[data-game] [data-action=edit]")
	gm.retype("My game", "Our game")
	gm.settled()
	s.play("void 2 # another game")
	gm.await("#overtaken", "taken out of play")
	gm.reload()
	assert.Contains(t, gm.edited(), "Our game")
}
