package campaign

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAColumnOfPlayersHandsSheetsOver(t *testing.T) {
	gm := newTable(t)
	anna := gm.as(gm.invite("Anna", "player"))
	gm.invite("Sam", "spectator")
	const file = "kind,name,Player,secret,notes\nspark,Jazz,anna,,MARKER\nspark,Rod,Boris\nspark,Bee,Sam\nspark,Boss,Anna,yes\nspark,Drone,GM"
	load := func(u Upload) (told []string, err error) {
		u.File = strings.NewReader(file)
		loaded, err := gm.Load(t.Context(), u, LoadOptions{Keep: true})
		return messages(append(loaded.Handovers, loaded.Notes...)), err
	}
	stale, err := gm.Load(t.Context(), Upload{File: strings.NewReader(file), Preview: true}, LoadOptions{Keep: true})
	require.NoError(t, err)
	assert.Equal(t, 5, stale.Loaded)
	gm.invite("Boris", "player")
	_, err = load(Upload{Expect: stale.Digest})
	require.ErrorIs(t, err, ErrFileChanged, "Boris would now get a sheet")

	head, command := gm.head(), uuid.New()
	told, err := load(Upload{Command: command})
	require.NoError(t, err)
	assert.Regexp(t, `^Jazz is handed over to Anna\|Rod is handed over to Boris\|.*GM's note.*\|“Sam” is not a player here.*\|Boss is secret or offstage[^|]*$`, strings.Join(told, "|"))
	_, err = load(Upload{Command: command})
	require.NoError(t, err)
	assert.Equal(t, head+3, gm.head(), "a retry records nothing more")

	anna.do("Jazz: check melee")
	assert.Equal(t, "Player: Sam", anna.sheetAsShown("Bee").Description)
	assert.Equal(t, "MARKER", gm.state().SheetNamed("Jazz").About.Note)
	assert.NotContains(t, anna.export()+encoded(t, anna.show(head+1)), "MARKER")
	anna.verify()
}

func TestAProfilesDescriptionGoesWithItsEntryAndItsPost(t *testing.T) {
	gm := newTable(t)
	loaded := gm.load("Name: Jazz\nKind: spark\nBorn in *Iacon*.\nItems: none that matter\n# 1 fan")
	assert.Equal(t, 1, loaded.Loaded)
	const story = "Born in *Iacon*.\nItems: none that matter\n# 1 fan"
	assert.Equal(t, story, gm.sheetAsShown("Jazz").Description)
	posts := gm.posts("Jazz")
	for form, written := range posts {
		gm.do("void " + encoded(t, loaded.Seq) + " # once more")
		loaded = gm.load(written)
		assert.Equal(t, story, gm.sheetAsShown("Jazz").Description, form)
	}
}
