package backups

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// waitingFor is how long a backup waits for its restore to be confirmed.
const waitingFor = time.Hour

// Upload is a file that the owner has sent or chosen. It is on the data directory's disk, where
// nothing can change it, and nothing stays of it once it is closed or the server is killed.
type Upload struct {
	ID string
	// Name is what the owner knows it by.
	Name string
	file *os.File
	size int64
}

// Content reads it from the start.
func (u *Upload) Content() *io.SectionReader { return io.NewSectionReader(u.file, 0, u.size) }

// Close frees its room.
func (u *Upload) Close() error { return u.file.Close() }

// Receive takes a file only if there is room for a second copy, which an import or a restore makes.
func (k *Keeper) Receive(ctx context.Context, name string, content io.Reader) (*Upload, error) {
	file, err := disk.Temporary(k.dir)
	if err != nil {
		return nil, err
	}
	u := &Upload{ID: rand.Text(), Name: name, file: file}
	if u.size, err = io.Copy(&sparing{ctx: ctx, keeper: k, dir: k.dir, to: file}, content); err == nil {
		err = k.checkRoom(k.dir, u.size)
	}
	if err != nil {
		return nil, errors.Join(err, u.Close())
	}
	return u, nil
}

// Hold keeps an upload for [Keeper.Held], and closes the one that it kept before.
func (k *Keeper) Hold(u *Upload) {
	k.setWaiting(u)
	time.AfterFunc(waitingFor, func() { k.Drop(u.ID) })
}

var errNotHeld = fault.Conflict(text.Say(
	"that backup is no longer waiting: it has been restored or put away, or another was chosen since; choose it again if you need it",
	"эта копия больше не ждёт подтверждения: её уже восстановили, отложили или выбрали другую; если она нужна, выберите её снова"))

// Held returns the upload with an id, which stays the keeper's.
func (k *Keeper) Held(id string) (*Upload, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.waiting == nil || k.waiting.ID != id {
		return nil, errNotHeld
	}
	return k.waiting, nil
}

// Drop closes the upload with an id, if it is still held.
func (k *Keeper) Drop(id string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.waiting != nil && k.waiting.ID == id {
		_, k.waiting = k.waiting.Close(), nil // it was only scratch
	}
}

func (k *Keeper) setWaiting(u *Upload) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.waiting != nil {
		_ = k.waiting.Close() // it was only scratch
	}
	k.waiting = u
}
