package simulation

import (
	"context"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// startBackup checks that a confirmed backup holds every key that was acknowledged before it began.
func (w *world) startBackup() {
	if w.tasks.count(clientTask) >= maxClients {
		return
	}
	l := pick(w, w.runningLeaders())
	acknowledged := w.history.keys()

	w.start(l, clientTask, "back up", func(ctx context.Context) {
		dump, err := l.pool.Dump(ctx, func(entry.Summary) bool { return true })
		if err != nil || dump.Unconfirmed != "" {
			return
		}
		backup := map[string]*entry.Entry{}
		for _, e := range dump.Entries {
			backup[e.Path] = e
		}
		w.history.checkKeys(backup[growingPath], acknowledged)
		w.history.recordBackup(backup)
	})
}

// startRestore brings one entry back from the last backup, as `restore` does: only if the path holds no value.
func (w *world) startRestore() {
	path := pick(w, registerPaths)
	saved := w.history.lastBackup()[path]
	if !saved.Live() || w.tasks.count(clientTask) >= maxClients {
		return
	}
	// The suffix keeps each write's value unique, which the check of the history relies on.
	value := fmt.Sprintf("%s, restored at %d", saved.Data[valueKey], w.step)
	w.startRegisterRequest(pick(w, w.runningLeaders()), request{verb: create, path: path, value: value})
}
