package api

import (
	"cmp"
	"context"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/campaign"
	"letopis/internal/view"
	"letopis/internal/view/post"
	"letopis/rules"
)

// poster makes the posts that a write has asked for in its reply.
type poster struct {
	campaign *campaign.Campaign
	// options are nil if it has asked for none.
	options *post.Options
}

// newPoster refuses bad options, and so comes before anything is recorded.
func newPoster(ctx context.Context, c *campaign.Campaign, in params.ReadyPost) (poster, error) {
	if in == (params.ReadyPost{}) {
		return poster{}, nil
	}
	options := post.Options{Format: in.Post, Fit: in.Fit, Origin: cmp.Or(in.Origin, originOf(ctx))}
	return poster{c, &options}, options.Check()
}

// of cannot fail, since the entry is recorded by now and its author must learn that.
func (p poster) of(ctx context.Context, seq rules.Seq) client.Posted {
	if p.options == nil || seq == 0 {
		return client.Posted{}
	}
	written, err := p.campaign.Post(ctx, post.Entries{First: seq}, *p.options, campaign.Everyone)
	if err != nil {
		return client.Posted{ReadyPostError: new(view.FailureOf(err, langOf(ctx)).Error)}
	}
	return client.Posted{ReadyPost: &written}
}

// addTo gives a recorded entry its post, and likewise the one that the table made after it.
func (p poster) addTo(ctx context.Context, e *client.Entry) {
	for ; e != nil && !e.Preview; e = e.Then {
		e.Posted = p.of(ctx, e.Seq)
	}
}
