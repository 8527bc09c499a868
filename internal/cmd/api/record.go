package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A record has the sorted features of each package, by the package's folder.
//
// On disk a package is a file with a feature on each line. Dialects have tens of thousands
// of accessors, so there the methods of one type share a line, with tabs between.
type record map[string][]string

func readRecord(dir string) (record, error) {
	r, files := record{}, os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		pkg, isRecord := strings.CutSuffix(path, ".txt")
		if err != nil || !isRecord {
			return err
		}
		text, err := fs.ReadFile(files, path)
		for line := range strings.Lines(string(text)) {
			parts := strings.Split(strings.TrimSpace(line), "\t")
			r[pkg] = append(r[pkg], parts[0])
			for _, method := range parts[1:] {
				r[pkg] = append(r[pkg], receiverOf(parts[0])+method)
			}
		}
		slices.Sort(r[pkg])
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	return r, err
}

// receiverOf returns the "method (T) " that starts a feature, or "".
func receiverOf(feature string) string {
	if !strings.HasPrefix(feature, "method (") {
		return ""
	}
	return feature[:strings.Index(feature, ") ")+2]
}

func (r record) write(dir string) error {
	for pkg, features := range r {
		var text []byte
		for i, feature := range features {
			receiver := receiverOf(feature)
			if i > 0 && receiver != "" && receiver == receiverOf(features[i-1]) && strings.HasPrefix(pkg, "dialect/") {
				text[len(text)-1], feature = '\t', feature[len(receiver):]
			}
			text = append(text, feature+"\n"...)
		}
		path := filepath.Join(dir, pkg+".txt")
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, text, 0o666); err != nil {
			return err
		}
	}
	return nil
}
