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

// The plain layout kept these among an entry's labels. Here they are made up on reading, and dropped on writing.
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

func listSecrets(c *call) (envelope[secretList], error) {
	listing, err := c.visible()
	found := secretList{Secrets: []string{}, Count: len(listing.Entries), Prefix: c.query("prefix"), Unconfirmed: listing.Unconfirmed}
	for _, s := range listing.Entries {
		found.Secrets = append(found.Secrets, s.Path)
	}
	return wrap("listed", found), err
}

type secretChecksum struct {
	Path        string `json:"path"`
	Checksum    string `json:"checksum"`
	Unconfirmed string `json:"unconfirmed,omitempty"`
}

type secret struct {
	secretChecksum
	Data        map[string][]byte `json:"data"`
	DeviceCount int               `json:"deviceCount"`
}

func readSecret(c *call) (none envelope[secret], err error) {
	found, err := c.find(c.PathValue("path"))
	if err != nil {
		return none, err
	}
	key, err := c.config.Stores.HashKey(c.Context())
	if err != nil {
		return none, fmt.Errorf("%w: reading the key for checksums: %w", mirror.ErrUnavailable, err)
	}
	return wrap("read", secret{
		secretChecksum: secretChecksum{Path: found.Entry.Path, Checksum: "sha256:" + entry.KeyedHash(key, "checksum "+found.Entry.Path, found.Entry.Data), Unconfirmed: found.Unconfirmed},
		Data:           wire.NewEntry(found.Entry).Data, DeviceCount: len(c.members()),
	}), nil
}

func readChecksum(c *call) (envelope[secretChecksum], error) {
	whole, err := readSecret(c)
	return wrap("read", whole.Data.secretChecksum), err
}

type secretMetadata struct {
	Path     string         `json:"path"`
	Metadata entry.Metadata `json:"metadata"`
}

func readMetadata(c *call) (none envelope[secretMetadata], err error) {
	path := c.PathValue("path")
	found, err := c.lookUp(path)
	if err != nil {
		return none, err
	}
	e := found.Entry
	if e == nil {
		return none, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
	}
	metadata := e.Metadata
	metadata.Labels = map[string]string{}
	maps.Copy(metadata.Labels, e.Metadata.Labels)
	metadata.Labels[labelTimestamp] = time.Unix(e.Time, 0).UTC().Format(time.RFC3339)
	// One number that rises with each write, and that JavaScript holds exactly.
	metadata.Labels[labelVersion] = strconv.FormatUint(e.Version.Epoch<<32+e.Version.Sequence, 10)
	if e.Deleted {
		metadata.Labels[labelDeleted], metadata.Labels[labelVersion] = "true", "0"
	}
	return wrap("read", secretMetadata{Path: path, Metadata: metadata}), nil
}

type writeRequest struct {
	Data     map[string]*string `json:"data"`
	Metadata *entry.Metadata    `json:"metadata"`
}

type written struct {
	Path string `json:"path"`
	Keys int    `json:"keys"`
}

func writeSecret(c *call, request writeRequest) (none envelope[written], err error) {
	if request.Data == nil {
		return none, fmt.Errorf("%w body: it needs data", entry.ErrInvalid)
	}
	change := entry.Change{Path: c.PathValue("path"), Set: map[string][]byte{}, Metadata: request.Metadata, Replace: true}
	for key, value := range request.Data {
		if change.Set[key] = nil; value != nil {
			change.Set[key] = []byte(*value)
		}
	}
	if change.Metadata != nil {
		for _, label := range []string{labelVersion, labelTimestamp, labelDeleted} {
			delete(change.Metadata.Labels, label)
		}
	}
	_, err = c.applyOne(change)
	c.status = http.StatusCreated
	return wrap("written", written{Path: change.Path, Keys: len(change.Set)}), err
}

type deletion struct {
	Path          string                  `json:"path"`
	Key           string                  `json:"key,omitempty"`
	Devices       int                     `json:"devices"`
	DeviceResults map[string]deviceResult `json:"deviceResults"`
}

type deviceResult struct {
	Success bool   `json:"success"`
	Error   string `json:"error"`
}

// deleteSecret reports success for each member that is present, since a deletion that a majority has taken reaches them all.
func deleteSecret(c *call) (none envelope[deletion], err error) {
	d := deletion{Path: c.PathValue("path"), Key: c.PathValue("key"), DeviceResults: map[string]deviceResult{}}
	change := entry.Change{Path: d.Path, Delete: d.Key == ""}
	if d.Key != "" {
		change.Remove = []string{d.Key}
	}
	_, err = c.applyOne(change)
	if status, _ := classify(err); err != nil && (status != http.StatusNotFound || d.Key != "") {
		return none, err
	}
	for serial := range c.members() {
		d.Devices, d.DeviceResults[serial] = d.Devices+1, deviceResult{Success: true}
	}
	return wrap("deleted", d), nil
}
