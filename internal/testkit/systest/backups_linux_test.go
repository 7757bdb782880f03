package systest

import (
	"net/http"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABackupLeavesTheLastOfADiskToPlay(t *testing.T) {
	t.Parallel()
	s := onSmallDisk(t)
	s.found("Iacon", "add spark Jazz")
	open := s.ownersBrowser()
	assert.Contains(t, open(http.MethodPost, "/owner/backup"), "are left for play")
	s.awaitLogged("the backup failed")
	assert.Empty(t, must(os.ReadDir(s.dir.file("backups"))))
	s.do("Iacon", "Jazz: hurt 30")

	require.ErrorIs(t, os.WriteFile(s.dir.file("ballast"), make([]byte, 48<<20), 0o600), syscall.ENOSPC)
	assert.Contains(t, open(http.MethodGet, "/owner"), "The disk is full, so nothing is being recorded")
	backup := s.dir.backupName()
	require.NoError(t, os.WriteFile(backup, []byte(open(http.MethodGet, "/owner/download")), 0o600))
	fresh := newDataDir(t)
	fresh.must("restore", backup)
	assert.EqualValues(t, 70, fresh.health())
}
