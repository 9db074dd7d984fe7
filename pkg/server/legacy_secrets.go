package server

import (
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Legacy clients expect these among an entry's labels, where the plain layout kept them.
// They are not stored: a read derives them from the entry, and a write drops them.
const (
	labelVersion   = "sync.version"
	labelTimestamp = "sync.timestamp"
	labelDeleted   = "sync.deleted"
)

type secretList struct {
	Secrets     []string `json:"secrets"`
	Count       int      `json:"count"`
	Prefix      string   `json:"prefix,omitempty"`
	Unconfirmed string   `json:"unconfirmed,omitempty"`
}

// legacyListSecrets returns the paths that the user may see.
func legacyListSecrets(c *call) (*envelope[secretList], error) {
	listing, err := c.listPermittedEntries()
	if err != nil {
		return nil, err
	}

	paths := []string{}
	for _, summary := range listing.Entries {
		paths = append(paths, summary.Path)
	}
	return newEnvelope("listed", secretList{
		Secrets:     paths,
		Count:       len(paths),
		Prefix:      c.query("prefix"),
		Unconfirmed: listing.Unconfirmed,
	}), nil
}

type secretChecksum struct {
	Path string `json:"path"`
	// Checksum changes when the values do. It is a keyed hash, so it can't be used to guess them.
	Checksum    string `json:"checksum"`
	Unconfirmed string `json:"unconfirmed,omitempty"`
}

type secretData struct {
	secretChecksum
	Data map[string][]byte `json:"data"`
	// DeviceCount is the number of members that are present.
	DeviceCount int `json:"deviceCount"`
}

// legacyGetSecret returns an entry's values and their checksum.
func legacyGetSecret(c *call) (*envelope[secretData], error) {
	found, err := c.readLiveEntry(c.entryPath())
	if err != nil {
		return nil, err
	}
	hashKey, err := c.stores().HashKey(c.ctx())
	if err != nil {
		return nil, fmt.Errorf("%w: reading the key for checksums: %w", mirror.ErrUnavailable, err)
	}

	stored := found.Entry
	return newEnvelope("read", secretData{
		secretChecksum: secretChecksum{
			Path:        stored.Path,
			Checksum:    "sha256:" + entry.KeyedHash(hashKey, "checksum "+stored.Path, stored.Data),
			Unconfirmed: found.Unconfirmed,
		},
		Data:        wire.NewEntry(stored).Data,
		DeviceCount: len(c.membersBySerial()),
	}), nil
}

// legacyGetChecksum is legacyGetSecret without the values.
func legacyGetChecksum(c *call) (*envelope[secretChecksum], error) {
	secret, err := legacyGetSecret(c)
	if err != nil {
		return nil, err
	}
	return newEnvelope("read", secret.Data.secretChecksum), nil
}

type secretMetadata struct {
	Path     string         `json:"path"`
	Metadata entry.Metadata `json:"metadata"`
}

// legacyGetMetadata returns an entry's metadata. A deleted entry has metadata too, with a label that says so.
func legacyGetMetadata(c *call) (*envelope[secretMetadata], error) {
	path := c.entryPath()
	found, err := c.readEntry(path)
	if err != nil {
		return nil, err
	}
	if found.Entry == nil {
		return nil, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
	}

	metadata := found.Entry.Metadata
	metadata.Labels = legacyLabels(found.Entry)
	return newEnvelope("read", secretMetadata{Path: path, Metadata: metadata}), nil
}

// legacyLabels returns a copy of an entry's labels, together with the sync.* labels.
func legacyLabels(stored *entry.Entry) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, stored.Metadata.Labels)
	labels[labelTimestamp] = time.Unix(stored.WrittenAt(), 0).UTC().Format(time.RFC3339)

	if stored.Deleted {
		labels[labelDeleted] = "true"
		labels[labelVersion] = "0"
		return labels
	}

	// Clients expect one number that rises with each write. The epoch goes above the 32 bits of the sequence number,
	// which keeps the result small enough for JavaScript to hold exactly.
	const sequenceBits = 32
	version := (stored.Version.Epoch << sequenceBits) + stored.Version.Sequence
	labels[labelVersion] = strconv.FormatUint(version, 10)
	return labels
}

type secretWriteRequest struct {
	// Data holds the values as text. They are pointers, so that null can be told from "".
	Data     map[string]*string `json:"data"`
	Metadata *entry.Metadata    `json:"metadata"`
}

type secretWriteResult struct {
	Path string `json:"path"`
	// Keys is the number of keys that were written.
	Keys int `json:"keys"`
}

// legacyWriteSecret replaces all of an entry's keys, or creates the entry.
func legacyWriteSecret(c *call, request secretWriteRequest) (*envelope[secretWriteResult], error) {
	if request.Data == nil {
		return nil, fmt.Errorf("%w body: it needs data", entry.ErrInvalid)
	}

	values := map[string][]byte{}
	for key, value := range request.Data {
		if value == nil {
			values[key] = nil // applyChange rejects it, as it does on the other routes.
			continue
		}
		values[key] = []byte(*value)
	}
	if request.Metadata != nil {
		for _, label := range []string{labelVersion, labelTimestamp, labelDeleted} {
			delete(request.Metadata.Labels, label)
		}
	}

	change := entry.Change{Path: c.entryPath(), Set: values, Metadata: request.Metadata, Replace: true}
	if _, err := c.applyChange(change); err != nil {
		return nil, err
	}

	// Legacy clients expect 201 for an update as well.
	c.status = http.StatusCreated
	return newEnvelope("written", secretWriteResult{Path: change.Path, Keys: len(values)}), nil
}

type secretDeleteResult struct {
	Path string `json:"path"`
	Key  string `json:"key,omitempty"`
	// Devices is the length of DeviceResults, whose keys are the tokens' serial numbers.
	Devices       int                     `json:"devices"`
	DeviceResults map[string]deviceResult `json:"deviceResults"`
}

type deviceResult struct {
	Success bool   `json:"success"`
	Error   string `json:"error"`
}

// legacyDeleteSecret deletes an entry. It also succeeds if the entry does not exist.
func legacyDeleteSecret(c *call) (*envelope[secretDeleteResult], error) {
	_, err := c.applyChange(entry.Change{Path: c.entryPath(), Delete: true})
	if err != nil {
		// This goes by the status, since an error that matches ErrNotFound may also say that the tokens are unavailable.
		if status, _ := statusFor(err); status != http.StatusNotFound {
			return nil, err
		}
	}
	return c.legacyDeleteResult(""), nil
}

// legacyDeleteKey removes one key from an entry. The key must exist.
func legacyDeleteKey(c *call) (*envelope[secretDeleteResult], error) {
	key := c.request.PathValue("key")
	if _, err := c.applyChange(entry.Change{Path: c.entryPath(), Remove: []string{key}}); err != nil {
		return nil, err
	}
	return c.legacyDeleteResult(key), nil
}

// legacyDeleteResult reports success for every member that is present, since a deletion that a majority has
// acknowledged will reach them all.
func (c *call) legacyDeleteResult(key string) *envelope[secretDeleteResult] {
	results := map[string]deviceResult{}
	for serial := range c.membersBySerial() {
		results[serial] = deviceResult{Success: true}
	}
	return newEnvelope("deleted", secretDeleteResult{
		Path:          c.entryPath(),
		Key:           key,
		Devices:       len(results),
		DeviceResults: results,
	})
}
