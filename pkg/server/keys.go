package server

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// The routes in this file show keys and use them. keychanges.go has those that change one. None returns a key itself.

// maxSealedBodySize holds the sealed values of one HSMSecret, with their JSON.
const maxSealedBodySize = 2 * sealed.MaxSize

// listKeys describes the keys that have the request's prefix, and that the user may see.
func listKeys(c *call) (wire.KeyList, error) {
	pool, permitted, err := c.openPoolForListing(listVerbs)
	if err != nil {
		return wire.KeyList{}, err
	}
	listing, err := pool.Keys(c.ctx(), c.query("prefix"))
	if err != nil {
		return wire.KeyList{}, err
	}

	list := wire.KeyList{Items: []wire.Key{}, Unconfirmed: c.wordReason(listing.Unconfirmed)}
	backup := lastBackupOf(c.directory().Pool(permitted.device))
	newest := newestWrites(pool.KeySummaries())
	for _, key := range listing.Keys {
		if !permitted.covers(key.Path) {
			continue
		}
		described := wire.NewKey(key)
		if upTo, err := entry.ParseVersion(backup.Version); err == nil && newest[key.Path].Compare(upTo) <= 0 {
			described.LastBackup = &backup.Time.Time
		}
		list.Items = append(list.Items, described)
	}
	return list, nil
}

// lastBackupOf is zero for a pool that is nil, or has had no backup.
func lastBackupOf(pool *v1alpha1.HSMPool) v1alpha1.BackupRecord {
	if pool == nil {
		return v1alpha1.BackupRecord{}
	}
	return ptr.Deref(pool.Status.Backup, v1alpha1.BackupRecord{})
}

// newestWrites returns, by each key's path, the highest version of the entries that hold the key.
func newestWrites(stored []entry.Summary) map[string]entry.Version {
	newest := map[string]entry.Version{}
	for _, summary := range stored {
		if version, _ := keys.ParseEntryPath(summary.Path); summary.Version.Compare(newest[version.Path]) > 0 {
			newest[version.Path] = summary.Version
		}
	}
	return newest
}

// getKey describes one key, with its recipient.
func getKey(c *call) (wire.Key, error) {
	if err := c.authorizePublicUse(c.entryPath()); err != nil {
		return wire.Key{}, err
	}
	key, unconfirmed, err := c.findKey(c.entryPath())
	if err != nil {
		return wire.Key{}, err
	}
	described := wire.NewKey(key)
	described.Unconfirmed = c.wordReason(unconfirmed)
	return described, nil
}

// unwrapFileKey lets the user open one age file. The file itself never comes here.
func unwrapFileKey(c *call, request wire.Unwrap) (wire.Unwrapped, error) {
	if err := entry.ValidatePath(request.Path); err != nil {
		return wire.Unwrapped{}, err
	}
	if len(request.Stanzas) > wire.MaxStanzas {
		return wire.Unwrapped{}, fmt.Errorf("%w: a file may have %d recipients; encrypt it for fewer", errTooLarge, wire.MaxStanzas)
	}
	if _, err := c.authorize(useVerbs, request.Path); err != nil {
		return wire.Unwrapped{}, err
	}
	key, unconfirmed, err := c.findKey(request.Path)
	if err != nil {
		return wire.Unwrapped{}, err
	}
	// With a seal key, this would open a value whatever its scope.
	if err := key.CheckType(keys.Age); err != nil {
		return wire.Unwrapped{}, err
	}

	versions := key.NewestFirst(keys.Age)
	fileKeys, err := c.unwrapper()(c.ctx(), keys.NewUnwrapRequest(versions, []keys.Header{request.Stanzas}))
	switch {
	case err != nil:
		return wire.Unwrapped{}, err
	case fileKeys[0].Found():
		c.audit.version = versions[fileKeys[0].Version].ID()
		return wire.Unwrapped{FileKey: fileKeys[0].Key, Version: c.audit.version}, nil
	case unconfirmed != "":
		return wire.Unwrapped{}, mayLackVersion(unconfirmed)
	}
	c.audit.code = wire.CodeOtherKey
	return wire.Unwrapped{}, nil
}

// resealValues seals values again for their key's current version. The user learns nothing of them.
func resealValues(c *call, request wire.SealedValues) (wire.SealedValues, error) {
	if err := sealed.CheckLimits(request.Data); err != nil {
		return wire.SealedValues{}, err
	}
	if err := c.authorizePublicUse(request.Path); err != nil {
		return wire.SealedValues{}, err
	}
	key, err := c.findKeyForSealing(request.Path)
	if err != nil {
		return wire.SealedValues{}, err
	}
	opener, err := sealed.NewOpener(key, c.unwrapper())
	if err != nil {
		return wire.SealedValues{}, err
	}

	resealed, err := opener.Reseal(c.ctx(), request.Data)
	c.audit.keys = slices.Sorted(maps.Keys(resealed))
	c.audit.version = opener.Versions[0].ID()
	return wire.SealedValues{Path: request.Path, Data: resealed}, err
}

// authorizePublicUse admits whoever has a reason to encrypt for a key: a user with any right to read its path, and one
// who may create HSMSecrets in a namespace that is granted it.
func (c *call) authorizePublicUse(path string) error {
	if err := entry.ValidatePath(path); err != nil {
		return err
	}
	_, refusal := c.authorizeAny([][]string{getVerbs, listVerbs, useVerbs, adminVerbs}, path)
	if !errors.Is(refusal, errForbidden) || c.namespace == nil {
		return refusal
	}

	mayCreate, err := c.hasVerb(c.namespace.Name, "hsmsecrets", wire.VerbCreate)
	if err != nil {
		return err
	}
	request := accessRequest{
		userName: c.user.GetName(), namespace: c.namespace, verbs: getVerbs, paths: []string{path}, candidates: c.candidates,
	}
	permitted, err := request.decide(rbacResult{inRequestNamespace: mayCreate})
	c.device = permitted.device
	c.tenant = permitted.tenant
	return err
}

// findKey looks up a key on the device that the request was authorized for. It fails if there is none.
func (c *call) findKey(path string) (key keys.Key, unconfirmed string, err error) {
	if c.pool, err = c.stores().Pool(c.ctx(), c.device); err != nil {
		return keys.Key{}, "", err
	}
	listing, err := c.pool.Key(c.ctx(), path)
	if err != nil {
		return keys.Key{}, "", err
	}
	key = listing.Keys.Get(path)
	return key, listing.Unconfirmed, key.CheckExists()
}

// findKeyForSealing is findKey for callers that need the key's newest version, which only a majority is sure to have.
func (c *call) findKeyForSealing(path string) (keys.Key, error) {
	key, unconfirmed, err := c.findKey(path)
	if err == nil && unconfirmed != "" {
		return keys.Key{}, mayLackVersion(unconfirmed)
	}
	return key, err
}

// unwrapper has the request's pool do the work, in the caller's turn.
func (c *call) unwrapper() keys.Unwrapper {
	return c.server.unwrapTurns.Limit(c.caller.GetName(), c.pool.Unwrap)
}

func mayLackVersion(unconfirmed string) error {
	return tenant.Errorf("%w: another version of the key may be on a token that can't be reached: %s",
		mirror.ErrUnavailable, tenant.Reason(unconfirmed))
}
