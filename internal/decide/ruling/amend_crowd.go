package ruling

import (
	"maps"

	"letopis/rules"
)

// amendedCrowd keeps each step's slot, and those of its defaults that still hold. In is the amended intent so far.
func amendedCrowd(action *rules.Action, params rules.Params, old, in rules.Intent, named rules.Values) rules.Intent {
	shares := old.Shares
	if shares == nil { // what was pinned for one sheet is no default for those that join it
		only := action.ShareOf(old)
		for _, p := range params {
			if v, given := old.Args[p.Name]; given && (p.Pinned || p.Hidden) && !named.Has(p.Name) {
				only.Pins = only.Pins.With(p.Name, v)
				delete(in.Args, p.Name)
			}
		}
		shares = []rules.Share{only}
	}
	for _, share := range shares {
		was, now := old, in
		was.Args, now.Args, now.Actor = overlaid(share.Pins, old.Args), overlaid(share.Pins, in.Args), old.Actor
		kept := withoutOutdated(params, was, now, named)
		share.Pins = maps.Clone(share.Pins)
		maps.DeleteFunc(share.Pins, func(key rules.Word, _ rules.Value) bool { return !kept.Has(key) })
		in.Shares = append(in.Shares, share)
	}
	return in
}

func overlaid(under, over rules.Values) rules.Values {
	all := rules.Values{}
	maps.Copy(all, under)
	maps.Copy(all, over)
	return all
}
