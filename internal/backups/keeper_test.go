package backups

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
)

var owner = access.Owner(text.English)

// server is a data directory and its keeper, with a clock that the test moves.
type server struct {
	*Keeper
	t      *testing.T
	engine *campaign.Engine
	clock  time.Time
}

func openEngine(t *testing.T, dir string) *campaign.Engine {
	engine, err := campaign.Open(t.Context(), dir, campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, engine.Close()) })
	return engine
}

func newServer(t *testing.T, folder string, campaigns ...string) *server {
	dir := t.TempDir()
	s := &server{t: t, engine: openEngine(t, dir), clock: at("2027-03-01 19:00")}
	s.start(dir, Options{Folder: folder, Daily: true})
	for _, name := range campaigns {
		_, err := s.engine.CreateCampaign(t.Context(), owner, name, uuid.Nil)
		require.NoError(t, err)
		s.roll(name)
	}
	return s
}

func (s *server) start(dir string, options Options) {
	var err error
	s.Keeper, err = New(dir, options)
	require.NoError(s.t, err)
	s.now = func() time.Time { return s.clock }
	_, _ = s.Survey()
}

func (s *server) restart() { s.start(s.dir, Options{Daily: true}) }

func (s *server) roll(name string) {
	c, err := s.engine.Campaign(s.t.Context(), owner, name)
	require.NoError(s.t, err)
	l, err := line.Parse("roll 1d20")
	require.NoError(s.t, err)
	_, err = c.Do(s.t.Context(), campaign.Request{Line: l})
	require.NoError(s.t, err)
}

// after lets time pass, and has the keeper look.
func (s *server) after(d time.Duration) {
	s.clock = s.clock.Add(d)
	s.look(s.t.Context(), s.engine)
}

func (s *server) names() (all []string) {
	entries, _ := os.ReadDir(s.Folder())
	for _, entry := range entries {
		all = append(all, entry.Name())
	}
	return all
}

const day = 24 * time.Hour

func TestAnEveningComputerGetsOneBackupADayAndAnEmptyOneNone(t *testing.T) {
	t.Parallel()
	s := newServer(t, "")
	s.after(0)
	assert.NoDirExists(t, s.Folder())
	assert.Equal(t, Status{Daily: true}, s.Status())
	_, err := s.Save(t.Context(), s.engine)
	require.ErrorIs(t, err, ErrNothingToSave)

	_, err = s.engine.CreateCampaign(t.Context(), owner, "Iacon", uuid.Nil)
	require.NoError(t, err)
	for range 3 {
		s.after(time.Minute)
		s.restart()
	}
	assert.Equal(t, []string{"letopis-20270301-190100-" + s.tag + ".zip"}, s.names())

	s.roll("Iacon")
	s.clock = s.clock.Add(3 * day)
	assert.True(t, s.Status().Overdue)
	s.after(0)
	assert.False(t, s.Status().Overdue)
	s.after(day - time.Hour)
	require.Len(t, s.names(), 3)

	require.NoError(t, s.Read(s.Status().Last.Name, func(file *io.SectionReader) error {
		restored, err := openEngine(t, t.TempDir()).Restore(t.Context(), owner, file)
		require.NoError(t, err)
		assert.EqualValues(t, 3, restored[0].Head.Seq, "the roll, and a new key")
		return nil
	}))

	s.start(s.dir, Options{})
	s.after(9 * day)
	assert.Len(t, s.names(), 3)
	assert.False(t, s.Status().Overdue)
}

func TestBackupsGoOnAfterTheClockIsSetBack(t *testing.T) {
	t.Parallel()
	s := newServer(t, "", "Iacon")
	s.after(400 * day)
	s.after(-400 * day)
	s.after(time.Minute)
	assert.Len(t, s.names(), 2)
	assert.Equal(t, at("2027-03-01 19:00"), s.Status().Last.Made)
}

