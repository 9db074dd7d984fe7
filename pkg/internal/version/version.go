// Package version holds the release number.
package version

// Version is set by the Makefile, from the chart's appVersion.
var Version = "0.0.0-unknown"
