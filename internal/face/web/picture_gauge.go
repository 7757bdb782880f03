package web

import (
	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

// gauge draws its figure on a scale that ends at Top.
type gauge struct {
	client.Figure
	Top           int64
	Marks, Beside []client.Figure
	Caption       text.Text
}

func (l *layout) gauge(declared *rules.Gauge) *gauge {
	if declared == nil {
		return nil
	}
	drawn := &gauge{Figure: l.one(declared.Value), Marks: l.takeNumbered(declared.Marks), Beside: l.take(declared.Beside...), Caption: declared.Caption}
	drawn.Top = drawn.Max
	if n := len(drawn.Marks); n > 0 {
		drawn.Top = drawn.Marks[n-1].Value + drawn.Marks[0].Value
	}
	return drawn
}
