// Package forms turns an action's declaration into a form, with the choices that the campaign offers.
package forms

import "letopis/internal/view"

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }
