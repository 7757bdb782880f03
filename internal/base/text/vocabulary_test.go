package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func TestLocalWordsStayInTheirVocabulary(t *testing.T) {
	first, second := text.Local("first"), text.Local("second")
	mana := first.Word("mana", "Mana", "Мана")
	first.Word(energy, "Vigour", "Бодрость")
	second.Word(mana, "Magic", "Магия")
	both := text.Vocabulary(words, first, second)

	assert.Nil(t, text.Vocabulary(words, otherGame, nil))
	assert.Equal(t, "mana", words.Label(mana, text.English))
	assert.Equal(t, "Mana", words.Within(both).Label(mana, text.English))
	assert.Equal(t, "Magic", second.Within(both).Label(mana, text.English))
	assert.Equal(t, "Energy", both.Label(energy, text.English), "what is built in reads the same")
	assert.Equal(t, "Vigour", first.Within(both).Label(energy, text.English))

	assert.True(t, first.Within(both).SpeltAs("за раунд.магия")(perRound.Dot(mana)), "spellings are shared")
	assert.False(t, first.SpeltAs("магия")(mana))
	assert.False(t, text.SpeltAs("бодрость")(energy))

	nested := text.Say("({1})", "({1})").With(spent.With("Bee", 1, second.Labelled(mana)))
	assert.Equal(t, "(Bee spent 1 Magic)", nested.In(text.English))
	assert.Equal(t, "(Bee spent 1 Magic)", both.Adopt(nested).In(text.English))
	assert.Equal(t, "Bee spent 1 Mana", both.Adopt(spent.With("Bee", 1, mana)).In(text.English))
}

// The catalogue has no lock, and nothing ever leaves it.
func TestNoFunctionStartsABuiltInGlossary(t *testing.T) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.PreorderStack(file, nil, func(n ast.Node, around []ast.Node) bool {
			if name, ok := n.(*ast.SelectorExpr); ok && name.Sel.Name == "BuiltIn" {
				for _, outer := range around {
					_, inFunction := outer.(*ast.BlockStmt)
					assert.False(t, inFunction, "%s: use text.Local", files.Position(n.Pos()))
				}
			}
			return true
		})
		return nil
	}))
}
