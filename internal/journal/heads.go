package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"sync"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/strictjson"
	"letopis/internal/base/text"
)

const saveHeadsEvery = time.Second

var (
	badHeads = text.Say(
		"the file {1} is damaged; delete it, and it is made again from the log. It only serves to notice a loss of the latest entries",
		"файл {1} повреждён; удалите его, и он будет создан заново по журналу. Он нужен лишь затем, чтобы заметить пропажу последних записей")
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
	h, err := readHeads(path)
	if err == nil {
		go h.keepSaving()
	}
	return h, err
}

func readHeads(path string) (*heads, error) {
	h := &heads{path: path, stop: make(chan struct{}), done: make(chan error),
		saved: map[uuid.UUID]events.Head{}, noted: map[uuid.UUID]events.Head{}}
	if data, err := os.ReadFile(path); err == nil {
		if !h.load(data) {
			return nil, fault.Corrupt(badHeads, path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return h, nil
}

// savedHead has a checksum, so that a fault in the file is not taken for one in the log.
type savedHead struct {
	events.Head
	// Check is missing from a file that an earlier version wrote.
	Check string `json:"check"`
}

func checksum(campaign uuid.UUID, head events.Head) string {
	return string(events.HashOf(fmt.Appendf(nil, "%s %d %s", campaign, head.Seq, head.Hash))[:16])
}

// load reports whether the file is sound. A head without a checksum counts as unsaved, so it gets one.
func (h *heads) load(data []byte) bool {
	var all map[uuid.UUID]savedHead
	if strictjson.Unmarshal(data, &all) != nil {
		return false
	}
	for campaign, head := range all {
		h.noted[campaign] = head.Head
		if head.Check == checksum(campaign, head.Head) {
			h.saved[campaign] = head.Head
		} else if head.Check != "" {
			return false
		}
	}
	return true
}

func (h *heads) keepSaving() {
	ticker := time.NewTicker(saveHeadsEvery)
	defer ticker.Stop()
	for failing := false; ; {
		select {
		case <-ticker.C:
			err := h.save()
			if err != nil && !failing {
				slog.Error("saving the heads fails", "error", err)
			} else if err == nil && failing {
				slog.Info("saving the heads works again")
			}
			failing = err != nil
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
	all := make(map[uuid.UUID]savedHead, len(noted))
	for campaign, head := range noted {
		all[campaign] = savedHead{head, checksum(campaign, head)}
	}
	data, err := json.MarshalIndent(all, "", "\t")
	if err == nil {
		err = disk.WriteFile(h.path, append(data, '\n'))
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
