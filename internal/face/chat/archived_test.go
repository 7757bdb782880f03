package chat_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnArchivedCampaignStandsApartAndTakesNoButton(t *testing.T) {
	d := newDiscord(t)
	anna, kaon, vos := d.link("Anna", "en-US"), found(t, d.engine, "Kaon"), found(t, d.engine, "Vos")
	d.gm("Grim: attack Jazz shooting dice=30")
	nudge := anna.Next()
	says(anna, kaon.code("Anna"))
	says(anna, "/use Iacon")
	says(anna, vos.code("Anna"))

	d.gm("rename-campaign Polyhex", "archive-campaign")
	assert.Equal(t, []string{"Kaon", "Polyhex (archived)"}, says(anna, "/use").Labels())
	assert.Contains(t, presses(anna, nudge, "Dodge").Text, "is archived")
	assert.Contains(t, says(anna, "/use Polyhex").Text, "It is archived")
	assert.Contains(t, says(anna, "/r d6").Text, "unarchive-campaign")
	assert.Contains(t, says(anna, "/state").Text, "Jazz")
	assert.Equal(t, "archive-campaign", d.last().Line)
}

func TestAGMRenamesAndArchivesFromTheChat(t *testing.T) {
	d := newDiscord(t)
	gm := d.link("GM", "en-US")
	channel := d.bind(gm, "")
	assert.Contains(t, says(gm, "rename the campaign to Kaon").Text, "The campaign is now called “Kaon”")
	assert.Contains(t, channel.Next().Text, "The campaign is now called “Kaon”")
	says(gm, "archive the campaign")
	assert.Contains(t, channel.Next().Text, "puts the campaign in the archive")
	says(gm, "bring the campaign back")
	assert.Contains(t, channel.Next().Text, "brings the campaign back")
}
