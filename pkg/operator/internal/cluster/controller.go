// Package cluster defines the form in which each controller is handed to the starter.
package cluster

import "github.com/openshift/library-go/pkg/controller/factory"

// Controller is a factory.Controller and the number of workers to run it with.
//
// Exported structs, such as mirroring.Controller, embed it. That makes its name and its package's path part of the
// released API.
type Controller struct {
	factory.Controller
	Workers int
}
