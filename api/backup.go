package api

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"letopis/api/client"
	"letopis/internal/access/limit"
	"letopis/internal/archive"
	"letopis/internal/base/fault"
	"letopis/internal/base/stream"
)

const zipFile = "application/zip"

func (s *server) backupRoutes() {
	backup := operation(http.MethodGet, "/backup", "backup", "Download every campaign and the members' hashed tokens, for the owner")
	backup.Responses = map[string]*huma.Response{"200": responds[string](s, zipFile, "A zip file. After a failure it is cut short, and does not open.")}
	huma.Register(s.huma, backup, s.backup)

	huma.Register(s.huma, uploading("/import", "import", "Add a campaign from a GM's export, for the owner", jsonLines), s.importCampaign)
	huma.Register(s.huma, uploading("/restore", "restore", "Restore a backup into an empty server, for the owner", zipFile), s.restore)
}

func uploading(path, id, summary, mediaType string) huma.Operation {
	op := operation(http.MethodPost, path, id, summary)
	op.DefaultStatus = http.StatusCreated
	op.RequestBody = &huma.RequestBody{Content: map[string]*huma.MediaType{mediaType: {}}}
	return op
}

// upload is a body too large to hold in memory, which huma would do.
type upload struct{ body io.Reader }

func (u *upload) Resolve(ctx huma.Context) []error {
	r, w := humago.Unwrap(ctx)
	u.body = http.MaxBytesReader(w, limit.Upload(w, r.Body), archive.MaxUpload)
	return nil
}

func (u *upload) Read(data []byte) (int, error) {
	n, err := u.body.Read(data)
	if _, exceeded := errors.AsType[*http.MaxBytesError](err); exceeded {
		err = fault.Invalid(tooLarge, int64(archive.MaxUpload))
	}
	return n, err
}

func (s *server) importCampaign(ctx context.Context, in *upload) (*reply[client.Campaign], error) {
	imported, err := s.engine.Import(ctx, viewerOf(ctx), in)
	return &reply[client.Campaign]{imported}, err
}

func (s *server) restore(ctx context.Context, in *upload) (*reply[client.Campaigns], error) {
	restored, err := s.engine.Restore(ctx, viewerOf(ctx), in)
	return &reply[client.Campaigns]{client.Campaigns{Campaigns: restored}}, err
}

func (s *server) backup(ctx context.Context, _ *struct{}) (*huma.StreamResponse, error) {
	return &huma.StreamResponse{Body: func(hc huma.Context) {
		_, w := humago.Unwrap(hc)
		out := stream.NewWriter(w, zipFile)
		buffered := bufio.NewWriterSize(out, 1<<20)
		if err := s.engine.Backup(ctx, viewerOf(ctx), buffered); err == nil {
			_ = buffered.Flush() // only a client that has gone can fail this
		} else if !out.Started() {
			fail(err, langOf(ctx)).write(w)
		}
	}}, nil
}
