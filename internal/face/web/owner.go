package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/backups"
	"letopis/internal/base/certificate"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/storage"
)

const (
	ownerPath = "/owner"
	// healthWait lets the page open while a store does not answer.
	healthWait = 5 * time.Second
)

func (s *server) ownerRoutes() {
	for pattern, handle := range map[string]func(*request) error{
		"GET /owner":                    showOwner,
		"GET /owner/":                   backToOwner,
		"POST /owner/backup":            backUpNow,
		"GET /owner/download":           downloadFreshBackup,
		"GET /owner/backups/{name}":     downloadKeptBackup,
		"POST /owner/import":            importCampaign,
		"POST /owner/upload":            uploadBackup,
		"POST /owner/choose":            chooseBackup,
		"GET /owner/restore/{upload}":   showRestore,
		"POST /owner/restore/{upload}":  restore,
		"POST /owner/repair":            repair,
		"GET /owner/erase/{campaign}":   showErase,
		"POST /owner/erase/{campaign}":  erase,
		"GET /owner/export/{campaign}":  exportAsOwner,
		"POST /owner/put-away/{upload}": putBackupAway,
	} {
		s.mux.Handle(pattern, s.handler((*request).enterAsOwner, handle))
	}
}

// enterAsOwner also lifts the server's time-outs, since the owner's work takes as long as the campaigns are.
func (req *request) enterAsOwner() error {
	switch err := req.asOwner(); {
	case err != nil:
		return err
	case !req.viewer.IsOwner():
		return access.ErrOnlyOwner
	case req.hosting() == nil:
		return notFound(req)
	}
	_ = http.NewResponseController(req.w).SetWriteDeadline(time.Time{}) // a writer without deadlines needs none
	return nil
}

// backToOwner is for the address of a form's result, which a change of language or a bookmark asks for.
func backToOwner(req *request) error { return req.redirect(ownerPath) }

type ownerPage struct {
	campaign.Vitals
	// Fault is what is wrong with the stores, beyond what Troubled tells.
	Fault      string
	Troubled   []campaign.Standing
	Repairable bool
	HTTPS      *certificate.News

	Backups backups.Status
	Files   []backups.File
	// FolderFault is why Files could not be listed.
	FolderFault string
	// DataDisk and FolderDisk are nil if they cannot be measured.
	DataDisk, FolderDisk *diskUse
	MaxUpload            int64
}

// Unwell reports that the owner has something to see to, backups aside.
func (p ownerPage) Unwell() bool {
	return p.Fault != "" || len(p.Troubled) > 0 || p.HTTPS != nil && p.HTTPS.Cause != nil
}

type diskUse struct {
	Free, Used, Total int64
	Low               bool
}

func diskUseOf(space disk.Space, err error) *diskUse {
	if err != nil {
		return nil
	}
	return &diskUse{Free: int64(space.Free), Used: int64(space.Total - space.Free), Total: int64(space.Total), Low: space.Free < 2*backups.Margin}
}

// showOwner tells of each failure in its place, since the page is needed most when there are some.
func showOwner(req *request) error {
	keeper := req.hosting().Backups
	page := ownerPage{DataDisk: diskUseOf(keeper.DataSpace()), FolderDisk: diskUseOf(keeper.FolderSpace()), MaxUpload: archive.MaxUpload}
	req.describeHealth(&page)
	page.HTTPS = req.hosting().HTTPS.News()
	files, err := keeper.Survey()
	page.Files, page.FolderFault, page.Backups = files, req.explain(err), keeper.Status()
	return req.render("owner", page)
}

func (req *request) describeHealth(page *ownerPage) {
	ctx, cancel := context.WithTimeout(req.ctx, healthWait)
	defer cancel()
	health := req.engine.Health(ctx)
	var err error
	if page.Vitals, err = req.engine.Vitals(req.ctx, req.viewer); health == nil {
		health = err
	}
	page.Troubled = slices.DeleteFunc(slices.Clone(page.Campaigns), func(c campaign.Standing) bool { return c.Trouble == "" })
	if len(page.Troubled) == 0 || !fault.Is(health, fault.CodeCorrupt) {
		page.Fault = req.explain(health)
	}
	damaged := slices.ContainsFunc(page.Troubled, func(c campaign.Standing) bool { return c.Trouble == storage.Damaged })
	storeFails := health != nil && !fault.Is(health, fault.CodeCorrupt) && (page.DataDisk == nil || !page.DataDisk.Low)
	page.Repairable = !page.OnCluster && (damaged || storeFails)
}

var sizeUnits = []text.Text{text.T("KiB", "КиБ"), text.T("MiB", "МиБ"), text.T("GiB", "ГиБ"), text.T("TiB", "ТиБ")}

// sizeOf words a number of bytes.
func sizeOf(bytes int64, lang text.Lang) string {
	size, unit := float64(bytes)/1024, 0
	for ; size >= 1024 && unit < len(sizeUnits)-1; unit++ {
		size /= 1024
	}
	figure := strings.TrimSuffix(fmt.Sprintf("%.1f", size), ".0")
	return text.WithDecimalMark(figure, lang) + "\u00a0" + sizeUnits[unit].In(lang)
}
