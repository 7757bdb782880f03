// Package forms turns an action's declaration into a form, with the choices that the campaign offers.
//
// What can work is not declared a second time. A [search] puts ways of filling a form in to the rules
// themselves, on the state that the viewer may see, and a button or an option is offered if one passes.
package forms

import "letopis/internal/view"

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }
