package web

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"time"

	"letopis/internal/archive"
	"letopis/internal/backups"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const zipType = "application/zip"

func backUpNow(req *request) error {
	if _, err := req.hosting().Backups.Save(req.ctx, req.engine); errors.Is(err, backups.ErrNothingToSave) {
		return req.refuse(err, showOwner)
	}
	return req.redirect(ownerPath + "?saved=1#backups") // the page tells of a failure too
}

// downloadFreshBackup needs no room on any disk.
func downloadFreshBackup(req *request) error {
	partial, err := req.engine.WouldBePartial(req.ctx)
	if err != nil {
		return err
	}
	name := archive.NameAt(time.Now())
	if partial {
		name += archive.PartialSuffix
	}
	return req.attach(name, zipType, func(w io.Writer) error {
		buffered := bufio.NewWriterSize(w, 1<<20) // an early failure can then still be a page
		if err := req.engine.Backup(req.ctx, req.viewer, buffered); err != nil {
			return err
		}
		return buffered.Flush()
	})
}

func downloadKeptBackup(req *request) error {
	name := req.r.PathValue("name")
	return req.hosting().Backups.Read(name, func(file *io.SectionReader) error {
		asDownload(req.w, name, zipType)
		http.ServeContent(req.w, req.r, "", time.Time{}, file)
		return nil
	})
}

// exportAsOwner has the secrets even if this browser also plays in the campaign, and so can be imported again.
func exportAsOwner(req *request) error {
	meant, err := req.standing()
	if err != nil {
		return err
	}
	c, err := req.engine.Campaign(req.ctx, req.viewer, meant.ID.String())
	if err != nil {
		return err
	}
	return req.attach(meant.Name+".jsonl", exportType, func(w io.Writer) error { return c.Export(req.ctx, w) })
}

var errZipForExport = fault.Invalid(text.Say("this is a zip, and a campaign's export is a .jsonl file; if it is a backup, restore it, or unpack it and import a file from its folder campaigns",
	"это zip-архив, а выгрузка кампании — файл .jsonl; если это резервная копия, восстановите её или распакуйте и импортируйте файл из папки campaigns"))

func importCampaign(req *request) error {
	upload, err := req.receiveFile()
	if err != nil {
		return req.refuse(err, showOwner)
	}
	defer upload.Close()
	if start, _ := io.ReadAll(io.LimitReader(upload.Content(), 2)); string(start) == "PK" {
		return req.refuse(errZipForExport, showOwner)
	}
	imported, err := req.engine.Import(req.ctx, req.viewer, upload.Content())
	if err != nil {
		return req.refuse(inUpload(upload, err), showOwner)
	}
	return req.redirect("/c/" + imported.ID)
}

var (
	aboutFile      = text.Say("the file {1} was not accepted: {2}", "файл {1} не принят: {2}")
	uploadTooLarge = text.Say("the file is over the limit of {1} GiB", "файл больше допустимых {1} ГиБ")
)

func inUpload(upload *backups.Upload, err error) error {
	return &fault.Error{Code: fault.From(err).Code, Message: aboutFile.With(upload.Name, fault.From(err).Message)}
}

// receiveFile takes a form's one file to disk, a piece at a time. The caller closes it.
func (req *request) receiveFile() (*backups.Upload, error) {
	if req.r.ContentLength > archive.MaxUpload {
		return nil, fault.Invalid(uploadTooLarge, archive.MaxUpload>>30)
	}
	req.r.Body = http.MaxBytesReader(req.w, req.r.Body, archive.MaxUpload)
	form, err := req.r.MultipartReader()
	if err != nil {
		return nil, errBadForm
	}
	file, err := form.NextPart()
	if err != nil || file.FileName() == "" {
		return nil, errNoGameFile
	}
	upload, err := req.hosting().Backups.Receive(req.ctx, file.FileName(), file)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, fault.Invalid(uploadTooLarge, archive.MaxUpload>>30)
	}
	// A browser shows no answer until it has sent all, and the server's time-out ends only with the body.
	_, _ = io.Copy(io.Discard, req.r.Body)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errBadForm
	}
	return upload, err
}
