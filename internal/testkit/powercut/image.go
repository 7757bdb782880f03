package powercut

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// node is a file or a directory, whatever its name.
type node struct {
	number int
	isDir  bool
}

var (
	nowhere = node{}
	top     = node{number: 1, isDir: true}
)

// place is a name in a directory.
type place struct {
	dir  node
	name string
}

// image is a directory in memory.
type image struct {
	names map[place]node
	files map[node][]byte
	// last is the highest number of a node.
	last int
}

func readImage(root string) (*image, error) {
	im := &image{names: map[place]node{}, files: map[node][]byte{}, last: top.number}
	return im, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		n := im.newNode(entry.IsDir())
		if im.names[im.placeOf(path)] = n; !n.isDir {
			im.files[n], err = os.ReadFile(filepath.Join(root, path))
		}
		return err
	})
}

func (im *image) clone() *image {
	copied := &image{names: maps.Clone(im.names), files: map[node][]byte{}, last: im.last}
	for n, content := range im.files {
		copied.files[n] = slices.Clone(content)
	}
	return copied
}

func (im *image) newNode(isDir bool) node {
	im.last++
	return node{im.last, isDir}
}

func (im *image) placeOf(path string) place {
	return place{im.find(filepath.Dir(path)), filepath.Base(path)}
}

func (im *image) find(path string) node {
	if path == "." {
		return top
	}
	return im.names[im.placeOf(path)]
}

func (im *image) apply(e event) {
	im.last = max(im.last, e.node.number)
	switch e.kind {
	case wrote:
		im.resize(e.node, max(len(im.files[e.node]), e.offset+len(e.data)))
		copy(im.files[e.node][e.offset:], e.data)
	case resized:
		im.resize(e.node, e.offset)
	case moved:
		if im.names[e.from] == e.node {
			delete(im.names, e.from)
		}
		if e.to.dir != nowhere {
			im.names[e.to] = e.node
		}
	}
}

func (im *image) resize(n node, size int) {
	content := im.files[n]
	im.files[n] = append(content[:min(size, len(content))], make([]byte, max(0, size-len(content)))...)
}

// paths lists what can be reached from the top.
func (im *image) paths() map[string]node {
	all := map[string]node{}
	var walk func(dir node, path string)
	walk = func(dir node, path string) {
		for at, n := range im.names {
			if at.dir == dir {
				all[filepath.Join(path, at.name)] = n
				walk(n, filepath.Join(path, at.name))
			}
		}
	}
	walk(top, ".")
	return all
}

func (im *image) write(root string) error {
	all := im.paths()
	err := os.MkdirAll(root, 0o700)
	for _, path := range slices.Sorted(maps.Keys(all)) { // a directory comes before what is in it
		if err != nil {
			break
		} else if n := all[path]; n.isDir {
			err = os.Mkdir(filepath.Join(root, path), 0o700)
		} else {
			err = os.WriteFile(filepath.Join(root, path), im.files[n], 0o600)
		}
	}
	return err
}
