// Package delivered tells a pool what the cluster has already taken from its tokens.
//
// The record is in the HSMSecrets' status, so it outlives the HSMPool. A pool that has been made again uses it to
// recognize its store, and to issue versions above those that the Secrets hold.
package delivered

import (
	"math"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// maxPlausibleEpoch keeps a status that someone has edited from using up the epochs.
const maxPlausibleEpoch = math.MaxUint32

// Record has the highest version that was delivered of each path, by store.
// What came from the plain layout, before there was a store, is under the zero id.
type Record map[store.ID]map[string]entry.Version

// Source returns the present record, which the caller must not change. It is called often, and must not block.
type Source func() Record

// Add records a delivery.
func (r Record) Add(storeID store.ID, path string, version entry.Version) {
	if version.Epoch > maxPlausibleEpoch {
		return
	}
	if r[storeID] == nil {
		r[storeID] = map[string]entry.Version{}
	}
	if known, found := r[storeID][path]; !found || version.Compare(known) > 0 {
		r[storeID][path] = version
	}
}

// HighestEpoch returns the highest epoch of any delivery.
func (r Record) HighestEpoch() uint64 {
	var highest uint64
	for _, versions := range r {
		for _, version := range versions {
			highest = max(highest, version.Epoch)
		}
	}
	return highest
}

// IsAheadOf reports whether a higher version of a path has been delivered from the same store.
func (r Record) IsAheadOf(storeID store.ID, path string, version entry.Version) bool {
	return r[storeID][path].Compare(version) > 0
}

// HasPath reports whether a path has been delivered from any store.
func (r Record) HasPath(path string) bool {
	for _, versions := range r {
		if _, found := versions[path]; found {
			return true
		}
	}
	return false
}
