// Package backups makes a server's daily backups, checks them and rotates them. Its keeper outlasts
// the server's engines, and holds none: each call is given the one that is open.
package backups

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
)

const (
	// lookEvery is short because a timer stands still while a computer sleeps.
	lookEvery = time.Minute
	// A failure is tried again after lookEvery, then twice as long each time, up to maxRetry.
	maxRetry = time.Hour
	// overdueAfter is the age of the last good backup at which the owner is warned.
	overdueAfter = 48 * time.Hour
	// patience is how long a backup under way excuses the lack of one.
	patience = 15 * time.Minute
)

// Options say where backups go, and whether they are made unasked.
type Options struct {
	// Folder is remembered in the data directory. The empty one means the one that is remembered.
	Folder string
	Daily  bool
}

// Keeper looks after one data directory's backups. It is safe for concurrent use.
type Keeper struct {
	// realDir is dir by the one name that it has, however it was reached.
	dir, realDir string
	folder       archive.Folder
	tag          string
	daily        bool
	// A test replaces the clock and the disk's gauge.
	now   func() time.Time
	space func(dir string) (disk.Space, error)

	saving *semaphore.Weighted

	mu      sync.Mutex
	last    File
	failure *Failure
	// begun is zero unless a backup is under way.
	begun time.Time
	// empty means that there was no campaign at the last look.
	empty bool
	// looksToSkip counts down to the next attempt, which no change of the clock can put off.
	looksToSkip, failures int
	waiting               *Upload
}

// Failure is an attempt that did not end in a good backup.
type Failure struct {
	At    time.Time
	Cause text.Message
	// Cured means that a later one did.
	Cured bool
}

var interrupted = text.Say("the server was killed or lost power while it was being made", "пока она создавалась, сервер был аварийно остановлен или отключилось питание")

// New is called with the data directory open, so that no other server has it.
func New(dir string, options Options) (k *Keeper, err error) {
	k = &Keeper{daily: options.Daily, now: time.Now, space: disk.SpaceOf, saving: semaphore.NewWeighted(1)}
	if k.dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if k.realDir, err = filepath.EvalSymlinks(k.dir); err != nil {
		return nil, err
	}
	if k.folder, err = chooseFolder(k.dir, options.Folder); err != nil {
		return nil, err
	}
	kept := readState(k.realDir)
	if k.tag = kept.Tag; !kept.Begun.IsZero() {
		k.failure = &Failure{At: kept.Begun, Cause: interrupted.With()}
		slog.Warn("the last backup was cut short", "begun", kept.Begun)
	}
	return k, nil
}

// Keep is a host's chore. Once it has stopped, nothing that the engine held is being written or is waiting.
func (k *Keeper) Keep(ctx context.Context, engine *campaign.Engine) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var chore sync.WaitGroup
	chore.Go(func() {
		_, _ = k.Survey() // a folder that cannot be read fails the backup, which says so
		k.retrySoon()     // a new engine may be the cure
		for k.look(ctx, engine); pause.For(ctx, lookEvery); {
			k.look(ctx, engine)
		}
	})
	return func() {
		cancel()
		chore.Wait()
		_ = k.saving.Acquire(context.Background(), 1) // a request's backup, whose context has ended
		k.saving.Release(1)
		k.setWaiting(nil)
	}
}

func (k *Keeper) retrySoon() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.looksToSkip = 0
}

// look leaves the folder's disk asleep unless a backup is due.
func (k *Keeper) look(ctx context.Context, engine *campaign.Engine) {
	heads, err := engine.HeadsToSave(ctx)
	if k.wanted(err == nil && len(heads) == 0) {
		_, _ = k.save(ctx, engine, false) // the status and the log have the result
	}
}

func (k *Keeper) wanted(empty bool) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch k.empty = empty; {
	case empty, !k.daily, !k.begun.IsZero():
		return false
	case k.failure != nil && !k.failure.Cured:
		k.looksToSkip--
		return k.looksToSkip < 0
	default:
		now := k.now()
		return k.last.ahead(now) || isDue(k.last.Made, now)
	}
}

// Survey is [Keeper.Files], and brings the status up to date with them.
func (k *Keeper) Survey() ([]File, error) {
	files, err := k.Files()
	if err != nil {
		return nil, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.last = File{}
	for _, f := range files {
		if f.good(k.now()) {
			k.last = f
			break
		}
	}
	return files, nil
}

// Status is how the backups are going.
type Status struct {
	Daily, Running bool
	// Last is the newest good backup of this server's, if it has a name.
	Last File
	// Failure is the latest since the server started, if there was any.
	Failure *Failure
	Overdue bool
}

// Failing reports that the last attempt failed.
func (s Status) Failing() bool { return s.Failure != nil && !s.Failure.Cured }

// Status does not touch the disk.
func (k *Keeper) Status() Status {
	k.mu.Lock()
	defer k.mu.Unlock()
	s, now := Status{Daily: k.daily, Running: !k.begun.IsZero(), Last: k.last, Failure: k.failure}, k.now()
	if k.daily && !k.empty && now.Sub(k.last.Made) > overdueAfter {
		if s.Overdue = k.last.Name != ""; s.Running {
			s.Overdue = now.Sub(k.begun) > patience
		}
	}
	return s
}

func (k *Keeper) begin() {
	now := k.now()
	k.mu.Lock()
	k.begun = now
	k.mu.Unlock()
	k.noteBegun(now)
}

// end takes an attempt that was called off for neither a success nor a failure.
func (k *Keeper) end(ctx context.Context, saved archive.Saved, err error) {
	k.noteBegun(time.Time{})
	k.mu.Lock()
	defer k.mu.Unlock()
	took := k.now().Sub(k.begun)
	switch k.begun = (time.Time{}); {
	case err == nil:
		slog.Info("a backup was saved", "file", saved.File, "bytes", saved.Bytes, "ms", took.Milliseconds())
		if k.failures = 0; k.failure != nil {
			k.failure = &Failure{At: k.failure.At, Cause: k.failure.Cause, Cured: true}
		}
	case ctx.Err() == nil:
		slog.Error("the backup failed", "error", err)
		k.failure = &Failure{At: k.now(), Cause: fault.From(err).Message}
		k.looksToSkip = min(1<<min(k.failures, 16), int(maxRetry/lookEvery)) - 1
		k.failures++
	}
}
