package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheOwnerBacksUpAndGoesBackOnAPhone(t *testing.T) {
	s := newHostedSite(t, "")
	s.found(strings.Repeat("Тайгер", 9))
	s.play("add spark Jazz")
	b := s.browser(owner, phone)
	b.open(s.base + "/more?lang=ru")
	b.tap("#owners-page")
	b.tap("#back-up")
	b.await("#backups .good", "проверена")
	b.fits("owner")

	s.play("Jazz: hurt 10")
	b.tap("#files button")
	b.await("#differences", "потеряет 1 запись")
	b.fits("owner-restore")
	b.tap("#confirm")
	b.await("#undo")
	b.fits("owner-restored")
	b.open(s.base)
	assert.Contains(t, b.await("#party", "Jazz"), "100")

	b.open(ownerPath)
	b.tap("#campaigns a", "Стереть")
	b.await("#erase")
	b.fits("owner-erase")
}
