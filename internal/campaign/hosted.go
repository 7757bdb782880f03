package campaign

import (
	"context"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// WhileClosed closes the engine that serves a request, and runs work that needs the data directory to itself.
// That engine stays closed, so the request can do no more than answer.
type WhileClosed func(work func(context.Context) error) error

type hostKey struct{}

// Hosted lets a request have its engine closed.
func Hosted(ctx context.Context, host WhileClosed) context.Context {
	return context.WithValue(ctx, hostKey{}, host)
}

var errNotHosted = fault.Refused(text.Say("this server cannot close its data directory; stop it, and run the command there",
	"этот сервер не может закрыть свой каталог с данными; остановите его и выполните команду на месте"))

func whileClosed(ctx context.Context, work func(context.Context) error) error {
	if host, ok := ctx.Value(hostKey{}).(WhileClosed); ok {
		return host(work)
	}
	return errNotHosted
}
