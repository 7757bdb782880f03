// Package reports presents what is drawn from many entries: the ledger, a workshop, a battle, who owes what, and the docket.
package reports

import "letopis/internal/view"

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }
