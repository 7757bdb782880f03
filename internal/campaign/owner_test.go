package campaign

import (
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/decide/record"
	"letopis/internal/view/forms"
	"letopis/rules"
)

func TestTheOwnerTakesAName(t *testing.T) {
	owner, anna := seated(t)
	owner.do("set auto-round=yes")
	anna.do("Jazz: hurt 1")
	require.Equal(t, "the server's owner", anna.show(6).Author)

	named := owner.do("представиться Boris")
	assert.Equal(t, "call-me Boris", named.Line)
	owner.tells(named.Seq, "The server's owner now goes by Boris", "Владельца сервера теперь зовут Boris")
	owner.reopen(owner.deleteProjections)
	assert.Equal(t, "Boris", owner.show(6).Author, "it signs the earlier entries too")
	assert.Contains(t, owner.show(6).Headline, "Boris changes a house rule")
	assert.Equal(t, "Anna", owner.show(7).Author)
	assert.Equal(t, []rules.Seq{1, 2, 3, 4, 5, 6, 8}, owner.found(LogQuery{Text: "boris"}))
	roster, err := owner.Members(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "Boris", roster.OwnerName)
	assert.EqualValues(t, 8, owner.verify().Head.Seq)

	owner.fails(fault.CodeRefused, "call-me Boris", "that is so already")
	owner.do("call-me")
	assert.Equal(t, "the server's owner", owner.show(6).Author)
}

func TestTheOwnersNameIsNobodyElses(t *testing.T) {
	owner, anna := seated(t)
	owner.fails(fault.CodeRefused, "call-me ANNA", "Anna is a member's name")
	anna.fails(fault.CodeForbidden, "call-me Boris", "only a GM")
	owner.as(owner.invite("Gleb", "gm")).fails(fault.CodeForbidden, "call-me Boris", "only the server's owner")
	owner.do("dismiss Anna")
	owner.fails(fault.CodeRefused, "call-me Anna", "Anna is a member's name")

	owner.do("call-me Boris")
	_, err := owner.Invite(t.Context(), "boris", "", uuid.Nil)
	assert.ErrorContains(t, err, "is the name of the server's owner")
}

func TestOnlyTheOwnerIsOfferedAName(t *testing.T) {
	owner := newTable(t)
	offered := func(tb *table) bool {
		verbs, err := tb.Verbs(t.Context(), "")
		require.NoError(t, err)
		return slices.ContainsFunc(verbs, func(v forms.Verb) bool { return v.Action == record.CallMe })
	}
	owner.do("call-me Boris")
	assert.True(t, offered(owner))
	assert.False(t, offered(owner.as(owner.invite("Gleb", "gm"))))
}
