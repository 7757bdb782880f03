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

func showImport(v *visit) error { return v.renderImport(importPage{}) }

func (v *visit) renderImport(page importPage) error {
	if v.outline.You.Role != events.GM {
		return errOnlyGMImports
	}
	page.Kinds, page.Schemes = v.table.Kinds(), v.table.Schemes()
	return v.render("import", page)
}

// importFile previews, unless the button under a preview was pressed. If that preview is out of date, it shows a new one.
func importFile(v *visit) error {
	if v.outline.You.Role != events.GM {
		return errOnlyGMImports
	}
	var page importPage
	data, err := v.readImport(&page)
	if err != nil {
		v.refusal = err
		return v.renderImport(page)
	}
	seq, err := v.runImport(&page, data, v.r.Form.Has("record"))
	if fault.Is(err, fault.CodeConflict) {
		v.refusal = campaign.ErrFileChanged
		seq, err = v.runImport(&page, data, false)
	}
	if err != nil {
		v.refusal, page.Load, page.Thread, page.Problems = err, nil, nil, view.FailureOf(err, v.viewer.Lang).Problems
	} else if seq != 0 {
		return v.redirect(fmt.Sprint(v.base(), "/e/", seq))
	}
	if page.FileName != "" { // pasted text is still in its field
		page.Carried = base64.StdEncoding.EncodeToString(data)
	}
	return v.renderImport(page)
}

// readImport takes a chosen file, or else pasted text, or else the file from the step before.
func (v *visit) readImport(page *importPage) ([]byte, error) {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxImport)
	err := v.r.ParseMultipartForm(maxImport)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, textfile.TooLarge()
	} else if err != nil {
		return nil, errBadForm
	}
	if file, chosen, err := v.r.FormFile("file"); err == nil {
		defer file.Close()
		v.r.Form.Del("text")
		page.FileName = chosen.Filename
		return textfile.Read(file)
	}
	if pasted := v.r.Form.Get("text"); strings.TrimSpace(pasted) != "" {
		v.r.Form.Del("encoding") // a browser sends text as UTF-8
		return []byte(pasted), nil
	}
	data, err := base64.StdEncoding.DecodeString(v.r.Form.Get("carried"))
	if err != nil || len(data) == 0 {
		return nil, errNoFile
	}
	page.FileName = cmp.Or(v.r.Form.Get("carried-name"), "…")
	return data, nil
}

func (v *visit) runImport(page *importPage, data []byte, record bool) (rules.Seq, error) {
	form := v.r.Form
	upload := campaign.Upload{File: bytes.NewReader(data), Encoding: form.Get("encoding"), Command: v.command(), Preview: !record}
	if record {
		upload.Expect = events.Hash(form.Get("expect"))
	}
	if form.Get("what") != "thread" {
		loaded, err := v.table.Load(v.ctx, upload, campaign.LoadOptions{Kind: form.Get("kind"), Name: form.Get("name"), Owner: form.Get("owner")})
		page.Load = &loaded
		return loaded.Seq, err
	}
	multiplier, err := strconv.ParseInt(form.Get("multiplier"), 10, 64)
	if err != nil && form.Get("multiplier") != "" {
		return 0, errBadMultiplier
	}
	report, err := v.table.ImportThread(v.ctx, upload, campaign.ThreadOptions{Multiplier: multiplier, Scheme: form.Get("scheme"), Name: form.Get("thread")})
	page.Thread = &report
	return report.Seq, err
}

func showForumRolls(v *visit) error {
	free, err := v.table.ForumRolls(v.ctx)
	if err != nil {
		return err
	}
	return v.render("forum", free.Rolls)
}
