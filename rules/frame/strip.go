package frame

import "letopis/rules"

// Strip is [Uninstall] for whoever loots a frame: it picks a copy that works, and reports false if none can come out.
func Strip(d *rules.Decision, s *rules.Sheet, item rules.Item) (remove func(), ok bool) {
	sound := where(copiesOf(s, item.Name), func(sys system) bool { return sys.works() && !sys.cutOff(s) })
	if len(sound) == 0 || item.Traits[fixedWord].Flag() {
		return nil, false
	}
	return func() { takeOut(d, s, item, sound[len(sound)-1]) }, true
}
