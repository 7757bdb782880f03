package disk

import "golang.org/x/sys/windows"

// SyncDir has nothing to do: Windows cannot sync a directory, and [Rename] asks it to write through.
func SyncDir(string) error { return nil }

// SpaceOf measures the disk that holds a directory.
func SpaceOf(dir string) (space Space, err error) {
	path, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(path, &space.Free, &space.Total, nil)
	}
	return space, err
}
