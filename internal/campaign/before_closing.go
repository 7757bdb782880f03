package campaign

import "context"

// BeforeClosing gives a request a last look at its engine, once all else is ready for closing it. An error keeps the engine open.
func BeforeClosing(ctx context.Context, look func() error) context.Context {
	return Hosted(ctx, func(work func(context.Context) error) error {
		if err := look(); err != nil {
			return err
		}
		return whileClosed(ctx, work)
	})
}
