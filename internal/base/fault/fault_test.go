package fault_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var noSheet = text.Say("there is no sheet {1}", "листа {1} нет")

func TestCodesSurviveWrapping(t *testing.T) {
	for code, build := range map[fault.Code]func(*text.Phrase, ...any) error{
		"unknown": fault.Unknown, "invalid": fault.Invalid, "refused": fault.Refused, "forbidden": fault.Forbidden,
		"conflict": fault.Conflict, "unavailable": fault.Unavailable, "corrupt": fault.Corrupt,
	} {
		err := fmt.Errorf("wrapped: %w", build(noSheet, "Bee"))
		assert.True(t, fault.Is(err, code))
		assert.False(t, fault.Is(err, "other"))
		assert.Equal(t, code, fault.From(err).Code)
		assert.Equal(t, "there is no sheet Bee", fault.From(err).Error())
		assert.Equal(t, "листа Bee нет", fault.From(err).Message.In(text.Russian))
	}
}

func TestAnUncodedErrorIsShownAsUnavailable(t *testing.T) {
	err := errors.New("disk on fire")
	assert.Equal(t, fault.CodeUnavailable, fault.From(err).Code)
	assert.Equal(t, "the operation failed: disk on fire", fault.From(err).Error())
	assert.False(t, fault.Is(err, fault.CodeUnavailable))
	assert.False(t, fault.Is(nil, fault.CodeUnavailable))
}

func TestSuggesting(t *testing.T) {
	names, err := []string{"Grimlock", "Starscream"}, fault.Unknown(noSheet, "Grimlok")
	assert.Same(t, err, fault.Suggesting(err, "Optimus", names))

	helped := fault.From(fault.Suggesting(err, "Grimlok", names))
	assert.Equal(t, fault.CodeUnknown, helped.Code)
	assert.Equal(t, "there is no sheet Grimlok; did you mean Grimlock?", helped.Error())
	assert.Equal(t, "листа Grimlok нет; может быть, Grimlock?", helped.Message.In(text.Russian))
}
