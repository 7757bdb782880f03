package web

import (
	"cmp"
	"fmt"

	"letopis/api/client"
	"letopis/internal/face/post"
)

// bookmark names the cookie that holds how far the viewer has copied their rolls, or a sheet's.
func (v *visit) bookmark(sheet string) (string, error) {
	name := fmt.Sprint("copied_", v.outline.ID, "_", v.outline.You.ID)
	if sheet == "" {
		return name, nil
	}
	s, err := v.table.Sheet(v.ctx, sheet, client.Past{})
	return name + "_" + s.ID, err
}

func (v *visit) newRolls() (post.Subject, error) {
	bookmark, err := v.bookmark(v.query("sheet"))
	if err != nil {
		return nil, err
	}
	after, err := parseSeq(cmp.Or(v.query("after"), v.cookie(bookmark)))
	return post.Rolls{Sheet: v.query("sheet"), After: after}, err
}

// markCopied is a form of its own, so that looking at the page loses no roll.
func markCopied(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	sheet := v.r.PostForm.Get("sheet")
	bookmark, err := v.bookmark(sheet)
	if err != nil {
		return err
	}
	through, err := parseSeq(v.r.PostForm.Get("through"))
	if err != nil {
		return err
	}
	v.setCookie(bookmark, fmt.Sprint(int64(through)))
	return v.redirect(withQuery(v.base()+"/share", "what", "rolls", "sheet", sheet, "again", v.r.PostForm.Get("after")))
}
