package ruling

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

var (
	notRuling      = text.Say("entry {1} is not a ruling; play is removed with void", "запись {1} — не решение мастера; игровое действие убирают командой «отменить»")
	overturnedOnce = text.Say("ruling {1} was already overturned by entry {2}", "решение {1} уже пересмотрено в записи {2}")
	finalWord      = text.Say("entry {1} is an overturn and cannot be overturned; make the first ruling again",
		"запись {1} — пересмотр, а его пересмотреть нельзя; вынесите первое решение заново")
	playResumed = text.Say("rewind {1} cannot be overturned: play resumed with entry {2}", "откат {1} нельзя пересмотреть: игра продолжилась записью {2}")
)

func (h *hearing) overturn() error {
	old, err := Present(h.Reader, h.Ruling.Target)
	switch {
	case err != nil:
		return err
	case old.Ruling == nil:
		return fault.Refused(notRuling, old.Seq)
	case old.OverturnedBy != 0:
		return fault.Refused(overturnedOnce, old.Seq, old.OverturnedBy)
	}
	switch old.Ruling.Verb {
	case events.Overturn:
		return fault.Refused(finalWord, old.Seq)
	case events.Uphold, events.Concede:
		return nil
	case events.Insert:
		return h.reviseFrom(old.Place)
	case events.Rewind:
		return h.overturnRewind(old)
	}
	target, err := Find(h.Reader, old.Target)
	if err != nil {
		return err
	}
	if old.Ruling.Verb != events.Reorder {
		return h.reviseFrom(target.Place)
	}
	from, err := h.move()
	if err != nil {
		return err
	}
	return h.reviseFrom(min(from, target.Place))
}

func (h *hearing) overturnRewind(old *projections.Entry) error {
	scene := old.Scene
	if old.Ruling.All {
		scene = rules.ID{}
	}
	resumed, err := h.Reader.PlayedAfter(old.Seq, scene)
	if err != nil {
		return err
	}
	if resumed != nil {
		return fault.Refused(playResumed, old.Seq, resumed.Seq)
	}
	from, err := h.Reader.Earliest(old.Ruling.Rewound)
	if err != nil {
		return err
	}
	return h.reviseFrom(from)
}
