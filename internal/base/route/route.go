// Package route tells whoever counts requests which pattern matched one, however deep the router that knows.
package route

import (
	"context"
	"strings"
)

// Other stands for all requests that no pattern with a method has matched.
const Other = "other"

type key struct{}

// Watch returns where the pattern will be once a request with this context has been answered.
func Watch(ctx context.Context) (_ context.Context, pattern *string) {
	pattern = new(Other)
	return context.WithValue(ctx, key{}, pattern), pattern
}

// Note takes what a [net/http.ServeMux] calls a request's pattern. For a redirect
// that can be the path itself, which may hold anything, so only one with a method counts.
func Note(ctx context.Context, pattern string) {
	if noted, watched := ctx.Value(key{}).(*string); watched && pattern != "" && !strings.HasPrefix(pattern, "/") {
		*noted = pattern
	}
}
