package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// engineScript returns recount-engine.js. The wasm is packed with Brotli, which makes it a quarter smaller than gzip
// does. Not every browser can unpack that from a script, so a decoder comes along, itself gzipped.
func (b *builder) engineScript(version, wasm, worker string) string {
	stripped, err := withoutLineTables([]byte(wasm))
	packed, packErr := cachedBrotli(stripped)
	b.err = errors.Join(b.err, err, packErr)
	decoder := gzipped([]byte(b.glob("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm")))
	return "globalThis.RecountEngine=" + quote(map[string]string{
		"version": version, "worker": worker,
		"decoder": base64.StdEncoding.EncodeToString(decoder), "wasm": base64.StdEncoding.EncodeToString(packed),
	}) + ";\n"
}

// cachedBrotli takes several seconds, so it keeps its last result for a build that changed only pages or prose.
func cachedBrotli(content []byte) ([]byte, error) {
	const folder = "dist/work/packed"
	path := filepath.Join(folder, fmt.Sprintf("%x", sha256.Sum256(content)))
	if packed, err := os.ReadFile(path); err == nil {
		return packed, nil
	}
	var packed bytes.Buffer
	writer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: 11, LGWin: 24})
	_, err := writer.Write(content)
	err = errors.Join(err, writer.Close(), os.RemoveAll(folder), files{"partial": packed.Bytes()}.write(folder))
	return packed.Bytes(), errors.Join(err, os.Rename(filepath.Join(folder, "partial"), path))
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a Buffer never fails
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
