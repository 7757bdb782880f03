package archive

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/swap"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// The stream refuses to change an entry. So an erasure, a repair and a restore over live data
// each make new stores beside the old ones, check them, and exchange the two.

// Closed is a data directory that no engine has open.
type Closed struct {
	Dir     string
	Options storage.Options
	Lang    text.Lang
}

// ErrOnCluster refuses work on a log that this machine does not have.
var ErrOnCluster = fault.Refused(text.Say(
	"the log is on a NATS cluster, where Letopis may only add to it; make a backup, restore it into an empty data directory, do this there, and restore a backup of that on a new cluster",
	"журнал хранится в кластере NATS, и Letopis может его только дополнять; сделайте резервную копию, восстановите её в пустой каталог, выполните это там и перенесите результат копией в новый кластер"))

// asidePrefix starts the name of a folder of replaced stores, which is a data directory itself.
const asidePrefix = "set-aside-"

func newAside() string { return asidePrefix + time.Now().UTC().Format("20060102-150405.000") }

// named lists the files of the directory whose names pass a test.
func (d Closed) named(wanted func(name string) bool) (names []string, err error) {
	entries, err := os.ReadDir(d.Dir)
	for _, entry := range entries {
		if wanted(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func isAside(name string) bool { return strings.HasPrefix(name, asidePrefix) }

var (
	linkedStore = text.Say("{1} is a link to another place, where its old files would stay; move them into the data directory first",
		"{1} — это ссылка на другое место, и прежние файлы остались бы там; сначала перенесите их в каталог с данными")
	needsRoom = text.Say("this needs {1} MiB free on the data directory's disk, and there are {2}; free some space and try again",
		"для этого на диске с каталогом данных нужно {1} МиБ, а свободно {2}; освободите место и повторите")
)

// CheckRoom refuses, before anybody is kept waiting, work that would find no room for so many copies of the stores.
func (d Closed) CheckRoom(copies uint64) error {
	var size uint64
	for _, name := range storage.Files() {
		path := filepath.Join(d.Dir, name)
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fault.Refused(linkedStore, path)
		}
		// A file that is not there, or goes meanwhile, takes no room.
		_ = filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
			if err == nil {
				size += uint64(info.Size())
			}
			return nil
		})
	}
	space, err := disk.SpaceOf(d.Dir)
	if need := copies*size + journal.Reserve; err == nil && space.Free < need {
		return fault.Unavailable(needsRoom, int64(need>>20)+1, int64(space.Free>>20))
	}
	return err
}

// openStaged opens new stores. Only the registry applies to them.
func (d Closed) openStaged(ctx context.Context, stage *swap.Stage) (*storage.Storage, error) {
	return storage.Open(ctx, stage.New, storage.Options{Registry: d.Options.Registry, Progress: d.Options.Progress})
}

// commit decides the exchange. It is carried out when the caller frees the directory's lock.
func (d Closed) commit(stage *swap.Stage, plan swap.Plan) (err error) {
	// The directory keeps its own lock.
	if err := disk.Remove(filepath.Join(stage.New, journal.LockFile)); err != nil {
		return err
	}
	plan.Out = append(plan.Out, storage.Files()...)
	return stage.Commit(plan)
}

// chain hands over one campaign's entries, in order.
type chain func(each func(*events.Entry) error) error

// writeLog makes a store of values and campaigns.
func writeLog(ctx context.Context, dir string, values []journal.Value, campaigns []chain) (err error) {
	j, err := journal.OpenUnsynced(ctx, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, j.Close()) }()
	err = j.SetValues(ctx, values)
	for i := 0; i < len(campaigns) && err == nil; i++ {
		var after journal.Position
		err = campaigns[i](func(e *events.Entry) (err error) {
			if after, err = j.Append(ctx, e, after); err == nil {
				j.NoteHead(e.Campaign, e.Head()) // so that the new store is held to all of them
			}
			return err
		})
	}
	return err
}

var notCopied = text.Say("the new log of {1} is not the same as the old one, so nothing was changed",
	"новый журнал кампании «{1}» не совпал с прежним, поэтому ничего не изменено")

// checkCopy reads a campaign back from a new log, and follows its chain to the head that it should have.
func checkCopy(ctx context.Context, s *storage.Storage, campaign uuid.UUID, want events.Head) error {
	var head events.Head
	err := logged(ctx, s.Journal, campaign)(func(e *events.Entry) error {
		err := e.Follows(head)
		head = e.Head()
		return err
	})
	if err == nil && head != want {
		return fault.Corrupt(notCopied, campaign.String())
	}
	return err
}

// logged is a campaign as a sound log has it.
func logged(ctx context.Context, j *journal.Journal, campaign uuid.UUID) chain {
	return func(each func(*events.Entry) error) error {
		return j.ReadCampaign(ctx, campaign, func(stored journal.Stored) error {
			e, err := events.Decode(stored.Message)
			if err != nil {
				return err
			}
			return each(e)
		})
	}
}
