package terminal

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
)

func TestTablesAlignWideCharactersAndWrap(t *testing.T) {
	p := &Page{Width: 32}
	p.table(0, []row{
		cells(plain("忍者"), plain(""), plain("one")),
		cells(plain("Ёж"), plain(""), plain("a sentence that does not fit in its column")),
	})
	assert.Equal(t, "忍者  one\nЁж    a sentence that does not\n      fit in its column\n", p.String())
}

func TestTheOverviewSumsSegments(t *testing.T) {
	p := &Page{}
	p.table(0, []row{tracks(client.Sheet{Figures: []client.Figure{
		{Key: "structure.ct", GroupLabel: "Structure", Value: 20, Max: 80, Status: true},
		{Key: "structure.la", GroupLabel: "Structure", Value: 39, Max: 40, Status: true},
		{Key: "grid.1", GroupLabel: "Slots", Value: 1, Max: 2},
	}})})
	assert.Equal(t, "Structure 59/120\n", p.String())
}

func TestColourOnlyRepeatsTheWords(t *testing.T) {
	entry := client.Entry{Seq: 7, Line: "Jazz: hurt 5", Status: events.Voided, StatusLabel: "voided"}
	coloured, bare := &Page{Colour: true}, &Page{}
	coloured.Entry(entry)
	bare.Entry(entry)
	assert.Equal(t, "#7   Jazz: hurt 5 [voided]\n", bare.String())
	assert.Contains(t, coloured.String(), "\x1b[9mJazz: hurt 5")
	assert.Equal(t, bare.String(), regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured.String(), ""))
}

// hostile fills every string of a view, so a field added later is covered too.
func hostile[T any]() (value T) {
	var fill func(v reflect.Value, depth int)
	fill = func(v reflect.Value, depth int) {
		switch {
		case depth > 10 || !v.CanSet():
		case v.Kind() == reflect.String:
			v.SetString("mark\x1b[2J\u009b\u202e\r\nforged")
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i), depth+1)
			}
		case v.Kind() == reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0), depth+1)
		case v.Kind() == reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem(), depth+1)
		}
	}
	fill(reflect.ValueOf(&value).Elem(), 0)
	return value
}

func TestServerTextCannotSteerTheTerminal(t *testing.T) {
	p := &Page{}
	ruling := hostile[client.Entry]()
	ruling.Type = client.RulingEntry
	p.Record(ruling)
	p.Log(hostile[client.Log]())
	p.State(hostile[client.State]())
	p.Sheet(hostile[client.Sheet]())
	p.Why(hostile[client.Why]())
	p.Waiting(hostile[client.Waiting](), time.Now())
	p.Campaigns(hostile[[]client.Campaign](), "")
	p.Action(hostile[client.Action]())
	p.Failure(hostile[string]())
	assert.Contains(t, p.String(), "mark")
	assert.NotContains(t, p.String(), "\nforged")
	assert.False(t, strings.ContainsFunc(strings.ReplaceAll(p.String(), "\n", ""), text.IsControl))
}
