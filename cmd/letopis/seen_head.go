package main

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/strictjson"
	"letopis/internal/base/text"
)

// A valid chain proves nothing about an earlier one. So the CLI keeps, for each
// campaign on another's server, the last head that it saw, and looks for it again.

var rewritten = text.Say(
	"the server's history no longer contains entry {1} as you saw it (hash {2}): it was rewritten, or restored from an older backup. To accept that, delete {3}",
	"в истории на сервере больше нет записи {1} в том виде, в каком вы её видели (хеш {2}): историю переписали или восстановили из старой копии. Чтобы принять это, удалите {3}")

// seenHead is the last head seen of one campaign.
type seenHead struct {
	path string
	head events.Head
}

func (a *app) readSeenHead(campaign string) (w seenHead, err error) {
	if err := errors.Join(a.findData(), uuid.Validate(campaign)); err != nil { // the server must not choose a path
		return w, err
	}
	w.path = filepath.Join(a.data, "seen", campaign+".json")
	data, err := disk.ReadFile(w.path)
	if errors.Is(err, fs.ErrNotExist) {
		return w, nil
	}
	if err == nil {
		err = strictjson.Unmarshal(data, &w.head)
	}
	return w, err
}

func (w seenHead) lost() error {
	return fault.Corrupt(rewritten, w.head.Seq, string(w.head.Hash), w.path)
}

// checkHistory takes the server's word for the old entry's hash. Only verify follows the chain from it to the head.
func (a *app) checkHistory(ctx context.Context, c client.CampaignClient) error {
	info, err := c.Info(ctx)
	if err != nil {
		return err
	}
	seen, err := a.readSeenHead(info.ID)
	if err != nil || seen.head == info.Head {
		return err
	}
	if seen.head.Seq != 0 {
		if old, err := c.Entry(ctx, seen.head.Seq); err != nil && !fault.Is(err, fault.CodeUnknown) {
			return err
		} else if old.Hash != seen.head.Hash {
			return seen.lost()
		}
	}
	data, err := json.Marshal(info.Head)
	if err == nil {
		err = disk.MakeDir(filepath.Dir(seen.path))
	}
	if err != nil {
		return err
	}
	return disk.WriteFile(seen.path, data)
}
