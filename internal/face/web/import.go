package web

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/intake/textfile"
	"letopis/internal/view"
	"letopis/rules"
)

// maxImport has room for a new file beside one that is carried in base64.
const maxImport = 3 * textfile.MaxSize

type importPage struct {
	// Carried is the file in base64. A page cannot fill in a file field, so this brings it to the next step.
	Carried, FileName string
	Load              *client.Load
	Thread            *client.ForumImport
	Problems          []client.Remark
	Kinds, Schemes    []view.Option
}

// Expect is the digest of the preview, if that has something to record.
func (p importPage) Expect() events.Hash {
	switch {
	case p.Load != nil:
		return p.Load.Digest
	case p.Thread != nil && p.Thread.Imported > 0:
		return p.Thread.Digest
	default:
		return ""
	}
}

var (
	errOnlyGMImports = fault.Forbidden(text.Say("only a GM can import", "импортировать может только мастер"))
	errNoFile        = fault.Invalid(text.Say("choose a file or paste some text", "выберите файл или вставьте текст"))
	errBadMultiplier = fault.Invalid(text.Say("the multiplier is a whole number, such as 1193", "множитель — целое число, например 1193"))
)

func showImport(req *request) error { return req.renderImport(importPage{}) }

func (req *request) renderImport(page importPage) error {
	if req.outline.You.Role != events.GM {
		return errOnlyGMImports
	}
	if req.outline.Archived {
		return showArchived(req)
	}
	kinds, err := req.campaign.Kinds(req.ctx)
	if err != nil {
		return err
	}
	page.Kinds, page.Schemes = kinds, req.campaign.Schemes()
	return req.render("import", page)
}

// importFile previews, unless the button under a preview was pressed. If that preview is out of date, it shows a new one.
func importFile(req *request) error {
	if req.outline.You.Role != events.GM {
		return errOnlyGMImports
	}
	var page importPage
	data, err := req.readImport(&page)
	if err != nil {
		req.refusal = err
		return req.renderImport(page)
	}
	seq, err := req.runImport(&page, data, req.r.Form.Has("record"))
	if fault.Is(err, fault.CodeConflict) {
		req.refusal = campaign.ErrFileChanged
		seq, err = req.runImport(&page, data, false)
	}
	if err != nil {
		req.refusal, page.Load, page.Thread, page.Problems = err, nil, nil, view.FailureOf(err, req.viewer.Lang).Problems
	} else if seq != 0 {
		return req.redirect(fmt.Sprint(req.base(), "/e/", seq))
	}
	if page.FileName != "" { // pasted text is still in its field
		page.Carried = base64.StdEncoding.EncodeToString(data)
	}
	return req.renderImport(page)
}

// readImport takes a chosen file, or else pasted text, or else the file from the step before.
func (req *request) readImport(page *importPage) ([]byte, error) {
	req.r.Body = http.MaxBytesReader(req.w, req.r.Body, maxImport)
	err := req.r.ParseMultipartForm(maxImport)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, textfile.TooLarge()
	} else if err != nil {
		return nil, errBadForm
	}
	if file, chosen, err := req.r.FormFile("file"); err == nil {
		defer file.Close()
		req.r.Form.Del("text")
		page.FileName = chosen.Filename
		return textfile.Read(file)
	}
	if pasted := req.r.Form.Get("text"); strings.TrimSpace(pasted) != "" {
		req.r.Form.Del("encoding") // a browser sends text as UTF-8
		return []byte(pasted), nil
	}
	data, err := base64.StdEncoding.DecodeString(req.r.Form.Get("carried"))
	if err != nil || len(data) == 0 {
		return nil, errNoFile
	}
	page.FileName = cmp.Or(req.r.Form.Get("carried-name"), "…")
	return data, nil
}

func (req *request) runImport(page *importPage, data []byte, record bool) (rules.Seq, error) {
	form := req.r.Form
	upload := campaign.Upload{File: bytes.NewReader(data), Encoding: form.Get("encoding"), Command: req.command(), Preview: !record}
	if record {
		upload.Expect = events.Hash(form.Get("expect"))
	}
	if form.Get("what") != "thread" {
		loaded, err := req.campaign.Load(req.ctx, upload, campaign.LoadOptions{
			Kind: form.Get("kind"), Name: form.Get("name"), Owner: form.Get("owner"), Keep: form.Has("keep"),
		})
		page.Load = &loaded
		return loaded.Seq, err
	}
	multiplier, err := strconv.ParseInt(form.Get("multiplier"), 10, 64)
	if err != nil && form.Get("multiplier") != "" {
		return 0, errBadMultiplier
	}
	report, err := req.campaign.ImportThread(req.ctx, upload, campaign.ThreadOptions{Multiplier: multiplier, Scheme: form.Get("scheme"), Name: form.Get("thread")})
	page.Thread = &report
	return report.Seq, err
}

func showForumRolls(req *request) error {
	free, err := req.campaign.ForumRolls(req.ctx)
	if err != nil {
		return err
	}
	return req.render("forum", free.Rolls)
}
