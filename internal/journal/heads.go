package journal

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/google/renameio/v2"
	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/text"
)

const saveHeadsEvery = time.Second

var (
	badHeads = text.Say(
		"the file {1} is damaged; restore it, or delete it if you are sure that no entries are lost",
		"файл {1} повреждён; восстановите его или удалите, если уверены, что записи не пропали")
	headsUnsaved = text.Say("cannot write {1}: {2}", "не удаётся записать {1}: {2}")
)

// Heads returns the latest head noted for each campaign. A stream that does not
// reach one of them has lost its tail, which the chain alone cannot show.
func (j *Journal) Heads() map[uuid.UUID]events.Head {
	j.heads.mu.Lock()
	defer j.heads.mu.Unlock()
	return maps.Clone(j.heads.noted)
}

// NoteHead remembers a campaign's head, unless one as late is already known.
// It reaches the disk in about a second, or on Close.
func (j *Journal) NoteHead(campaign uuid.UUID, head events.Head) {
	j.heads.mu.Lock()
	defer j.heads.mu.Unlock()
	if head.Seq > j.heads.noted[campaign].Seq {
		j.heads.noted[campaign] = head
	}
}

// heads keeps the campaigns' heads in a file outside the store.
type heads struct {
	path string
	stop chan struct{}
	done chan error
	// saved is what the file holds. Only keepSaving uses it.
	saved map[uuid.UUID]events.Head

	mu    sync.Mutex
	noted map[uuid.UUID]events.Head
}

func openHeads(path string) (*heads, error) {
	h := &heads{path: path, stop: make(chan struct{}), done: make(chan error), noted: map[uuid.UUID]events.Head{}}
	if data, err := os.ReadFile(path); err == nil {
		if json.Unmarshal(data, &h.saved) != nil {
			return nil, fault.Corrupt(badHeads, path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	maps.Copy(h.noted, h.saved)
	go h.keepSaving()
	return h, nil
}

func (h *heads) keepSaving() {
	ticker := time.NewTicker(saveHeadsEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = h.save() // the next tick tries again, and close reports a failure that lasts
		case <-h.stop:
			h.done <- h.save()
			return
		}
	}
}

func (h *heads) save() error {
	h.mu.Lock()
	noted := maps.Clone(h.noted)
	h.mu.Unlock()
	if maps.Equal(noted, h.saved) {
		return nil
	}
	data, err := json.MarshalIndent(noted, "", "\t")
	if err == nil {
		err = renameio.WriteFile(h.path, append(data, '\n'), 0o600, renameio.WithTempDir(filepath.Dir(h.path)))
	}
	if err != nil {
		return fault.Unavailable(headsUnsaved, h.path, err.Error())
	}
	h.saved = noted
	return nil
}

func (h *heads) close() error {
	close(h.stop)
	return <-h.done
}
