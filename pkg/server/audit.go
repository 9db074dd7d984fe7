package server

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// auditNotes is what a request's handler has noted for the audit log.
type auditNotes struct {
	// verb takes the place of the route's.
	verb audit.Verb
	// paths are the entries that the request concerns. A path is added only after it has been validated, since an
	// invalid one may be a secret value that was put in the wrong place.
	paths []string
	// keys and version describe the one entry that was read, or the keys of the one that could not be written.
	keys    []string
	version string
	// writes has an event for each entry that was written. They take the place of the request's own line.
	writes []audit.Event
	// mount and mountReads describe a CSI provider's request.
	mount      audit.Mount
	mountReads []wire.MountRead
	// code is that of the error in the response, and inDoubt is set if the write may have been applied all the same.
	code    string
	inDoubt bool
}

// auditRead notes the entry that is sent to the caller.
func (c *call) auditRead(revision entry.Revision) {
	c.audit.keys = revision.Keys()
	c.audit.version = revision.Version.String()
}

// auditIntent notes what a write is meant to do, for the line that it gets if it fails.
func (c *call) auditIntent(changes []entry.Change) {
	if len(changes) != 1 {
		return
	}
	change := changes[0]
	c.audit.keys = append(entry.Revision{Data: change.Set}.Keys(), validKeys(change.Remove)...)
	switch {
	case change.Purge:
		c.audit.verb = audit.Purge
	case change.Delete:
		c.audit.verb = audit.Delete
	}
}

func validKeys(keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return entry.ValidateKey(key) != nil })
}

// auditWrites notes what a write has done. Verb, unless empty, says more than what an edit shows by itself.
func (c *call) auditWrites(edits history.Edits, verb func(i int) audit.Verb) {
	for i, edit := range edits {
		event := audit.ForEdit(edit)
		event.Verb = cmp.Or(verb(i), event.Verb)
		c.audit.writes = append(c.audit.writes, event)
	}
}

// auditStreamedPath adds a path of a streamed answer. Full lines are logged at once, so that the paths don't pile up in
// memory. Only the last line then has the request's final status.
func (c *call) auditStreamedPath(path string) {
	if len(c.audit.paths) == audit.MaxNames {
		c.writeAuditLog()
		c.audit.paths = nil
	}
	c.audit.paths = append(c.audit.paths, path)
}

// writeAuditLog logs who made the request, which entries it concerned, and how it ended.
func (c *call) writeAuditLog() {
	if c.route.auditOnlyFailures && c.status == http.StatusOK {
		return
	}
	for _, event := range c.auditEvents() {
		c.server.config.Audit.Write(c.withRequest(event))
	}
}

func (c *call) auditEvents() []audit.Event {
	notes := c.audit
	if len(notes.writes) > 0 {
		return notes.writes
	}

	event := audit.Event{
		Verb:    cmp.Or(notes.verb, c.route.verb, verbOfMethod(c.request.Method)),
		Outcome: outcomeOf(c.status, notes.inDoubt),
		Reason:  notes.code,
		Mount:   notes.mount,
	}
	if len(notes.mountReads) > 0 {
		return mountEvents(event, notes)
	}
	if notes.code == wire.CodeOtherKey {
		event.Outcome = audit.Failed
	}
	if len(notes.paths) <= 1 {
		event.Path = cmp.Or(notes.paths...)
		event.Keys = notes.keys
		event.Version = notes.version
		if c.route.concernsKey {
			event.KeyPath, event.Path = event.Path, ""
		}
		return []audit.Event{event}
	}

	var events []audit.Event
	for paths := range slices.Chunk(notes.paths, audit.MaxNames) {
		event.Paths = paths
		events = append(events, event)
	}
	return events
}

func verbOfMethod(method string) audit.Verb {
	switch method {
	case http.MethodGet, http.MethodHead:
		return audit.Get
	case http.MethodDelete:
		return audit.Delete
	}
	return audit.Update
}

func outcomeOf(status int, inDoubt bool) audit.Outcome {
	switch {
	case inDoubt:
		return audit.Unknown
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return audit.Denied
	case status >= http.StatusBadRequest:
		return audit.Failed
	}
	return audit.Success
}

// withRequest adds what all events of a request share. A request that failed early has not got all of it.
func (c *call) withRequest(event audit.Event) audit.Event {
	event.From = c.request.RemoteAddr
	event.Route = c.request.Pattern
	event.Status = c.status
	if c.caller != nil {
		event.Actor = c.user.GetName()
		if caller := c.caller.GetName(); caller != event.Actor {
			event.Caller = caller
		}
	}
	if c.namespace != nil {
		event.Namespace = c.namespace.Name
	}
	if c.device != nil {
		event.Device = c.device.Namespace + "/" + c.device.Name
	}
	return event
}