func TestOnlyAServersOwnFilesAreRotated(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s, neighbour := newServer(t, folder, "Iacon"), newServer(t, folder, "Kaon")
	neighbour.after(0)
	s.after(0)
	require.Len(t, s.names(), 2, "another's backup is not this server's")
	first := s.Status().Last.Name
	strangers := []string{neighbour.Status().Last.Name, "photos.zip", "letopis-20200101-000000.zip", strings.Replace(first, ".zip", " (1).zip", 1)}
	require.NoError(t, os.WriteFile(s.path(strangers[1]), []byte("not a backup"), 0o600))
	for _, name := range strangers[2:] {
		require.NoError(t, os.Link(s.path(first), s.path(name)))
	}
	for range 5 {
		_, err := s.Save(t.Context(), s.engine)
		require.NoError(t, err)
	}
	assert.Subset(t, s.names(), strangers)
	assert.NotContains(t, s.names(), first)
	assert.Len(t, s.names(), len(strangers)+keepLatest)

	for _, name := range []string{"photos.zip", "../" + filepath.Base(folder) + "/" + strangers[0], s.path(strangers[0]), ""} {
		require.ErrorContains(t, s.Read(name, nil), "has no backup called", name)
	}

	copied := t.TempDir()
	require.NoError(t, os.Link(filepath.Join(s.dir, stateFile), filepath.Join(copied, stateFile)))
	twin, err := New(copied, Options{Folder: folder})
	require.NoError(t, err)
	assert.NotEqual(t, s.tag, twin.tag)
}

func TestTheLastBackupToHaveSomeEntriesIsNeverRotatedAway(t *testing.T) {
	t.Parallel()
	s := newServer(t, "", "Iacon")
	var early bytes.Buffer
	require.NoError(t, s.engine.Backup(t.Context(), owner, &early))
	s.roll("Iacon")
	s.after(0)
	fullest := strings.Replace(s.Status().Last.Name, ".zip", "-kept.zip", 1)

	s.engine = openEngine(t, t.TempDir())
	_, err := s.engine.Restore(t.Context(), owner, &early)
	require.NoError(t, err)
	s.roll("Iacon") // it has more entries than the backup now, but other ones
	for range keepLatest + 2 {
		_, err := s.Save(t.Context(), s.engine)
		require.NoError(t, err)
	}
	assert.Contains(t, s.names(), fullest)
	assert.Len(t, s.names(), keepLatest+1)
}

func TestAFailureIsShownAndTriedAgain(t *testing.T) {
	t.Parallel()
	s := newServer(t, filepath.Join(t.TempDir(), "usb", "letopis"), "Iacon")
	s.after(0)
	before := s.names()

	attempts := 0
	s.space = func(string) (disk.Space, error) {
		attempts++
		return disk.Space{Free: Margin, Total: 1 << 40}, nil
	}
	s.after(day)
	require.True(t, s.Status().Failing())
	assert.Contains(t, s.Status().Failure.Cause.In(text.English), "nearly full")
	assert.Equal(t, before, s.names())
	for range 1 + 2 + 4 {
		s.after(lookEvery)
	}
	assert.Equal(t, 4, attempts)
	_, err := s.Receive(t.Context(), "big.zip", strings.NewReader("PK"))
	require.ErrorContains(t, err, "nearly full")

	require.NoError(t, os.Rename(s.Folder(), s.Folder()+" unplugged"))
	s.start(s.dir, Options{Folder: s.Folder(), Daily: true})
	s.after(0)
	assert.Contains(t, s.Status().Failure.Cause.In(text.English), "connect its disk")
	assert.NoDirExists(t, s.Folder())

	require.NoError(t, os.Rename(s.Folder()+" unplugged", s.Folder()))
	s.after(lookEvery)
	assert.True(t, s.Status().Failure.Cured)
	assert.Len(t, s.names(), 2)
}

