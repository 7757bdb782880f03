// Package sheets presents sheets and scenes, now or in the past, and explains their numbers.
package sheets

import "letopis/internal/view"

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }
