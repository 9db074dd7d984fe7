package keys

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// stanzaType is the only kind of stanza that our keys open.
const stanzaType = "X25519"

// Stanza is the part of an age file's header that holds its file key for one recipient.
type Stanza struct {
	// Share is the stanza's one argument, the sender's ephemeral public key.
	Share string `json:"share"`
	Body  []byte `json:"body"`
}

// Header is the X25519 stanzas of one age file.
type Header []Stanza

// NewHeader leaves out the stanzas that are for other kinds of key.
func NewHeader(stanzas []*age.Stanza) Header {
	var header Header
	for _, stanza := range stanzas {
		if stanza.Type == stanzaType && len(stanza.Args) == 1 {
			header = append(header, Stanza{Share: stanza.Args[0], Body: stanza.Body})
		}
	}
	return header
}

// UnwrapRequest asks for the file keys of some age files.
type UnwrapRequest struct {
	// Versions are the entry paths of the versions to try, in that order.
	Versions []string
	Headers  []Header
}

// NewUnwrapRequest returns a request that tries the versions in their order.
func NewUnwrapRequest(versions []Version, headers []Header) UnwrapRequest {
	request := UnwrapRequest{Headers: headers}
	for _, version := range versions {
		request.Versions = append(request.Versions, version.EntryPath())
	}
	return request
}

// FileKey opens one age file, and no other. It is zero if the file is for none of the versions.
type FileKey struct {
	Key []byte
	// Version is the index in the request's Versions of the first that fits.
	Version int
}

// Found reports whether a version fits the file.
func (k FileKey) Found() bool {
	return len(k.Key) > 0
}

// Unwrapper returns a file key for each header, without giving out the versions themselves.
type Unwrapper func(ctx context.Context, request UnwrapRequest) ([]FileKey, error)

// errVersionMissing keeps a token that is behind from saying that no version fits.
var errVersionMissing = errors.New("the token lacks a version of the key")

// Unwrap is an Unwrapper for the process that holds a token's entries, which get returns by path.
func Unwrap(ctx context.Context, get func(path string) *entry.Entry, request UnwrapRequest) ([]FileKey, error) {
	// Parsing an identity costs as much as using it, and most files are for the first.
	identities := make([]func() (*age.X25519Identity, error), len(request.Versions))
	for i, path := range request.Versions {
		identities[i] = sync.OnceValues(func() (*age.X25519Identity, error) { return identityIn(get(path)) })
	}

	fileKeys := make([]FileKey, len(request.Headers))
	for i, header := range request.Headers {
		var err error
		if fileKeys[i], err = unwrapOne(ctx, identities, header); err != nil {
			return nil, err
		}
	}
	return fileKeys, nil
}

func identityIn(stored *entry.Entry) (*age.X25519Identity, error) {
	secret, found := FromEntry(stored)
	if !found {
		return nil, errVersionMissing
	}
	identity, err := age.ParseX25519Identity(secret.Key)
	if err != nil {
		return nil, fmt.Errorf("version %s of the key %s is no age identity", secret.ID(), secret.Path)
	}
	return identity, nil
}

func unwrapOne(ctx context.Context, identities []func() (*age.X25519Identity, error), header Header) (FileKey, error) {
	var unusable error
	for i, load := range identities {
		if err := ctx.Err(); err != nil {
			return FileKey{}, err
		}
		identity, err := load()
		if err != nil {
			unusable = err
			continue
		}

		// One by one, since age gives up at the first stanza that is malformed.
		for _, stanza := range header {
			key, err := identity.Unwrap([]*age.Stanza{{Type: stanzaType, Args: []string{stanza.Share}, Body: stanza.Body}})
			if err == nil {
				return FileKey{Key: key, Version: i}, nil
			}
		}
	}
	return FileKey{}, unusable
}
