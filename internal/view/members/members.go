// Package members presents who is at the table, and what an invitation or a record changed about that.
package members

import "letopis/internal/view"

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }
