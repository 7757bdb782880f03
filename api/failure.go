package api

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

// failure is the one shape of every error reply.
type failure struct {
	Problem client.Problem `json:"error"`
	// Problems are the bad rows of a file that was refused whole.
	Problems []client.Remark `json:"problems,omitempty"`
	// Suggestions are whole lines that the author of a refused one may have meant.
	Suggestions []string `json:"suggestions,omitempty"`
	status      int
}

func (f *failure) Error() string  { return f.Problem.Message }
func (f *failure) GetStatus() int { return f.status }

func fail(err error, lang text.Lang) *failure {
	told := view.FailureOf(err, lang)
	return &failure{told.Error, told.Problems, told.Suggestions, fault.Code(told.Error.Code).Status()}
}

func (f *failure) as(status int) *failure {
	f.status = status
	return f
}

func (f *failure) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(f.status)
	_ = json.NewEncoder(w).Encode(f) // only a client that has gone can fail this
}

// These variables are huma's only hook for the shape of errors. Handlers' errors pass through them too.
func init() {
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		return explain(text.English, status, message, causes)
	}
	huma.NewErrorWithContext = func(ctx huma.Context, status int, message string, causes ...error) huma.StatusError {
		return explain(langOf(ctx.Context()), status, message, causes)
	}
}

var (
	tooLarge = text.Say("the request's body must be under {1} bytes", "тело запроса должно быть меньше {1} байт")
	tooSlow  = text.Say("the request's body did not arrive in time", "тело запроса не пришло вовремя")
	notJSON  = text.Say("the request's body must be one JSON object, sent as application/json",
		"тело запроса должно быть одним объектом JSON с типом application/json")
	malformed       = text.Say("the request does not match /openapi.json: {1}", "запрос не соответствует /openapi.json: {1}")
	badValue        = text.Say("{1}: {2}", "{1}: недопустимое значение")
	unexpectedField = text.Say("{1} is not expected", "{1} — лишнее поле")
	missing         = text.Say("{1}.{2} is required", "не хватает поля {1}.{2}")
	noRoute         = text.Say("there is nothing at {1}; /openapi.json lists the routes",
		"по адресу {1} ничего нет; маршруты перечислены в /openapi.json")
	noMethod = text.Say("{1} does not take {2}, only {3}", "{1} не принимает {2}, только {3}")
)

func explain(lang text.Lang, status int, message string, causes []error) *failure {
	switch {
	case status >= http.StatusInternalServerError && len(causes) > 0:
		return fail(causes[0], lang)
	case status >= http.StatusInternalServerError:
		return fail(errors.New(message), lang)
	case status == http.StatusRequestEntityTooLarge:
		return fail(fault.Invalid(tooLarge, maxBody), lang).as(status)
	case status == http.StatusRequestTimeout:
		return fail(fault.Invalid(tooSlow), lang).as(status)
	case status != http.StatusUnprocessableEntity:
		return fail(fault.Invalid(notJSON), lang).as(status)
	}
	var details []text.Message
	for _, cause := range causes {
		if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
			details = append(details, describe(detail))
		}
	}
	return fail(fault.Invalid(malformed, details), lang)
}

// describe rewords huma's finding, which is in English only.
func describe(detail *huma.ErrorDetail) text.Message {
	if rest, ok := strings.CutPrefix(detail.Message, "expected required property "); ok {
		return missing.With(detail.Location, strings.TrimSuffix(rest, " to be present"))
	}
	if detail.Message == "unexpected property" || detail.Message == "unknown query parameter" {
		return unexpectedField.With(detail.Location)
	}
	return badValue.With(detail.Location, detail.Message)
}

// unrouted answers in place of the mux, whose 404 and 405 are plain text.
func (s *server) unrouted(w http.ResponseWriter, r *http.Request, lang text.Lang) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != "" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		fail(fault.Unknown(noRoute, r.URL.Path), lang).write(w)
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	fail(fault.Invalid(noMethod, r.URL.Path, r.Method, allowed), lang).as(http.StatusMethodNotAllowed).write(w)
}
