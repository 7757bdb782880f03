// Package powercut shows what a loss of power could leave of a directory, at any moment of a program's run.
//
// It records the program's system calls with strace, and plays them again on an image. Only what POSIX
// promises is sure to be there: a file's content once the file is synced, and a name once its directory is.
package powercut

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Disk is a directory, with all that the recorded programs have done to it.
type Disk struct {
	root string
	// first is the directory as it was found, and now as the events have left it.
	first, now *image
	events     []event
}

// Moment counts the events that are over.
type Moment int

type kind int

const (
	wrote kind = iota
	resized
	// moved is any change of names. A new name comes from no place, and a removed one goes to none.
	moved
	synced
	// said is output to a socket, stdout or stderr.
	said
)

type event struct {
	kind kind
	node node
	// path is the node's at the time, for people to read.
	path string
	data []byte
	// offset is that of a write, or the new size.
	offset   int
	from, to place
	// began is when a sync did. It covers what was over by then.
	began Moment
}

// changes lists the nodes of which any one, once it is synced, makes the event last.
func (e event) changes() []node {
	switch e.kind {
	case wrote, resized:
		return []node{e.node}
	case moved:
		return slices.DeleteFunc([]node{e.from.dir, e.to.dir}, func(n node) bool { return n == nowhere })
	default:
		return nil
	}
}

// Watch takes what is in a directory to be safely on the disk.
func Watch(root string) (*Disk, error) {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return nil, err
	}
	first, err := readImage(root)
	if err != nil {
		return nil, err
	}
	return &Disk{root: root, first: first, now: first.clone()}, nil
}

func (d *Disk) add(e event) {
	d.events = append(d.events, e)
	d.now.apply(e)
}

// End is the moment after all that has been recorded.
func (d *Disk) End() Moment { return Moment(len(d.events)) }

// Cuts returns the moment just before the end of each sync that has something to do, and the last moment.
// A cut at any other moment leaves what one of these can, and has fewer promises to keep.
func (d *Disk) Cuts() (cuts []Moment) {
	changed := map[node]Moment{}
	for i, e := range d.events {
		for _, n := range e.changes() {
			changed[n] = Moment(i)
		}
		if last, dirty := changed[e.node]; e.kind == synced && dirty {
			if cuts = append(cuts, Moment(i)); last < e.began {
				delete(changed, e.node)
			}
		}
	}
	return append(cuts, d.End())
}

// Syncing names the file or directory whose sync a cut interrupts.
func (d *Disk) Syncing(cut Moment) string {
	if cut == d.End() {
		return "nothing"
	}
	return d.events[cut].path
}

// Said returns the first moment at which a program had begun to send some text to a socket, stdout or stderr.
func (d *Disk) Said(text string) (_ Moment, found bool) {
	i := slices.IndexFunc(d.events, func(e event) bool { return e.kind == said && bytes.Contains(e.data, []byte(text)) })
	return Moment(i + 1), i >= 0
}

// Kill puts the directory back as a program that was killed at some moment would have left it:
// everything that it wrote can be read, and is no more synced than it was.
func (d *Disk) Kill(at Moment) error {
	d.events, d.now = d.events[:at], d.first.clone()
	for _, e := range d.events {
		d.now.apply(e)
	}
	if err := os.RemoveAll(d.root); err != nil {
		return err
	}
	return d.now.write(d.root)
}

// compare fails if the directory is not what the events make of it, as when a program uses a call that is not recorded.
func (d *Disk) compare() error {
	found, err := readImage(d.root)
	if err != nil {
		return err
	}
	want, got := found.paths(), d.now.paths()
	if !slices.Equal(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))) {
		return fmt.Errorf("the directory has %v, and the recording gives %v", slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got)))
	}
	for path, n := range want {
		// SQLite writes its shared memory through a mapping, and makes it anew after a crash.
		if !strings.HasSuffix(path, "-shm") && !bytes.Equal(found.files[n], d.now.files[got[path]]) {
			return fmt.Errorf("the recording has missed a change to %s", path)
		}
	}
	return nil
}
