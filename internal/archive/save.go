package archive

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/scratch"
	"letopis/internal/base/text"
)

var (
	cutShort = text.Say("the backup was cut short, so {1} was not written; letopis verify shows whether a campaign is damaged",
		"резервная копия оборвалась, файл {1} не записан; проверить кампанию можно командой letopis verify")
	lacksEntries = text.Say("{1} lacks entries; an earlier backup may have them", "в {1} не хватает записей; они могут быть в более ранней копии")
	unfinishedIn = text.Say("{1} lacks entries, because an import or a restore is unfinished; run it again",
		"в {1} не хватает записей, потому что импорт или восстановление не завершены; повторите их")
	// CannotWrite takes a file's name and the cause.
	CannotWrite = text.Say("cannot write {1}: {2}", "не удаётся записать {1}: {2}")
)

// NameAt is what a backup is called if nobody says.
func NameAt(made time.Time) string { return made.Format("letopis-20060102-150405.zip") }

// Saved is a backup on disk.
type Saved struct {
	File    string   `json:"file"`
	Bytes   int64    `json:"bytes"`
	Damaged []Rescue `json:"damaged,omitempty"`
}

// Shortfall says why the backup lacks entries. It is nil for one that has them all.
func (s Saved) Shortfall() error {
	switch {
	case slices.ContainsFunc(s.Damaged, func(r Rescue) bool { return r.Unfinished }):
		return fault.Corrupt(unfinishedIn, s.File)
	case anyPartial(s.Damaged):
		return fault.Corrupt(lacksEntries, s.File)
	default:
		return nil
	}
}

func anyPartial(damaged []Rescue) bool {
	return slices.ContainsFunc(damaged, func(r Rescue) bool { return !r.Whole })
}

// Save gives a backup its name only once it is on the disk, opens, and has passed check, which may be nil.
// One that lacks entries goes beside that name, since the file that it would replace may be the last to have them.
func Save(name string, write func(io.Writer) error, check func(pending Saved) error) (saved Saved, err error) {
	unwritable := func(err error) error {
		if _, coded := errors.AsType[*fault.Error](err); coded {
			return err
		}
		return fault.Unavailable(CannotWrite, name, err)
	}
	dir, err := scratch.New(filepath.Dir(name))
	if err != nil {
		return Saved{}, unwritable(err)
	}
	defer func() { err = errors.Join(err, dir.Remove()) }()

	pending := Saved{File: filepath.Join(dir.Path, "backup")}
	if err := writeSynced(pending.File, write); err != nil {
		return Saved{}, unwritable(err)
	}
	err = WithFile(pending.File, func(file *io.SectionReader) (err error) {
		pending.Bytes = file.Size()
		pending.Damaged, err = RescuesIn(file, file.Size())
		return err
	})
	if err != nil {
		return Saved{}, fault.Unavailable(cutShort, name)
	}
	if check != nil {
		if err := check(pending); err != nil {
			return Saved{}, err
		}
	}
	saved = pending
	if saved.File = name; anyPartial(saved.Damaged) {
		saved.File += PartialSuffix
	}
	if err := disk.Rename(pending.File, saved.File); err != nil {
		return Saved{}, unwritable(err)
	}
	return saved, nil
}

func writeSynced(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// WithFile has a file open for as long as work reads it.
func WithFile(path string, work func(*io.SectionReader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return work(io.NewSectionReader(file, 0, info.Size()))
}
