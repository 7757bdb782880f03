package backups

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func at(moment string) time.Time {
	t, err := time.Parse("2006-01-02 15:04", moment)
	if err != nil {
		panic(err)
	}
	return t
}

func TestABackupIsDueOnceOnEachDayThatTheServerRuns(t *testing.T) {
	last := at("2027-03-01 21:00")
	for now, due := range map[string]bool{
		"2027-03-01 21:01": false, "2027-03-02 00:01": false, "2027-03-02 08:59": false,
		"2027-03-02 09:00": true, "2027-03-02 18:00": true, "2027-06-01 00:00": true,
	} {
		assert.Equal(t, due, isDue(last, at(now)), now)
	}
	assert.False(t, isDue(at("2027-03-01 00:01"), at("2027-03-01 23:59")))
	assert.True(t, isDue(time.Time{}, last))
	assert.True(t, isDue(at("2027-03-01 00:01"), at("2027-03-01 21:00").In(time.FixedZone("Moscow", 3*3600))), "the day is the owner's")
}

// folderOfNames rotates as a keeper would, with no disk.
type folderOfNames []File

func (files *folderOfNames) add(made time.Time, partial bool) {
	*files = append(*files, File{Name: made.Format(time.DateOnly), Made: made, Own: true, Partial: partial})
	slices.SortFunc(*files, func(a, b File) int { return b.Made.Compare(a.Made) })
	gone := expired(*files, made)
	*files = slices.DeleteFunc(*files, func(f File) bool { return slices.Contains(gone, f) })
}

func (files folderOfNames) names(partial bool) (all []string) {
	for _, f := range files {
		if f.Partial == partial {
			all = append(all, f.Name)
		}
	}
	return all
}

func aYearOfBackups() (files folderOfNames) {
	for day := range 365 {
		files.add(at("2027-01-01 03:00").AddDate(0, 0, day), false)
	}
	return files
}

var afterAYear = []string{
	"2027-12-31", "2027-12-30", "2027-12-29", "2027-12-28", "2027-12-27", "2027-12-26", "2027-12-25",
	"2027-12-19", "2027-12-12", "2027-11-30", "2027-10-31", "2027-09-30", "2027-08-31", "2027-07-31",
}

func TestDaysWeeksAndMonthsStay(t *testing.T) {
	assert.Equal(t, afterAYear, aYearOfBackups().names(false))
}

func TestPartialBackupsPushOutNoGoodOneAndDoNotPileUp(t *testing.T) {
	files := aYearOfBackups()
	for day := range 300 {
		files.add(at("2028-01-01 03:00").AddDate(0, 0, day), true)
	}
	assert.Equal(t, afterAYear, files.names(false))
	assert.Len(t, files.names(true), keepDays)
	for day := range keepDays {
		files.add(at("2029-01-01 03:00").AddDate(0, 0, day), false)
	}
	assert.Empty(t, files.names(true))
}

func TestAWrongClockDoesNotEmptyTheFolder(t *testing.T) {
	ahead := aYearOfBackups()
	ahead.add(at("2099-01-01 03:00"), false)
	assert.Subset(t, ahead.names(false), afterAYear[:6])
	assert.Contains(t, ahead.names(false), "2027-08-31")

	behind := aYearOfBackups()
	for day := range 400 {
		behind.add(at("2001-01-01 03:00").AddDate(0, 0, day), false)
	}
	assert.Subset(t, behind.names(false), afterAYear)
	assert.Less(t, len(behind), 2*(keepDays+keepWeeks+keepMonths))
}
