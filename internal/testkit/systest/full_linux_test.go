package systest

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"letopis/internal/base/fault"
)

// smallDisk is where each of its commands finds a 48 MiB file system that exists only for that process.
type smallDisk string

func newSmallDisk(t *testing.T) smallDisk {
	disk := smallDisk(t.TempDir())
	if output, err := disk.command("true").CombinedOutput(); err != nil {
		t.Skipf("this system gives a test no file system of its own: %v %s", err, output)
	}
	return disk
}

func (disk smallDisk) command(args ...string) *exec.Cmd {
	cmd := command("sh", append([]string{"-c", `mount -t tmpfs -o size=48m none "$0" && exec "$@"`, string(disk)}, args...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	return cmd
}

func onSmallDisk(t *testing.T) *server {
	disk := newSmallDisk(t)
	p := start(t, disk.command(append([]string{binary(t)}, serving("--data", string(disk))...)...))
	seenFromHere := filepath.Join(fmt.Sprintf("/proc/%d/root", p.cmd.Process.Pid), string(disk))
	return (&server{process: p, dir: dataDir{t, seenFromHere}}).ready()
}

func TestAFullDiskRefusesAndRecoversWithoutARestart(t *testing.T) {
	s := onSmallDisk(t)
	s.found("Iacon", "add spark Jazz", "Jazz: hurt 30")
	require.ErrorIs(t, os.WriteFile(s.dir.file("ballast"), make([]byte, 48<<20), 0o600), syscall.ENOSPC)

	_, err := s.try("Iacon", "Jazz: hurt 5", uuid.Nil)
	requireFault(t, err, fault.CodeUnavailable, "the disk is full, so nothing is being recorded: 0 MiB are free")
	_, err = s.Campaign("Iacon").Invite(t.Context(), "Anna", "")
	requireFault(t, err, fault.CodeUnavailable, "the disk is full")
	_, err = s.AddDevice(t.Context(), "phone")
	requireFault(t, err, fault.CodeUnavailable, "the disk is full")
	assert.Contains(t, s.awaitHealth(http.StatusServiceUnavailable), "the disk is full")
	_, err = s.Campaign("Iacon").Erase(t.Context())
	requireFault(t, err, fault.CodeUnavailable, "MiB free")
	assert.EqualValues(t, 70, s.dir.health())
	s.dir.must("backup", s.dir.backupName())

	s.dir.remove("ballast")
	s.awaitHealth(http.StatusOK)
	assert.EqualValues(t, 4, s.do("Iacon", "Jazz: hurt 5").Seq)
	_, err = s.AddDevice(t.Context(), "phone")
	require.NoError(t, err)
	assert.Len(t, s.recorded("Iacon"), 4)
}

// onFullDisk runs a command on a copy of the directory, on a file system with no byte to spare.
func (d dataDir) onFullDisk(args ...string) (output string, err error) {
	disk := newSmallDisk(d.t)
	const script = `cp -a "$0" "$1/data" && { cat /dev/zero > "$1/ballast"; shift; } 2>/dev/null && exec "$@"`
	said, err := disk.command(append([]string{"sh", "-c", script, d.path, string(disk), binary(d.t), "--data", string(disk) + "/data"}, args...)...).CombinedOutput()
	return string(said), err
}

func TestAFullDiskWithNoServerIsStillReadAndBackedUp(t *testing.T) {
	for name, end := range map[string]func(*server){
		"stopped":                (*server).stop,
		"killed":                 (*server).kill,
		"without projections":    func(s *server) { s.stop(); s.dir.remove(sqliteFile) },
		"with a damaged log too": func(s *server) { s.stop(); s.dir.edit(firstBlock, flipAt("first wound")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := wounded(t)
			end(s)
			backup := s.dir.backupName()
			said, err := s.dir.onFullDisk("backup", backup)
			require.NoError(t, err, said)
			requireRestored(t, backup)
			assert.Len(t, must(os.ReadDir(filepath.Dir(backup))), 1, "only the backup is left")

			said, err = s.dir.onFullDisk("log", "--campaign", "Iacon")
			require.NoError(t, err, said)
			assert.Contains(t, said, "last wound")
			said, err = s.dir.onFullDisk("do", "roll 1d20", "--campaign", "Kaon")
			require.Error(t, err)
			assert.Contains(t, said, "the disk is full")
		})
	}
}

// limitFiles makes the kernel refuse the server's writes past a size, as a quota does with no warning.
func (s *server) limitFiles(size uint64) {
	require.NoError(s.t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func (d dataDir) size(name string) uint64 {
	info, err := os.Stat(d.file(name))
	require.NoError(d.t, err)
	return uint64(info.Size())
}

func TestAWriteThatFailsHalfwayLosesNothing(t *testing.T) {
	s, _ := wounded(t)
	s.limitFiles(s.dir.size(firstBlock) + 100)
	command := uuid.New()
	_, err := s.try("Iacon", "Jazz: hurt 5", command)
	requireFault(t, err, fault.CodeUnavailable, "restart Letopis")
	s.awaitHealth(http.StatusServiceUnavailable)
	assert.EqualValues(t, 70, s.dir.health())
	s.kill()

	s = s.dir.serve()
	_, err = s.try("Iacon", "Jazz: hurt 5", command)
	require.NoError(t, err)
	assert.EqualValues(t, 65, s.dir.health())
	assert.Len(t, s.recorded("Iacon"), 6)
	s.awaitHealth(http.StatusOK)
}

func TestAnEntryThatOnlyTheLogHasRoomForIsRecordedAndIndexedLater(t *testing.T) {
	s, _ := wounded(t)
	s.limitFiles(s.dir.size(sqliteFile + "-wal"))
	assert.EqualValues(t, 6, s.do("Iacon", "Jazz: hurt 5").Seq)
	assert.EqualValues(t, 65, s.dir.health())
	s.awaitHealth(http.StatusServiceUnavailable)

	s.limitFiles(unix.RLIM_INFINITY)
	s.awaitHealth(http.StatusOK)
	s.dir.awaitRows(`SELECT 1 FROM character_condition WHERE health = 65`)
}
