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

	"letopis/internal/fault"
)

// onSmallDisk starts a server on a 48 MiB file system that exists only for that process.
func onSmallDisk(t *testing.T) *server {
	mountPoint := t.TempDir()
	mounted := func(args ...string) *exec.Cmd {
		cmd := command("sh", append([]string{"-c", `mount -t tmpfs -o size=48m none "$0" && exec "$@"`, mountPoint}, args...)...)
		cmd.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		}
		return cmd
	}
	if output, err := mounted("true").CombinedOutput(); err != nil {
		t.Skipf("this system gives a test no file system of its own: %v %s", err, output)
	}
	p := start(t, mounted(binary(t), "serve", "--data", mountPoint, "--listen", "127.0.0.1:0"))
	seenFromHere := filepath.Join(fmt.Sprintf("/proc/%d/root", p.cmd.Process.Pid), mountPoint)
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
	assert.EqualValues(t, 70, s.dir.health())
	s.dir.must("backup", s.dir.backupName())

	s.dir.remove("ballast")
	s.awaitHealth(http.StatusOK)
	assert.EqualValues(t, 4, s.do("Iacon", "Jazz: hurt 5").Seq)
	_, err = s.AddDevice(t.Context(), "phone")
	require.NoError(t, err)
	assert.Len(t, s.recorded("Iacon"), 4)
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

func TestAnEntryThatOnlyTheLogHasRoomForIsSaidToBeRecorded(t *testing.T) {
	s, _ := wounded(t)
	s.limitFiles(s.dir.size(sqliteFile + "-wal"))
	_, err := s.try("Iacon", "Jazz: hurt 5", uuid.Nil)
	requireFault(t, err, fault.CodeUnavailable, "entry 6 is recorded, so do not send it again")
	s.awaitHealth(http.StatusServiceUnavailable)

	s.limitFiles(unix.RLIM_INFINITY)
	assert.EqualValues(t, 65, s.dir.health())
	s.awaitHealth(http.StatusOK)
}
