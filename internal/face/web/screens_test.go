package web

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var shots = flag.String("shots", "", "save a screenshot of every page in this directory")

var inRussian = strings.NewReplacer(
	"Tyger Pax", "Мост у Тайгер-Пакса", "Anna", "Анна", "Jazz", "Джаз", "Prime", "Прайм", "Starscream", "Старскрим", "Wasp", "Оса",
	"Rifle", "Винтовка", "Emitter", "Излучатель", "Atlas", "Атлас", "Ivan", "Иван", "Depot", "Склад", "Laser", "Лазер", "Hangar", "Ангар",
	"Mira", "Мира", "Thug", "Громила", "Docks", "Доки", "Dazzled", "Засветка", "Pistol", "Пистолет",
	"diving from above", "пикирует сверху", "not his turn", "не его ход",
	"he had landed, so no bonus for height", "он уже сел, бонуса за высоту нет", "he was on the bridge tower", "он стоял на башне моста")

type screen struct{ name, path string }

var (
	playersScreens = []screen{
		{"table", ""}, {"result", "?done=8"}, {"attack", "/do?actor=3&action=attack&a.target=Starscream"}, {"actions", "/actions?actor=3"},
		{"spark", "/s/Jazz"}, {"frame", "/s/Wasp"}, {"mech", "/s/Atlas"}, {"pilot", "/s/Ivan"}, {"why", "/s/Jazz/why/agility"},
		{"entry", "/e/10"}, {"dispute", "/do?action=dispute&entry=17"}, {"log", "/log?before=20"}, {"workshop", "/workshop"},
		{"buy", "/do?line=Ivan:+buy+Depot+Laser"}, {"more", "/more"}, {"devices", "/devices"}, {"bots", "/bots"}, {"missing", "/e/999"},
	}
	gmsScreens = []screen{
		{"gm", ""}, {"desk", "/desk"}, {"amend", "/do?action=amend&entry=10&a.mod=0"}, {"past", "/past?at=12&view=seen"},
		{"age", "/s/Thug"}, {"add", "/do?action=add"}, {"edit", "/do?actor=Jazz&action=adjust"}, {"members", "/members"},
		{"rules", "/rules"}, {"set", "/do?action=set"}, {"ledger", "/ledger"}, {"proof", "/e/13"},
	}
)

// overflowing lists what sticks out of the window, or out of its card.
const overflowing = `[...document.querySelectorAll("main *, header *")].filter(e => {
	const box = e.getBoundingClientRect(), card = e.parentElement.closest(".card, .timeline, .preview");
	return e.checkVisibility() && !e.closest("svg") && box.right > (card?.getBoundingClientRect().right ?? innerWidth) + 1;
}).map(e => e.tagName + "." + e.className + " " + e.textContent.trim().slice(0, 30))`

func TestEveryPageFitsItsScreen(t *testing.T) {
	for lang, words := range map[string]*strings.Replacer{"en": strings.NewReplacer(), "ru": inRussian} {
		t.Run(lang, func(t *testing.T) {
			s := fullSite(t, words)
			for name, screens := range map[string][]screen{words.Replace("Anna"): playersScreens, owner: gmsScreens} {
				b := s.browser(name, phone)
				b.open("/?lang=" + lang)
				if name == owner {
					b.look(lang+"-home", "/")
					b.look(lang+"-welcome", s.link(words.Replace("Anna")))
				}
				for _, page := range screens {
					b.look(lang+"-"+page.name, s.base+words.Replace(page.path))
				}
				if name != owner {
					t.Run("dark", func(t *testing.T) { b.lookInTheDark(t, lang+"-dark", s.base+"/s/3") })
				}
			}
		})
	}
}

func (b *browser) lookInTheDark(t *testing.T, name, path string) {
	tab := b.chromium(t, "Firefox's WebDriver BiDi cannot switch the colour scheme")
	_, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	require.NoError(t, err)
	(&browser{site: &site{t: t}, driver: b.driver, origin: b.origin}).look(name, path)
}

func (b *browser) look(name, path string) {
	b.open(path)
	b.fits(name)
}

// fits checks the page that is open.
func (b *browser) fits(name string) {
	for _, width := range []int64{phone, desktop} {
		b.resize(width)
		assert.Empty(b.t, until[[]string](b, overflowing), "%s at %d px", name, width)
		if *shots == "" {
			continue
		}
		b.must(b.driver.resize(width, max(tall, until[int64](b, "document.documentElement.scrollHeight"))))
		image, err := b.driver.screenshot()
		require.NoError(b.t, err)
		require.NoError(b.t, os.WriteFile(filepath.Join(*shots, fmt.Sprintf("%s-%d.png", name, width)), image, 0o600))
	}
}
