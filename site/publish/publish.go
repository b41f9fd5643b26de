// Package publish makes the site and its offline editions from prebuilt assets.
package publish

import (
	"errors"
	"os"
	"path/filepath"
)

// Files maps paths with forward slashes to their contents.
type Files map[string][]byte

// Site returns the folder that a static host serves, without the downloads.
func (a *Assets) Site() (Files, error) { return a.site(hosted) }

// Write puts the files under a folder.
func (f Files) Write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
