package forum

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	seconds = regexp.MustCompile(`\d:\d\d:(\d\d)`)

	needsPage = text.Say("under the scheme {1} the faces depend on the tag's own post, and the file lacks its number or time; import that page saved as “HTML only”",
		"при схеме «{1}» грани зависят от поста с этим тегом, а в файле нет его номера или времени; импортируйте эту страницу, сохранив её как «только HTML»")
	otherFaces = text.Say("entry {1} imported this roll as {2}, and it stays so, though this scheme gives {3}; to change that, void the entry and import again",
		"в записи {1} этот бросок импортирован как {2} и таким остаётся, хотя по этой схеме выходит {3}; чтобы это исправить, отмените запись и повторите импорт")
)

// postAt takes a post's number and time as a page gives them.
func postAt(number, time string) (p dice.Post) {
	p.Number, _ = strconv.ParseUint(number, 10, 64) // 0 is an unknown post
	if found := seconds.FindStringSubmatch(time); found != nil {
		p.Second, _ = strconv.ParseUint(found[1], 10, 64) // the pattern leaves only digits
		p.HasTime = true
	}
	return p
}

// Shown returns the faces that the forum shows under a scheme, if the file tells enough of the post.
func (s Sighting) Shown(scheme dice.Scheme) ([]int, bool) {
	return s.Tag.Shown(scheme, postAt(s.Post, s.Time))
}

// Sample picks the roll that best tells the schemes apart. A thread has none if no scheme would change it.
func (t Thread) Sample() (sample Sighting, ok bool) {
	best := 0
	for _, s := range t.Sightings {
		if !s.Scramblable {
			continue
		}
		var different [][]int
		for _, scheme := range rules.SchemeSetting.Choices {
			faces, known := s.Shown(dice.Scheme(scheme))
			if known && !slices.ContainsFunc(different, func(other []int) bool { return slices.Equal(faces, other) }) {
				different = append(different, faces)
			}
		}
		if len(different) > best {
			sample, best = s, len(different)
		}
	}
	return sample, best > 0
}

var (
	whichPost = text.Say("this forum scrambles such a tag by its post: import the page first, and then give the roll's number, such as dice=12/3, or add post= with the post's link",
		"на этом форуме грани такого тега зависят от поста: сначала импортируйте страницу, а затем укажите номер броска, например кубики=12/3, или добавьте «пост=» со ссылкой")
	needsLink = text.Say("this forum scrambles such a tag by its post: add post= with a link that ends in the post's number, as in #p12345",
		"на этом форуме грани такого тега зависят от поста: добавьте «пост=» со ссылкой, в конце которой стоит номер поста, например #p12345")
)

// facesOf returns the faces of a pasted tag that was taken for a known roll. An imported one keeps its own.
func (k *Known) facesOf(tag dice.Tag, roll *known, post string, used []rules.TagID) ([]int, error) {
	if roll.imported == 0 {
		faces, ok := tag.Shown(k.scheme, postAt(cmp.Or(post, roll.post), ""))
		switch {
		case ok:
			return faces, nil
		case k.scheme == dice.ScrambledNoTime:
			return nil, fault.Invalid(needsLink)
		default:
			return nil, fault.Invalid(whichPost)
		}
	}
	asLikely := func(other *known) bool {
		return other.imported != 0 && other.claimer == 0 && !slices.Contains(used, other.id) && !slices.Equal(other.faces, roll.faces)
	}
	if post == "" && roll.claimer == 0 && slices.ContainsFunc(k.rolls[tag.Look()], asLikely) {
		return nil, fault.Invalid(whichPost)
	}
	return roll.faces, nil
}
