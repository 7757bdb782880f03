// Package archive takes campaigns out of a data directory and brings them in: export, import, backup and restore.
package archive

import "letopis/internal/storage"

// MaxUpload is the size of the largest export or backup that a server takes. It has room for several million entries.
const MaxUpload = 8 << 30

// Archive works on one data directory.
type Archive struct{ storage *storage.Storage }

// New returns the archive of a data directory.
func New(s *storage.Storage) *Archive { return &Archive{s} }
