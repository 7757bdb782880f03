package letopis_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/api/client"
	"letopis/events"
	"letopis/rules"
)

// A program may use == on these, or make them a map's keys. A new slice or map among their fields would stop it from compiling.
func TestReleasedStructsStayComparable(t *testing.T) {
	for _, released := range []reflect.Type{
		reflect.TypeFor[client.Bar](), reflect.TypeFor[client.Battle](), reflect.TypeFor[client.CSVQuery](),
		reflect.TypeFor[client.CampaignClient](), reflect.TypeFor[client.Chance](), reflect.TypeFor[client.Change](),
		reflect.TypeFor[client.Charges](), reflect.TypeFor[client.Client](), reflect.TypeFor[client.Column](),
		reflect.TypeFor[client.Condition](), reflect.TypeFor[client.Criticals](), reflect.TypeFor[client.Deal](),
		reflect.TypeFor[client.Device](), reflect.TypeFor[client.FairnessQuery](), reflect.TypeFor[client.Finding](),
		reflect.TypeFor[client.Guest](), reflect.TypeFor[client.Health](), reflect.TypeFor[client.Invitee](),
		reflect.TypeFor[client.Keyword](), reflect.TypeFor[client.Link](), reflect.TypeFor[client.LogQuery](),
		reflect.TypeFor[client.Mention](), reflect.TypeFor[client.NewCampaign](), reflect.TypeFor[client.NewDevice](),
		reflect.TypeFor[client.Origin](), reflect.TypeFor[client.Past](), reflect.TypeFor[client.Placement](),
		reflect.TypeFor[client.Post](), reflect.TypeFor[client.Problem](), reflect.TypeFor[client.Proposal](),
		reflect.TypeFor[client.Remark](), reflect.TypeFor[client.Revoked](), reflect.TypeFor[client.RevokedCard](),
		reflect.TypeFor[client.Round](), reflect.TypeFor[client.SavedLine](), reflect.TypeFor[client.Seat](),
		reflect.TypeFor[client.Setting](), reflect.TypeFor[client.Sharing](), reflect.TypeFor[client.Step](),
		reflect.TypeFor[client.Term](), reflect.TypeFor[client.Trait](), reflect.TypeFor[client.Verification](),

		reflect.TypeFor[events.Author](), reflect.TypeFor[events.Body](), reflect.TypeFor[events.Commitment](),
		reflect.TypeFor[events.Export](), reflect.TypeFor[events.Head](), reflect.TypeFor[events.Move](),
		reflect.TypeFor[events.Record](), reflect.TypeFor[events.Report](), reflect.TypeFor[events.Revision](),
		reflect.TypeFor[events.Sealed](),

		reflect.TypeFor[rules.BattleColumn](), reflect.TypeFor[rules.Charges](), reflect.TypeFor[rules.Claim](),
		reflect.TypeFor[rules.Description](), reflect.TypeFor[rules.Die](), reflect.TypeFor[rules.Expiry](),
		reflect.TypeFor[rules.Highlight](), reflect.TypeFor[rules.ID](), reflect.TypeFor[rules.Ladder](),
		reflect.TypeFor[rules.LooseTag](), reflect.TypeFor[rules.Modifier](), reflect.TypeFor[rules.SavedLine](),
		reflect.TypeFor[rules.Seat](), reflect.TypeFor[rules.Tagged](), reflect.TypeFor[rules.When](),
	} {
		assert.True(t, released.Comparable(), released.String())
	}
}
