package script_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/testkit/script"
	"letopis/rules"
)

// recorded is a campaign with one answer to everything.
type recorded struct{}

var jazz = rules.ID{Entry: 2}

func (recorded) Registry() *rules.Registry {
	return rules.NewRegistry(rules.Game{Actions: []rules.Action{{
		Name: "hit", Subject: rules.Table, Params: rules.Params{{Name: "target", Type: rules.SheetRef}, rules.FromParam},
	}}})
}

func (r recorded) Do(line string) (script.Entry, error) {
	switch line {
	case "hit", "void 7":
		entry, err := r.Entry(7)
		entry.Status = "standing"
		return entry, err
	case "sulk":
		return script.Entry{}, fault.Refused(text.Say(`needs 30 "energy" now`, ""))
	default:
		return script.Entry{}, fault.Unknown(text.Say("no such action", ""))
	}
}

func (recorded) Entry(seq rules.Seq) (script.Entry, error) {
	return script.Entry{
		Seq: seq, Status: "lapsed",
		Intent: rules.Intent{Action: "hit", Args: rules.Values{"target": rules.IDValue(jazz), "from": rules.EntryValue(0)}},
		Outcome: rules.Outcome{
			Result: rules.Success, Facts: rules.Numbers{rules.Total: 9}, Notes: []rules.Message{text.Say("a fine hit", "").With()},
			Rolls: []rules.Roll{
				{Faces: []int{3, 4}, Modifiers: rules.Modifiers{{Source: "mod", Value: 2}, {Source: rules.HomeMade, Name: "Deep Rust", Value: -1}}},
				{Faces: []int{5}, Modifiers: rules.Modifiers{{Source: "mod", Value: 1}}},
			},
		},
	}, nil
}

// State shows in the sheet's money which view was asked for.
func (recorded) State(at rules.Seq, asSeen bool) (*rules.State, error) {
	st, money := rules.NewState(), int64(at)
	if asSeen {
		money += 100
	}
	st.Sheets = []*rules.Sheet{{
		ID: jazz, Name: "Big Jazz", Scene: rules.FirstScene, Numbers: rules.Numbers{rules.Money: money},
		Items: []rules.Item{{Name: "Laser Rifle", Qty: 2}},
		Marks: rules.Marks{
			{Kind: rules.Away, Class: rules.Condition}, {Kind: rules.HomeMade, Class: rules.Condition, Name: "Rust"},
			{Kind: "hit", Class: rules.OpenRoll},
		},
	}}
	return st, nil
}

func play(source string) error {
	return script.NewPlayer(recorded{}).Play(script.Parse(source)[0].Steps)
}

func TestChecksThatHold(t *testing.T) {
	script.Run(t, `
		@shot hit
		case Entries
		void @shot
		= result=success total=9 faces=3,4,5 status=standing seq=@shot
		= @shot status=lapsed mod:mod=3 mod:"deep rust"=-1 from=none arg:target="Big Jazz" note~fine hit
		case Failures
		! sulk
		= error~30 "energy" now code=refused
		! dance
		= error~"such action"
		= code=unknown
		case Sheets
		// a comment
		? "Big Jazz" money=0 item:"Laser Rifle"=2 item:Axe=0 +away +Rust -acting +open:hit -open:away -hit
		? «Big Jazz» at=@shot money=7
		? "Big Jazz" at=@shot as-seen money=107
	`, func(*testing.T) script.Campaign { return recorded{} })
}

func TestChecksThatFail(t *testing.T) {
	for step, want := range map[string]string{
		"sulk":                       "refused: needs 30",
		"! hit":                      "accepted, want a refusal",
		"! dance":                    "unknown, want a refusal",
		"! dance\n= code=refused":    "unknown, want a refusal",
		"! sulk\n= code=invalid":     "is refused, want invalid",
		"! sulk\n= error~needs 31":   `"needs 31" is not in the error`,
		"= error~needs":              "the last line did not fail",
		"=":                          "checks nothing",
		"= total=8":                  "total is 9, want 8",
		"= totl=0":                   "totl is none, want 0",
		"= faces=3,4":                "faces is 3,4,5, want 3,4",
		"= mod:mod=2":                "mod:mod is 3, want 2",
		"= from=4":                   "arg:from is none, want 4",
		"= note~poor":                `"poor" is not in the notes`,
		"= @nothing total=9":         "no line is labelled @nothing",
		`? Nobody money=0`:           `there is no sheet "Nobody"`,
		`? "Big Jazz" mony=0`:        `has no value "mony"`,
		`? "Big Jazz" money=1`:       "money is 0, want 1",
		`? "Big Jazz" -Rust`:         "Rust is true, want false",
		`? "Big Jazz" +open:away`:    "open:away is false, want true",
		`? "Big Jazz" item:Axe=1`:    "item:Axe is 0, want 1",
		`? "Big Jazz" note~anything`: "is not in the notes",
	} {
		require.ErrorContains(t, play("hit\n"+step), want, step)
	}
	assert.ErrorContains(t, play("\n// first\nhit\n= total=8"), "line 4: = total=8")
}
