package keys

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// MaxVersions limits one key. A file doesn't say which version it is for, so each may have to be tried.
const MaxVersions = 100

// ErrRefused marks a change that the key, as it is now, doesn't allow.
var ErrRefused = errors.New("refused")

// Action is a kind of change to a key. Its value is the name of the command and of the route.
type Action string

// The actions.
const (
	Create Action = "create"
	Rotate Action = "rotate"
	// Import adds the versions that the key lacks. A restore uses it too.
	Import Action = "import"
	Retire Action = "retire"
	Delete Action = "delete"
)

// Destroys reports whether the action removes versions.
func (a Action) Destroys() bool {
	return a == Retire || a == Delete
}

// Request asks for one change to one key.
type Request struct {
	Action Action `json:"-"`
	Path   string `json:"path"`
	// Type is for Create.
	Type Type `json:"type,omitempty"`
	// Secrets are for Import. One without a time becomes the current version.
	Secrets []Secret `json:"secrets,omitempty"`
	// Version is the ID or the recipient of the version to Retire.
	Version string `json:"version,omitempty"`
	// Force destroys versions even if HSMSecrets need them.
	Force bool `json:"force,omitempty"`
	// ConfirmUnused must repeat the path to destroy a version of a KMS key, since nothing can check that.
	ConfirmUnused string `json:"confirmUnused,omitempty"`
}

// Validate makes the checks that don't need the stored key.
func (r Request) Validate() error {
	if err := entry.ValidatePath(r.Path); err != nil {
		return err
	}

	// A request that ignored a field could do more than was meant, such as delete every version in place of one.
	switch {
	case (r.Action == Create) != (r.Type != ""), r.Action == Create && !r.Type.valid():
		return fmt.Errorf("%w request: create needs the type seal, age or kms, and nothing else takes one", entry.ErrInvalid)
	case (r.Action == Import) != (len(r.Secrets) > 0):
		return fmt.Errorf("%w request: import needs secrets, and nothing else takes them", entry.ErrInvalid)
	case (r.Action == Retire) != (r.Version != ""):
		return fmt.Errorf("%w request: retire needs a version, and nothing else takes one", entry.ErrInvalid)
	case len(r.Secrets) > MaxVersions:
		return fmt.Errorf("%w request: a key has at most %d versions", entry.ErrTooLarge, MaxVersions)
	}

	for _, secret := range r.Secrets {
		if err := secret.validate(); err != nil {
			return err
		}
	}
	return nil
}

// Edit is what a request does to a key. It is empty if the key is as requested already.
type Edit struct {
	Add    []Secret
	Remove []Version
}

// Plan works out what a valid request does to the key as it is now.
func (r Request) Plan(current Key, now time.Time) (Edit, error) {
	switch {
	case r.Action == Create && current.Exists():
		return Edit{}, fmt.Errorf("%w: the key %s exists; `keys rotate` gives it a new version", ErrRefused, r.Path)
	case r.Action == Create:
		return addRandom(current, r.Type, now)
	case r.Action == Import:
		return add(current, r.Secrets, now)
	case !current.Exists():
		return Edit{}, current.CheckExists()
	case r.Action == Rotate:
		return addRandom(current, current.Current().Type, now)
	case r.Action == Retire:
		return r.retire(current)
	}
	return r.remove(current.Versions)
}

func addRandom(current Key, keyType Type, now time.Time) (Edit, error) {
	secret, err := generate(keyType)
	if err != nil {
		return Edit{}, err
	}
	return add(current, []Secret{secret}, now)
}

// add skips the secrets that the key has.
func add(current Key, secrets []Secret, now time.Time) (Edit, error) {
	var edit Edit
	for _, secret := range secrets {
		if current.Exists() && len(current.NewestFirst(secret.Type)) == 0 {
			return Edit{}, fmt.Errorf("%w: the key %s is of type %s, and takes no version of type %s; "+
				"choose another path, or delete that key first", ErrRefused, current.Path, current.Current().Type, secret.Type)
		}
		if current.Has(secret.Version) || slices.ContainsFunc(edit.Add, func(s Secret) bool { return s.sameKey(secret.Version) }) {
			continue
		}

		secret.Path = current.Path
		if secret.Created.IsZero() {
			secret.Created = edit.Apply(current).nextTime(now)
		}
		secret.Created = wholeSeconds(secret.Created)
		edit.Add = append(edit.Add, secret)
	}

	if len(edit.Add) > 0 && len(current.Versions)+len(edit.Add) > MaxVersions {
		return Edit{}, fmt.Errorf("%w: a key has at most %d versions, and %s has %d; `keys retire` removes an old one",
			ErrRefused, MaxVersions, current.Path, len(current.Versions))
	}
	return edit, nil
}

// Has reports whether one of the key's versions is the same key as version, whenever it was stored.
func (k Key) Has(version Version) bool {
	return slices.ContainsFunc(k.Versions, version.sameKey)
}

func (v Version) sameKey(other Version) bool {
	return v.Public == other.Public && v.Type == other.Type
}

// nextTime makes a new version the current one even if an earlier clock was ahead.
func (k Key) nextTime(now time.Time) time.Time {
	if k.Exists() && !wholeSeconds(now).After(k.Current().Created) {
		return k.Current().Created.Add(time.Second)
	}
	return wholeSeconds(now)
}

func (r Request) retire(current Key) (Edit, error) {
	wanted := strings.ToLower(strings.TrimSpace(r.Version))
	isWanted := func(v Version) bool { return v.ID() == wanted || v.Public == wanted }
	if isWanted(current.Current()) {
		return Edit{}, fmt.Errorf("%w: %s is the current version of %s; `keys rotate` adds a newer one, "+
			"and `keys delete` destroys the whole key", ErrRefused, wanted, r.Path)
	}

	versions := slices.DeleteFunc(slices.Clone(current.Versions), func(v Version) bool { return !isWanted(v) })
	if len(versions) == 0 {
		return Edit{}, fmt.Errorf("that version of the key %s: %w; `keys list` shows which there are", r.Path, entry.ErrNotFound)
	}
	return r.remove(versions)
}

func (r Request) remove(versions []Version) (Edit, error) {
	encryptsEtcd := slices.ContainsFunc(versions, func(v Version) bool { return v.Type == KMS })
	if encryptsEtcd && r.ConfirmUnused != r.Path {
		return Edit{}, fmt.Errorf("%w: %s is a kms key, and whatever it has encrypted in etcd or in a snapshot of etcd "+
			"would be lost for good; once nothing needs it, give --confirm-unused %s", ErrRefused, r.Path, r.Path)
	}
	return Edit{Remove: versions}, nil
}

// Apply returns the key as it is after the edit.
func (e Edit) Apply(current Key) Key {
	versions := slices.DeleteFunc(slices.Clone(current.Versions), func(v Version) bool { return slices.Contains(e.Remove, v) })
	for _, secret := range e.Add {
		versions = append(versions, secret.Version)
	}
	slices.SortFunc(versions, oldestFirst)
	return Key{Path: current.Path, Versions: versions}
}

// Changes returns the writes that make the edit.
func (e Edit) Changes() []entry.Change {
	var changes []entry.Change
	for _, secret := range e.Add {
		data := map[string][]byte{dataKey: []byte(secret.Key)}
		changes = append(changes, entry.Change{Path: secret.EntryPath(), Set: data, Replace: true})
	}
	for _, version := range e.Remove {
		// A purge also drops a copy that is in conflict with the tombstone.
		changes = append(changes, entry.Change{Path: version.EntryPath(), Delete: true, Purge: true})
	}
	return changes
}
