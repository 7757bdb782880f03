package powercut

import (
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// Record makes a command that has not started write its system calls to a file, for [Disk.Read].
// The program must not start others. Its process is the command's own, and so gets its signals.
func Record(cmd *exec.Cmd, strace, file string) *exec.Cmd {
	cmd.Args = append([]string{
		strace, "--daemonize", "--follow-forks", "--seccomp-bpf", "--quiet=all", "--signal=none", "--output=" + file,
		"--decode-fds=path", "--strings-in-hex=all", "--string-limit=100000000",
		// A name after ? is one that some processors lack.
		"--trace=openat,lseek,write,pwrite64,ftruncate,fsync,fdatasync,mkdirat,unlinkat,linkat,?renameat,renameat2,?open,?mkdir,?rmdir,?unlink,?rename,copy_file_range",
		// This call does not show what it writes. Without it Go reads and writes.
		"--inject=copy_file_range:error=ENOSYS",
		cmd.Path,
	}, cmd.Args[1:]...)
	cmd.Path = strace
	return cmd
}

// Read adds a recording, once its program has ended. It fails unless that accounts for all that is in the directory.
func (d *Disk) Read(file string) error {
	trace, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	type start struct {
		text string
		at   Moment
	}
	p, unfinished := program{d, map[string]*openFile{}}, map[string]start{}
	for line := range strings.Lines(string(trace)) {
		thread, text, _ := strings.Cut(line, " ")
		text, began := strings.TrimSpace(text), d.End()
		if _, rest, resumed := strings.Cut(text, " resumed>"); resumed {
			text, began = unfinished[thread].text+rest, unfinished[thread].at
		} else {
			p.begin(parse(text))
		}
		if first, interrupted := strings.CutSuffix(text, " <unfinished ...>"); interrupted {
			unfinished[thread] = start{first, began}
		} else if err := p.finish(parse(text), began); err != nil {
			return err
		}
	}
	return d.compare()
}

// call is a line such as write(3<\x2f\x61>, "\x68\x69", 2) = 2. Texts are in hex, so they have no comma or bracket.
type call struct {
	name   string
	args   []string
	result string
}

func parse(line string) (c call) {
	c.name, line, _ = strings.Cut(line, "(")
	line, c.result, _ = strings.Cut(line, " = ")
	c.args = strings.Split(strings.TrimSuffix(strings.TrimSpace(line), ")"), ", ")
	return c
}

func unhex(text string) []byte {
	data, _ := hex.DecodeString(strings.ReplaceAll(strings.Trim(text, `"`), `\x`, "")) // what is not hex, such as the > after a path, ends it
	return data
}

// descriptor splits 3<\x2f\x61> into its number and its path.
func descriptor(text string) (number, path string) {
	number, path, _ = strings.Cut(text, "<")
	return number, string(unhex(path))
}

func integer(text string) int {
	n, _ := strconv.Atoi(text) // strace prints sizes and offsets in decimal
	return n
}

// program turns one process's calls into events.
type program struct {
	*Disk
	files map[string]*openFile
}

type openFile struct {
	node           node
	offset         int
	appends, syncs bool
}

// inside gives a path as seen from the top of the disk.
func (p program) inside(path string) (string, bool) {
	path, err := filepath.Rel(p.root, path)
	return path, err == nil && filepath.IsLocal(path)
}

// begin notes output at once, since it can be heard before the call is over.
func (p program) begin(c call) {
	if number, path := descriptor(c.args[0]); c.name == "write" && (number == "1" || number == "2" || strings.HasPrefix(path, "socket:")) {
		p.add(event{kind: said, data: unhex(c.args[1])})
	}
}

func (p program) finish(c call, began Moment) error {
	if c.result == "" || c.result[0] == '-' || c.result[0] == '?' { // it failed, or the process ended first
		return nil
	}
	at := func(i int) string { // a directory's descriptor, and a path from it
		_, dir := descriptor(c.args[i])
		if path := string(unhex(c.args[i+1])); filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, string(unhex(c.args[i+1])))
	}
	switch c.name {
	case "openat":
		p.open(at(0), c.args[2], c.result)
	case "open":
		p.open(string(unhex(c.args[0])), c.args[1], c.result)
	case "mkdirat":
		p.create(at(0), true)
	case "mkdir":
		p.create(string(unhex(c.args[0])), true)
	case "unlinkat":
		return p.move(at(0), "", false)
	case "unlink", "rmdir":
		return p.move(string(unhex(c.args[0])), "", false)
	case "renameat", "renameat2", "linkat":
		return p.move(at(0), at(2), c.name == "linkat")
	case "rename":
		return p.move(string(unhex(c.args[0])), string(unhex(c.args[1])), false)
	default:
		p.use(c, began)
	}
	return nil
}

func (p program) create(path string, isDir bool) {
	if path, ours := p.inside(path); ours && p.now.find(path) == nowhere {
		p.add(event{kind: moved, node: p.now.newNode(isDir), path: path, to: p.now.placeOf(path)})
	}
}

func (p program) open(path, flags, result string) {
	if strings.Contains(flags, "O_CREAT") {
		p.create(path, false)
	}
	path, ours := p.inside(path)
	if !ours {
		return
	}
	number, _ := descriptor(result)
	p.files[number] = &openFile{node: p.now.find(path), appends: strings.Contains(flags, "O_APPEND"), syncs: strings.Contains(flags, "SYNC")}
	if strings.Contains(flags, "O_TRUNC") {
		p.add(event{kind: resized, node: p.now.find(path), path: path})
	}
}

func (p program) move(from, to string, keepsOld bool) error {
	source, fromOurs := p.inside(from)
	target, toOurs := p.inside(to)
	if !fromOurs && toOurs {
		return fmt.Errorf("%s came from outside the recorded directory", target)
	} else if !fromOurs {
		return nil
	}
	e := event{kind: moved, node: p.now.find(source), path: source}
	if !keepsOld {
		e.from = p.now.placeOf(source)
	}
	if toOurs {
		e.to = p.now.placeOf(target)
	}
	p.add(e)
	return nil
}

// use follows a call on an open file.
func (p program) use(c call, began Moment) {
	number, path := descriptor(c.args[0])
	path, ours := p.inside(path)
	f := p.files[number]
	if !ours || f == nil {
		return
	}
	switch c.name {
	case "lseek":
		f.offset = integer(c.result)
	case "ftruncate":
		p.add(event{kind: resized, node: f.node, path: path, offset: integer(c.args[1])})
	case "fsync", "fdatasync":
		p.add(event{kind: synced, node: f.node, path: path, began: began})
	case "write", "pwrite64":
		e := event{kind: wrote, node: f.node, path: path, offset: f.offset, data: unhex(c.args[1])[:integer(c.result)]}
		if f.appends {
			e.offset = len(p.now.files[f.node])
		} else if c.name == "pwrite64" {
			e.offset = integer(c.args[3])
		} else {
			f.offset += len(e.data)
		}
		if len(e.data) > 0 {
			p.add(e)
		}
		if f.syncs {
			p.add(event{kind: synced, node: f.node, path: path, began: p.End()})
		}
	}
}
