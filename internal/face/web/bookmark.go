package web

import (
	"cmp"
	"fmt"

	"letopis/api/client"
	"letopis/internal/view/post"
)

// bookmark names the cookie that holds how far the viewer has copied their rolls, or a sheet's.
func (req *request) bookmark(sheet string) (string, error) {
	name := fmt.Sprint("copied_", req.outline.ID, "_", req.outline.You.ID)
	if sheet == "" {
		return name, nil
	}
	s, err := req.campaign.Sheet(req.ctx, sheet, client.Past{})
	return name + "_" + s.ID, err
}

func (req *request) newRolls() (post.Subject, error) {
	bookmark, err := req.bookmark(req.query("sheet"))
	if err != nil {
		return nil, err
	}
	after, err := parseSeq(cmp.Or(req.query("after"), req.cookie(bookmark)))
	return post.Rolls{Sheet: req.query("sheet"), After: after}, err
}

// markCopied is a form of its own, so that looking at the page loses no roll.
func markCopied(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	sheet := req.r.PostForm.Get("sheet")
	bookmark, err := req.bookmark(sheet)
	if err != nil {
		return err
	}
	through, err := parseSeq(req.r.PostForm.Get("through"))
	if err != nil {
		return err
	}
	req.setCookie(bookmark, fmt.Sprint(int64(through)))
	return req.redirect(withQuery(req.base()+"/share", "what", "rolls", "sheet", sheet, "again", req.r.PostForm.Get("after")))
}
