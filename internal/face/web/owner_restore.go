package web

import (
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"time"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/archive"
	"letopis/internal/backups"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/rules"
)

func uploadBackup(req *request) error {
	upload, err := req.receiveFile()
	return req.offerRestore(upload, err)
}

// chooseBackup takes a copy, since the file itself may be rotated away or rewritten before the restore is confirmed.
func chooseBackup(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	var upload *backups.Upload
	keeper, name := req.hosting().Backups, req.r.PostForm.Get("name")
	err := keeper.Read(name, func(file *io.SectionReader) (err error) {
		upload, err = keeper.Receive(req.ctx, name, file)
		return err
	})
	return req.offerRestore(upload, err)
}

func (req *request) offerRestore(upload *backups.Upload, err error) error {
	if err != nil {
		return req.refuse(err, showOwner)
	}
	if _, err := archive.OpenZip(upload.Content()); err != nil {
		return req.refuse(errors.Join(inUpload(upload, err), upload.Close()), showOwner)
	}
	req.hosting().Backups.Hold(upload)
	return req.redirect(ownerPath + "/restore/" + upload.ID)
}

func putBackupAway(req *request) error {
	req.hosting().Backups.Drop(req.r.PathValue("upload"))
	return req.redirect(ownerPath)
}

type restorePage struct {
	*backups.Upload
	Made      time.Time
	Campaigns []archive.Difference
	Lost      rules.Seq
	// Replaces means that there are campaigns here, and Present tells the moment of them that the page shows.
	Replaces bool
	Present  events.Hash
	// NoUndo offers to go on although they could not be backed up.
	NoUndo bool
}

func showRestore(req *request) error { return req.previewRestore(false) }

func (req *request) previewRestore(noUndo bool) error {
	upload, err := req.hosting().Backups.Held(req.r.PathValue("upload"))
	if err != nil {
		return req.refuse(err, showOwner)
	}
	page := restorePage{Upload: upload, NoUndo: noUndo}
	backup, err := archive.OpenZip(upload.Content())
	var present archive.Heads
	if err == nil {
		page.Campaigns, present, err = req.engine.Compare(req.ctx, req.viewer, backup)
	}
	if err != nil {
		return req.refuse(inUpload(upload, err), showOwner)
	}
	page.Made, page.Present = backup.Made(), digestOf(present)
	for _, c := range page.Campaigns {
		page.Lost, page.Replaces = page.Lost+c.Lost(), page.Replaces || c.Here.Name != ""
	}
	return req.render("owner_restore", page)
}

func digestOf(heads archive.Heads) events.Hash {
	sorted, _ := json.Marshal(heads) // ids, numbers and hashes always encode
	return events.HashOf(sorted)
}

var (
	errPlayedSince = fault.Conflict(text.Say("the campaigns have changed since this page was shown, so nothing was restored; look at the figures again",
		"с тех пор как открылась эта страница, кампании изменились, поэтому ничего не восстановлено; посмотрите на цифры ещё раз"))
	notBackedUp = text.Say("what is here now could not be backed up, so nothing was restored: {1}",
		"нынешнее состояние не удалось сохранить в копию, поэтому ничего не восстановлено: {1}")
)

// checkPresent holds a restore to the campaigns that its page showed.
func (req *request) checkPresent() error {
	heads, err := req.engine.HeadsToSave(req.ctx)
	if err == nil && string(digestOf(heads)) != req.r.PostForm.Get("present") {
		return errPlayedSince
	}
	return err
}

type restoredPage struct {
	Campaigns []client.Campaign
	// Undo is the name of the backup of what was here.
	Undo string
}

func restore(req *request) error {
	keeper := req.hosting().Backups
	if err := req.readForm(); err != nil {
		return err
	}
	upload, err := keeper.Held(req.r.PathValue("upload"))
	if err != nil {
		return req.refuse(err, showOwner)
	}
	if err := req.checkPresent(); err != nil {
		return req.refuse(err, showRestore)
	}
	var (
		page              restoredPage
		closed, undoFails bool
	)
	// Play goes on while the backup is checked, so the present is saved only after that.
	ctx := campaign.BeforeClosing(req.ctx, func() (err error) {
		if req.r.PostForm.Get("no-undo") == "" {
			if page.Undo, err = req.saveForUndo(); err != nil {
				undoFails = true
				return err
			}
		}
		err = req.checkPresent()
		closed = err == nil
		return err
	})
	switch page.Campaigns, err = req.engine.ReplaceWith(ctx, req.viewer, upload.Content()); {
	case err == nil:
		keeper.Drop(upload.ID)
		return req.render("owner_restored", page)
	case closed:
		return err
	default:
		return req.refuse(err, func(req *request) error { return req.previewRestore(undoFails) })
	}
}

// saveForUndo accepts a backup that lacks entries, since it has all that there are.
func (req *request) saveForUndo() (name string, err error) {
	switch saved, err := req.hosting().Backups.SaveForUndo(req.ctx, req.engine); {
	case saved.File != "":
		return filepath.Base(saved.File), nil
	case errors.Is(err, backups.ErrNothingToSave):
		return "", nil
	default:
		return "", fault.Unavailable(notBackedUp, fault.From(err).Message)
	}
}
