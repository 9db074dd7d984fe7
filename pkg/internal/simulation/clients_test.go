package simulation

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// registerPaths are read, replaced and deleted. Their history must be linearizable.
var registerPaths = []string{"a", "b", "c"}

// growingPath only gains keys, one with each write. A write that built on an outdated entry would lose some.
const growingPath = "growing"

const valueKey = "value"

func allPaths() []string {
	return append(slices.Clone(registerPaths), growingPath)
}

func (w *world) startRequest() {
	if w.tasks.count(clientTask) >= maxClients {
		return
	}
	l := pick(w, w.runningLeaders())
	path := pick(w, registerPaths)
	unique := fmt.Sprint("v", w.step)

	switch w.random.IntN(10) {
	case 0, 1, 2:
		w.startRegisterRequest(l, request{verb: put, path: path, value: unique})
	case 3:
		w.startRegisterRequest(l, request{verb: remove, path: path})
	case 4, 5, 6:
		w.startRegisterRequest(l, request{verb: get, path: path})
	case 7, 8:
		w.start(l, clientTask, "add the key "+unique, func(ctx context.Context) { w.addKey(ctx, l.pool, unique) })
	case 9:
		w.start(l, clientTask, "read the keys", func(ctx context.Context) { _ = w.readKeys(ctx, l.pool) })
	}
}

func (w *world) startRegisterRequest(l *leader, r request) {
	w.start(l, clientTask, r.String(), func(ctx context.Context) { w.send(ctx, l.pool, r) })
}

// send makes a request, and records it with its response.
func (w *world) send(ctx context.Context, pool *mirror.Pool, r request) response {
	began := w.history.now()
	data := map[string][]byte{valueKey: []byte(r.value)}

	var answer response
	switch r.verb {
	case get:
		answer = w.sendGet(ctx, pool, r.path)
	case put:
		answer = sendChange(ctx, pool, entry.Change{Path: r.path, Set: data, Replace: true})
	case create:
		answer = sendChange(ctx, pool, entry.Change{Path: r.path, Set: data, IfVersion: new("")})
	case remove:
		answer = sendChange(ctx, pool, entry.Change{Path: r.path, Delete: true})
	}
	w.history.record(taskOf(ctx), began, r, answer)
	return answer
}

func (w *world) sendGet(ctx context.Context, pool *mirror.Pool, path string) response {
	answer, err := pool.Get(ctx, path)
	switch {
	case err != nil || answer.Unconfirmed != "":
		return response{outcome: unknown}
	case !answer.Entry.Live():
		return response{outcome: notFound}
	}
	w.history.recordDelivery(answer)
	return response{outcome: succeeded, value: string(answer.Entry.Data[valueKey])}
}

func sendChange(ctx context.Context, pool *mirror.Pool, change entry.Change) response {
	_, err := pool.Apply(ctx, []entry.Change{change})
	switch {
	case err == nil:
		return response{outcome: succeeded}
	case errors.Is(err, mirror.ErrUnavailable):
		return response{outcome: unknown}
	case errors.Is(err, entry.ErrNotFound):
		return response{outcome: notFound}
	case errors.Is(err, entry.ErrChanged):
		return response{outcome: exists}
	}
	return response{outcome: unknown}
}

func (w *world) addKey(ctx context.Context, pool *mirror.Pool, key string) {
	change := entry.Change{Path: growingPath, Set: map[string][]byte{key: nil}}
	if sendChange(ctx, pool, change).outcome == succeeded {
		w.history.recordKey(key)
	}
}

// readKeys checks that a confirmed read has every key that was acknowledged before it began.
func (w *world) readKeys(ctx context.Context, pool *mirror.Pool) error {
	acknowledged := w.history.keys()
	answer, err := pool.Get(ctx, growingPath)
	if err != nil {
		return err
	}
	if answer.Unconfirmed != "" {
		return errors.New(answer.Unconfirmed)
	}
	w.history.checkKeys(answer.Entry, acknowledged)
	return nil
}

func hasKey(e *entry.Entry, key string) bool {
	if !e.Live() {
		return false
	}
	_, found := e.Data[key]
	return found
}
