// Package letopis holds the schema of the projections, so that it can stand at
// the top of the repository, where a GM with sqlite3 will look for it.
package letopis

import _ "embed" // for go:embed

// Schema is the SQL that creates the projections.
//
//go:embed schema.sql
var Schema string
