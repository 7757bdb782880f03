package storage

import (
	"context"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	someDamaged = text.Say("the log of {1} {1|campaign|campaigns} is damaged; the owner can see which with letopis campaigns",
		"повреждён журнал {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
	someUnfinished = text.Say("the import or restore of {1} {1|campaign|campaigns} is unfinished; the owner can see which with letopis campaigns",
		"не завершены импорт или восстановление {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
)

// Health fails when the log or the projections do not answer, cannot be written or are damaged,
// and while an import or a restore is unfinished. Anyone may ask, so it names no campaign.
func (s *Storage) Health(ctx context.Context) error {
	if err := s.Journal.Health(ctx); err != nil {
		return err
	}
	if err := s.current().Failure(); err != nil {
		return err
	}
	// Anyone may ask, and a long catch-up must not keep them waiting.
	all, err := s.Known(ctx)
	count := map[Trouble]int{}
	for _, c := range all {
		count[TroubleOf(c)]++
	}
	switch {
	case err != nil:
		return err
	case count[Damaged] > 0:
		return fault.Corrupt(someDamaged, count[Damaged])
	case count[Unfinished] > 0:
		return fault.Corrupt(someUnfinished, count[Unfinished])
	default:
		return s.CheckRestoring(all)
	}
}
