package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADeadlineCountsDownAndAPlayerComesBack(t *testing.T) {
	s := skirmish(t)
	t.Cleanup(s.engine.StartMaintenance(t.Context()))
	anna, gm := s.browser("Anna", phone), s.browser(owner, phone)
	setDeadline := func(choose func()) {
		gm.tap("a[data-action=deadline]")
		choose()
		gm.await("#form-preview", "deadline")
		gm.tap("#commit")
	}

	setDeadline(func() { gm.fill("#field-period .own", "30 minutes") })
	gm.await("[data-deadline]", "30 minutes")
	gm.await("#waiting", "Jazz (Anna) time left: 29 min")
	gm.fits("deadline")
	gm.resize(phone)
	first := anna.await("#mine time", "29 min")
	until[bool](anna, `document.querySelector("#mine time").innerText !== `+quoted(first))

	s.play("deadline 1s")
	anna.await("#mine", "is away")
	assert.Equal(t, "Jazz misses the deadline, and is marked away", s.last().Headline)
	setDeadline(func() { gm.tap(".chip", "No deadline") })
	anna.await("main", "lifts the deadline")
	anna.tap("#mine a", "I'm back")
	anna.tap("#commit")
	assert.NotContains(t, anna.await("#mine", "A post"), "time left")
}
