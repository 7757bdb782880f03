package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"path"
	"strings"
	"sync"

	"letopis/internal/access"
	"letopis/internal/access/limit"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

//go:embed static templates
var files embed.FS

// pages are parsed on first use, so that commands which serve nothing do not pay for them.
var pages = sync.OnceValue(func() map[text.Lang]map[string]*template.Template {
	names, _ := fs.Glob(files, "templates/pages/*.html") // only a malformed pattern fails
	all := map[text.Lang]map[string]*template.Template{}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		shared := template.Must(template.New("").Funcs(functions(lang)).ParseFS(files, "templates/parts/*.html"))
		all[lang] = map[string]*template.Template{}
		for _, name := range names {
			all[lang][strings.TrimSuffix(path.Base(name), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, name))
		}
	}
	return all
})

// render answers with a file of templates/pages, in which data is .It.
func (req *request) render(page string, data any) error {
	pc, err := req.pageContext()
	if err != nil {
		return err
	}
	pc.Help, pc.HelpAside = pc.Base+helpPath+string(req.topicOf(page, data)), req.holdsWork(page)
	var out bytes.Buffer
	if err := pages()[pc.Lang][page].ExecuteTemplate(&out, "layout", pc.With(data)); err != nil {
		return err
	}
	req.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	req.w.Header().Set("Content-Language", string(pc.Lang))
	req.w.WriteHeader(statusOf(req.refusal))
	_, _ = out.WriteTo(req.w) // only a browser that has gone can fail this
	return nil
}

// refuse shows a form's page again, with why it was not accepted.
func (req *request) refuse(err error, show func(*request) error) error {
	req.refusal = err
	return show(req)
}

func (req *request) fail(err error) {
	if _, coded := errors.AsType[*fault.Error](err); !coded && req.ctx.Err() == nil {
		slog.Error("a page failed", "route", req.r.Pattern, "error", err)
	}
	req.refusal = err
	if req.render("failure", fault.From(err).Code) != nil {
		http.Error(req.w, req.explain(err), statusOf(err))
	}
}

func (req *request) explain(err error) string {
	if err == nil {
		return ""
	}
	return text.Capital(fault.From(err).Message.In(req.viewer.Lang))
}

func statusOf(err error) int {
	switch {
	case err == nil:
		return http.StatusOK
	case errors.Is(err, limit.ErrTooOften), errors.Is(err, access.ErrTooManyStreams):
		return http.StatusTooManyRequests
	default:
		return fault.From(err).Code.Status()
	}
}

// staticVersion changes with any static file, so browsers may keep them for good.
var staticVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(files, "static/*")
	for _, name := range names {
		content, _ := files.ReadFile(name) // an embedded file cannot fail
		sum.Write(content)
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
})

func staticAddress(name string) string { return "/static/" + name + "?v=" + staticVersion() }

// staticTypes are not asked of the system: on Windows any installed program can change them, and a browser refuses a wrong one.
var staticTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".png": "image/png", ".svg": "image/svg+xml",
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	w.Header().Set("Content-Type", staticTypes[path.Ext(r.PathValue("file"))])
	http.ServeFileFS(w, r, files, "static/"+r.PathValue("file"))
}
