// Package archive takes campaigns out of a data directory and brings them in: export, import, backup and restore.
package archive

import "letopis/internal/storage"

// Archive works on one data directory.
type Archive struct{ storage *storage.Storage }

// New returns the archive of a data directory.
func New(s *storage.Storage) *Archive { return &Archive{s} }
