package storage

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

// An import or a restore ends each campaign with an entry that commits to a key of this
// server's. So the log itself shows that one is unfinished, to every server that reads it.
var otherSecret = words.Phrase("other-secret",
	"its import or restore is unfinished, so entries after {1} may be missing; the server's owner must run it again (if there was none, the dice secret is lost)",
	"импорт или восстановление не завершены: после записи {1} могут быть и другие; владельцу сервера нужно повторить команду (если её не было, утрачен секрет кубиков)")

// markUnfinished stops a campaign as damage does, so whatever tells of the one tells of the other. It is not stored.
func (s *Storage) markUnfinished(c *projections.Campaign) {
	if c.Damage == nil && !s.Keys.canRoll(c) {
		c.Damage = new(otherSecret.With(c.Head.Seq))
	}
}

func isUnfinished(c *projections.Campaign) bool {
	return c.Damage != nil && c.Damage.ID == otherSecret.With().ID
}

// Trouble is why a campaign may lack entries, and takes no more.
type Trouble string

// The troubles. A sound campaign has the empty one.
const (
	Damaged    Trouble = "damaged"
	Unfinished Trouble = "unfinished"
)

// TroubleOf returns what is wrong with a campaign.
func TroubleOf(c *projections.Campaign) Trouble {
	switch {
	case isUnfinished(c):
		return Unfinished
	case isDamaged(c):
		return Damaged
	default:
		return ""
	}
}

var errNothingRestored = fault.Corrupt(text.Say(
	"a restore into this data directory is unfinished and has stored nothing yet; run it again",
	"восстановление в этот каталог с данными не завершено, и пока ничего не сохранено; повторите его"))

// restoringFile covers the time that a restore spends on checks, when the log is still empty.
func (s *Storage) restoringFile() string { return filepath.Join(s.Dir, restoringName) }

// NoteRestoring returns what to call with the restore's result. A refused backup leaves the directory as it was.
func (s *Storage) NoteRestoring(ctx context.Context) (ended func(error) error, err error) {
	all, err := s.Campaigns(ctx)
	first := err == nil && len(all) == 0 && s.CheckRestoring(all) == nil
	if first {
		err = disk.WriteFile(s.restoringFile(), nil)
	}
	return func(result error) error {
		if result == nil || (first && fault.From(result).Code != fault.CodeUnavailable) {
			return errors.Join(result, disk.RemoveAll(s.restoringFile()))
		}
		return result
	}, err
}

// CheckRestoring fails if there are no campaigns only because a restore has yet to store them.
func (s *Storage) CheckRestoring(all []*projections.Campaign) error {
	if len(all) > 0 {
		return nil
	}
	if _, err := os.Stat(s.restoringFile()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return errNothingRestored
}
