package post

import "cmp"

// Check refuses the options that [Write] would, for a caller who has something to record first.
func (o Options) Check() error {
	_, unfit := limitOf(o.Fit)
	_, unknown := ParseFormat(string(o.Format))
	return cmp.Or(unknown, unfit, CheckOrigin(o.Origin))
}
