package server

import (
	"net/http"
	"slices"

	"k8s.io/klog/v2"
)

// pathsPerAuditLine keeps the log lines of a large import or export to a size that log collectors accept.
const pathsPerAuditLine = 100

// auditStreamedPath adds a path of a streamed answer. Full lines are logged at once, so that the paths don't pile up in
// memory. Only the last line then has the request's final status.
func (c *call) auditStreamedPath(path string) {
	if len(c.auditedPaths) == pathsPerAuditLine {
		c.writeAuditLog()
		c.auditedPaths = nil
	}
	c.auditedPaths = append(c.auditedPaths, path)
}

// writeAuditLog logs who made the request, which entries it concerned, and how it ended.
func (c *call) writeAuditLog() {
	if c.route.auditOnlyFailures && c.status == http.StatusOK {
		return
	}

	// A request that failed early has not got all of these.
	var caller, user, namespace, device string
	if c.caller != nil {
		caller = c.caller.GetName()
		user = c.user.GetName()
	}
	if c.namespace != nil {
		namespace = c.namespace.Name
	}
	if c.device != nil {
		device = c.device.Namespace + "/" + c.device.Name
	}

	logLine := func(paths []string) {
		klog.InfoS("Audit", "user", user, "caller", caller, "from", c.request.RemoteAddr, "route", c.request.Pattern,
			"namespace", namespace, "device", device, "paths", paths, "status", c.status)
	}
	if len(c.auditedPaths) == 0 {
		logLine(c.auditedPaths)
		return
	}
	for paths := range slices.Chunk(c.auditedPaths, pathsPerAuditLine) {
		logLine(paths)
	}
}
