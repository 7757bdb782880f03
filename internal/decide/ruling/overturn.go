package ruling

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	notRuling      = text.Say("entry {1} is not a ruling; play is removed with void", "запись {1} — не решение мастера; игровое действие убирают командой «отменить»")
	overturnedOnce = text.Say("ruling {1} was already overturned by entry {2}", "решение {1} уже пересмотрено в записи {2}")
	finalWord      = text.Say("entry {1} is an overturn and cannot be overturned; make the first ruling again",
		"запись {1} — пересмотр, а его пересмотреть нельзя; вынесите первое решение заново")
	playResumed = text.Say("rewind {1} cannot be overturned: play resumed with entry {2}", "откат {1} нельзя пересмотреть: игра продолжилась записью {2}")
)

func (d *decision) overturn() error {
	old, err := Present(d.History, d.Ruling.Target)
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
		return d.reviseFrom(old.Place)
	case events.Rewind:
		return d.overturnRewind(old)
	}
	target, err := Find(d.History, old.Target)
	if err != nil {
		return err
	}
	if old.Ruling.Verb != events.Reorder {
		if err := d.reviseFrom(target.Place); err != nil || !IsFix(old.Ruling) {
			return err
		}
		return d.warnOfOverturnedFix(old, target)
	}
	from, err := d.move()
	if err != nil {
		return err
	}
	return d.reviseFrom(min(from, target.Place))
}

func (d *decision) overturnRewind(old *history.Entry) error {
	scene := old.Scene
	if old.Ruling.All {
		scene = rules.ID{}
	}
	resumed, err := d.History.PlayedAfter(old.Seq, scene)
	if err != nil {
		return err
	}
	if resumed != nil {
		return fault.Refused(playResumed, old.Seq, resumed.Seq)
	}
	from, err := d.History.Earliest(old.Ruling.Rewound)
	if err != nil {
		return err
	}
	return d.reviseFrom(from)
}
