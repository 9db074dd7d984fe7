package sealed

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

// The limits on the sealed values of one HSMSecret.
const (
	// MaxValues is also in the CRD's schema.
	MaxValues = 1024
	// MaxSize counts the values as they stand in the manifest. It holds the 1 MiB of a Secret, and fits in etcd.
	MaxSize = 1400 << 10
)

// ErrUnknownKey is the cause for a value that no version of the key opens.
var ErrUnknownKey = errors.New("was sealed for another key, or for a version that was retired, or is damaged")

// Data is sealed values by their keys, as in spec.sealed.data.
type Data = map[string]string

// ValueError says why a sealed value can't be used. It is a kind of entry.ErrInvalid.
type ValueError struct {
	// Key names the value. It is empty if the fault is not with one value.
	Key   string
	Cause error
}

func (e *ValueError) Error() string {
	if e.Key == "" {
		return "spec.sealed.data " + e.Cause.Error()
	}
	return "the sealed value " + e.Key + " " + e.Cause.Error()
}

func (e *ValueError) Unwrap() []error {
	return []error{e.Cause, entry.ErrInvalid}
}

// CheckLimits returns a *ValueError if the values are too many or too large for one HSMSecret.
func CheckLimits(data Data) error {
	if len(data) > MaxValues {
		return &ValueError{Cause: fmt.Errorf("has %d values, and the limit is %d; split them over several HSMSecrets",
			len(data), MaxValues)}
	}
	size := 0
	for key, text := range data {
		size += len(key) + len(text)
	}
	if size > MaxSize {
		return &ValueError{Cause: fmt.Errorf("has %d bytes, and the limit is %d, which holds about 1 MiB of values; "+
			"split them over several HSMSecrets", size, MaxSize)}
	}
	return nil
}

// set is the values of one HSMSecret that are well formed, sorted by key.
type set struct {
	keys   []string
	values []value
}

// parseAll returns the values that are well formed, and a *ValueError for the first that isn't.
func parseAll(data Data) (set, error) {
	if err := CheckLimits(data); err != nil {
		return set{}, err
	}

	var parsed set
	var failures []error
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if err := entry.ValidateKey(key); err != nil {
			failures = append(failures, &ValueError{Cause: fmt.Errorf("has an %w", err)})
			continue
		}
		one, err := parse(data[key])
		if err != nil {
			failures = append(failures, &ValueError{Key: key, Cause: err})
			continue
		}
		parsed.keys = append(parsed.keys, key)
		parsed.values = append(parsed.values, one)
	}
	if len(failures) > 0 {
		return parsed, failures[0]
	}
	return parsed, nil
}

// Opener opens values with some versions of a key. An error that is no *ValueError is that of Unwrap.
type Opener struct {
	// Versions are tried in this order.
	Versions []keys.Version
	Unwrap   keys.Unwrapper
}

// NewOpener returns an opener for a key, which tries its newest version first. The key must be of type seal.
func NewOpener(key keys.Key, unwrap keys.Unwrapper) (Opener, error) {
	return Opener{Versions: key.NewestFirst(keys.Seal), Unwrap: unwrap}, key.CheckType(keys.Seal)
}

func (o Opener) fileKeys(ctx context.Context, parsed set) ([]keys.FileKey, error) {
	headers := make([]keys.Header, len(parsed.values))
	for i, one := range parsed.values {
		headers[i] = one.header
	}
	return o.Unwrap(ctx, keys.NewUnwrapRequest(o.Versions, headers))
}

// opened is one value in plain text.
type opened struct {
	key   string
	scope Scope
	bytes []byte
	// version is the index in the opener's Versions of the one that opened it.
	version    int
	recipients int
}

func (o Opener) openAll(ctx context.Context, data Data) ([]opened, error) {
	parsed, err := parseAll(data)
	if err != nil {
		return nil, err
	}
	fileKeys, err := o.fileKeys(ctx, parsed)
	if err != nil {
		return nil, err
	}

	var all []opened
	for i, key := range parsed.keys {
		if !fileKeys[i].Found() {
			return nil, &ValueError{Key: key, Cause: ErrUnknownKey}
		}
		scope, plain, err := parsed.values[i].open(fileKeys[i])
		if err != nil {
			return nil, &ValueError{Key: key, Cause: err}
		}
		all = append(all, opened{
			key: key, scope: scope, bytes: plain, version: fileKeys[i].Version, recipients: parsed.values[i].recipients,
		})
	}
	return all, nil
}

// Open returns all of an HSMSecret's values, or none. Each one's scope must include that HSMSecret.
func (o Opener) Open(ctx context.Context, namespace, name string, data Data) (map[string][]byte, error) {
	all, err := o.openAll(ctx, data)
	if err != nil {
		return nil, err
	}

	values := make(map[string][]byte, len(all))
	for _, one := range all {
		if err := one.scope.Check(namespace, name); err != nil {
			return nil, &ValueError{Key: one.key, Cause: err}
		}
		values[one.key] = one.bytes
	}
	return values, nil
}

// Reseal seals again, for the opener's first version, the values that another opens. It returns only those.
// Each keeps its scope, so the result opens for nobody who couldn't open it before.
func (o Opener) Reseal(ctx context.Context, data Data) (Data, error) {
	recipient, err := age.ParseX25519Recipient(o.Versions[0].Recipient())
	if err != nil {
		return nil, err
	}
	all, err := o.openAll(ctx, data)
	if err != nil {
		return nil, err
	}

	resealed := Data{}
	for _, one := range all {
		if one.version == 0 {
			continue
		}
		if one.recipients > 1 {
			return nil, &ValueError{Key: one.key, Cause: errors.New(
				"is also sealed for other recipients, which would lose it; seal it again from its source")}
		}
		if resealed[one.key], err = Seal(one.scope, one.bytes, recipient); err != nil {
			return nil, err
		}
	}
	return resealed, nil
}

// Needs reports whether one of the values opens with a version that is to be removed, and with none that stays.
// It passes over the values that open with neither, so that one mistake doesn't hide the others.
func (o Opener) Needs(ctx context.Context, data Data, removed []keys.Version) (bool, error) {
	staying := slices.DeleteFunc(slices.Clone(o.Versions), func(v keys.Version) bool { return slices.Contains(removed, v) })
	leaving := slices.DeleteFunc(slices.Clone(o.Versions), func(v keys.Version) bool { return !slices.Contains(removed, v) })
	o.Versions = slices.Concat(staying, leaving)

	parsed, _ := parseAll(data)
	fileKeys, err := o.fileKeys(ctx, parsed)
	return slices.ContainsFunc(fileKeys, func(k keys.FileKey) bool { return k.Found() && k.Version >= len(staying) }), err
}
