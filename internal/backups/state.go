package backups

import (
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"log/slog"
	"path/filepath"
	"regexp"
	"time"

	"letopis/internal/base/disk"
)

const stateFile = "backups-state.json"

// state is what a keeper leaves in the data directory for the next.
type state struct {
	// Tag is in the name of each backup, and tells them from another directory's in the same folder.
	Tag string `json:"tag"`
	// Dir is where the data directory was, since a copy of it must not take the original's backups for its own.
	Dir string `json:"dir"`
	// Begun is set while a backup is being made, and so stays set if the server is killed.
	Begun time.Time `json:"begun,omitzero"`
}

var validTag = regexp.MustCompile(`^[0-9a-f]{8}$`)

// readState starts afresh if the file is missing or damaged. All that is lost is the right to remove the earlier backups.
func readState(dir string) (kept state) {
	data, err := disk.ReadFile(filepath.Join(dir, stateFile))
	if err == nil && json.Unmarshal(data, &kept) == nil && kept.Dir == dir && validTag.MatchString(kept.Tag) {
		return kept
	}
	var tag [4]byte
	rand.Read(tag[:])
	return state{Tag: hex.EncodeToString(tag[:]), Dir: dir}
}

// noteBegun stops no backup if it fails: with the data directory's disk full, one on another disk is needed most.
func (k *Keeper) noteBegun(at time.Time) {
	data, err := json.Marshal(state{Tag: k.tag, Dir: k.realDir, Begun: at})
	if err == nil {
		err = disk.WriteFile(filepath.Join(k.dir, stateFile), data)
	}
	if err != nil {
		slog.Warn("the state of backups was not saved", "error", err)
	}
}
