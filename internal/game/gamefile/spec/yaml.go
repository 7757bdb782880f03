package spec

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"letopis/internal/base/text"
)

// node is a value of the file, with aliases and merges written out. A missing value is nil, and a blank one has no shape.
type node struct {
	At    Place
	shape yaml.Kind
	text  string
	pairs []pair
	items []*node
	// plain means that the text is not in quotes, and inBraces that a comma would have ended it.
	plain, inBraces bool
}

type pair struct{ key, value *node }

// maxNesting is well past what a game needs.
const maxNesting = 40

var (
	tooBig   = text.Say("a game file has at most {1} KiB, with its aliases written out", "файл игры может занимать не больше {1} КиБ, если раскрыть в нём все ссылки")
	notText  = text.Say("this is not text; save the file as plain text in UTF-8", "это не текст; сохраните файл как обычный текст в UTF-8")
	tooDeep  = text.Say("this is nested more than {1} levels deep; write it flatter", "здесь больше {1} уровней вложенности; запишите проще")
	twoGames = text.Say("a file holds one game; remove this --- and what follows, or save that separately",
		"в файле может быть только одна игра; уберите «---» и всё, что дальше, или сохраните это отдельно")
	isTagged = text.Say(`a value that starts with "!" must be in quotes; for the opposite of a test, write not`,
		`значение, которое начинается с «!», берут в прямые кавычки "…"; отрицание пишется словом «не»`)
	oddKey = text.Say(`a key must be a plain word; if this is text that starts with "{" or "[", put it in quotes`,
		`ключом может быть только слово; если это текст, который начинается с «{» или «[», возьмите его в прямые кавычки "…"`)
	badMerge = text.Say(`"<<" takes an alias of a section, such as <<: *common`, "после «<<» нужна ссылка на раздел, например <<: *общее")
)

// plainSpaces undoes the no-break spaces that come with pasted text. Quoted text loses nothing, as all text is tidied anyway.
var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u2007", " ", "\u202f", " ")

// parseYAML returns nil if the file cannot be read any further.
func parseYAML(source string, report *Report) *node {
	switch {
	case len(source) > MaxSize:
		report.Add(Place{}, tooBig, MaxSize>>10)
		return nil
	case !utf8.ValidString(source):
		report.Add(Place{}, notText)
		return nil
	}
	room := MaxSize - len(source)
	source = plainSpaces.Replace(source)
	first, second, err := documents(source)
	if err != nil {
		explainSyntax(source, err, report)
		return nil
	}
	if second != nil {
		report.Add(Place{second.Line, second.Column}, twoGames)
	}
	if first == nil {
		return &node{At: Place{1, 1}}
	}
	e := expander{report: report, room: room}
	if root := e.expand(first, 0, false, false); !e.stopped {
		return root
	}
	return nil
}

// documents returns the first two that hold anything.
func documents(source string) (first, second *yaml.Node, err error) {
	loader, err := yaml.NewLoader(strings.NewReader(source), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(2*maxNesting))))
	for err == nil && second == nil {
		var document yaml.Node
		switch err = loader.Load(&document); {
		case errors.Is(err, io.EOF):
			return first, nil, nil
		case err != nil || len(document.Content) == 0 || isBlank(document.Content[0]):
		case first == nil:
			first = document.Content[0]
		default:
			second = &document
		}
	}
	return first, second, err
}

func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

type expander struct {
	report *Report
	// room is how many bytes aliases may still add.
	room    int
	stopped bool
}

func (e *expander) expand(from *yaml.Node, depth int, aliased, inBraces bool) *node {
	n := &node{At: Place{from.Line, from.Column}, shape: from.Kind, text: from.Value, plain: from.Style == 0, inBraces: inBraces && from.Style == 0}
	if aliased {
		e.room -= len(from.Value) + 1
	}
	switch {
	case e.stopped:
		return n
	case e.room < 0:
		e.report.Add(Place{}, tooBig, MaxSize>>10)
		e.stopped = true
	case depth > maxNesting:
		e.report.Add(n.At, tooDeep, maxNesting)
		e.stopped = true
	case from.Kind == yaml.AliasNode:
		return e.expand(from.Alias, depth, true, false)
	case from.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(from.Tag, "!!"):
		e.report.Add(n.At, isTagged)
	case isBlank(from):
		n.shape, n.text = 0, ""
	}
	for _, child := range from.Content {
		n.items = append(n.items, e.expand(child, depth+1, aliased, from.Style&yaml.FlowStyle != 0))
	}
	if n.shape == yaml.MappingNode && !e.stopped {
		n.pairs, n.items = e.pairUp(n.items), nil
	}
	return n
}

// pairUp puts merged pairs where the merge stands, less those whose keys the mapping has itself or has merged already.
func (e *expander) pairUp(items []*node) (pairs []pair) {
	taken := map[string]bool{}
	for p := range slices.Chunk(items, 2) {
		taken[p[0].text] = true
	}
	for p := range slices.Chunk(items, 2) {
		key, value := p[0], p[1]
		switch {
		case key.shape != yaml.ScalarNode:
			e.report.Add(key.At, oddKey)
		case key.plain && gluedKey.MatchString(key.text): // YAML has cut the line at a later colon, so the rest would only confuse
			e.report.Add(key.At, noSpace, spacedOut(key.text))
			e.stopped = true
		case key.text != "<<":
			pairs = append(pairs, pair{key, value})
		default:
			for _, merged := range value.list() {
				if merged.shape != yaml.MappingNode {
					e.report.Add(merged.At, badMerge)
				}
				for _, more := range merged.pairs {
					if !taken[more.key.text] {
						pairs, taken[more.key.text] = append(pairs, more), true
					}
				}
			}
		}
	}
	return pairs
}

func (n *node) isBlank() bool   { return n == nil || n.shape == 0 }
func (n *node) isScalar() bool  { return n != nil && n.shape == yaml.ScalarNode }
func (n *node) isMapping() bool { return n != nil && n.shape == yaml.MappingNode }
func (n *node) isList() bool    { return n != nil && n.shape == yaml.SequenceNode }

// list lets one value stand for a list of it.
func (n *node) list() []*node {
	switch {
	case n.isBlank():
		return nil
	case n.isList():
		return n.items
	default:
		return []*node{n}
	}
}
