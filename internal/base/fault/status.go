package fault

import "net/http"

var statuses = map[Code]int{
	CodeUnknown:     http.StatusNotFound,
	CodeInvalid:     http.StatusBadRequest,
	CodeRefused:     http.StatusUnprocessableEntity,
	CodeForbidden:   http.StatusForbidden,
	CodeConflict:    http.StatusConflict,
	CodeUnavailable: http.StatusServiceUnavailable,
	CodeCorrupt:     http.StatusInternalServerError,
}

// Status is the HTTP status that goes with a code.
func (c Code) Status() int { return statuses[c] }