func TestAKillIsAFailureAndAStopIsNot(t *testing.T) {
	t.Parallel()
	s := newServer(t, "", "Iacon")
	ctx, stop := context.WithCancel(t.Context())
	s.space = func(dir string) (disk.Space, error) {
		killed, err := New(s.dir, Options{})
		require.NoError(t, err)
		assert.True(t, killed.Status().Failing())
		stop()
		return disk.SpaceOf(dir)
	}
	s.look(ctx, s.engine)
	require.Error(t, ctx.Err())
	assert.Empty(t, s.names())
	assert.Nil(t, s.Status().Failure)
	s.restart()
	assert.Nil(t, s.Status().Failure)
}

func TestABackupThatNoLongerOpensDoesNotStandForItsDay(t *testing.T) {
	t.Parallel()
	s := newServer(t, "", "Iacon")
	s.after(0)
	require.NoError(t, os.Truncate(s.path(s.Status().Last.Name), 100))
	s.restart()
	s.after(time.Minute)
	files, err := s.Files()
	require.NoError(t, err)
	require.Len(t, files, 2)
	assert.Equal(t, []bool{false, true}, []bool{files[0].Broken, files[1].Broken})
}

// rewritten is a backup as a sound zip, with a change to each of its exports.
func rewritten(t *testing.T, backup []byte, change func([]byte) []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		in, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
		require.NoError(t, err)
		out := zip.NewWriter(w)
		for _, part := range in.File {
			from, err := part.Open()
			require.NoError(t, err)
			content, err := io.ReadAll(from)
			require.NoError(t, err)
			if strings.HasSuffix(part.Name, ".jsonl") {
				content = change(content)
			}
			to, err := out.Create(part.Name)
			require.NoError(t, err)
			_, err = to.Write(content)
			require.NoError(t, err)
		}
		return out.Close()
	}
}

// withAnotherFace makes a chain that is whole, and whose last roll is not what its key gives.
func withAnotherFace(t *testing.T, export []byte) []byte {
	var forged bytes.Buffer
	out := events.NewExport(&forged)
	require.NoError(t, events.ReadExport(bytes.NewReader(export), func(e *events.Entry) (err error) {
		if play := e.Body.Play; play != nil {
			faces := play.Outcome.Rolls[0].Faces
			faces[0] = faces[0]%20 + 1
			e, err = events.NewEntry(e.Header, e.Body)
			require.NoError(t, err)
		}
		return out.Write(e)
	}))
	require.NoError(t, out.Close())
	return forged.Bytes()
}

func TestABackupThatFailsItsCheckGetsNoName(t *testing.T) {
	t.Parallel()
	s := newServer(t, t.TempDir(), "Iacon")
	var backup bytes.Buffer
	require.NoError(t, s.engine.Backup(t.Context(), owner, &backup))
	s.roll("Iacon")
	heads, err := s.engine.HeadsToSave(t.Context())
	require.NoError(t, err)
	for saying, change := range map[string]func([]byte) []byte{
		"lacks the latest entries of 1 campaign": func(export []byte) []byte { return export },
		"line 1":                                 func(export []byte) []byte { return bytes.Replace(export, []byte("Iacon"), []byte("Iacom"), 1) },
		"line 2: entry 2":                        func(export []byte) []byte { return withAnotherFace(t, export) },
	} {
		_, err := archive.Save(s.path("new.zip"), rewritten(t, backup.Bytes(), change), func(pending archive.Saved) error {
			return s.check(t.Context(), pending, heads, nil)
		})
		require.ErrorContains(t, err, saying)
		assert.Empty(t, s.names())
	}
}

func TestAFolderIsTriedWhenItIsNamed(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	_, err := New(dir, Options{Folder: file})
	require.ErrorContains(t, err, "backups cannot be kept in "+file)
	k, err := New(dir, Options{})
	require.NoError(t, err)
	assert.True(t, k.Inside())
}
