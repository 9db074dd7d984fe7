// Package integration tests the built programs on the local cluster. `make test-integration` builds them first.
// Tests that restart or reconfigure the shared cluster's operator run one by one, and the others in parallel after them.
package integration

import (
	"context"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

const operatorNamespace = localcluster.Namespace

var shared *localcluster.Cluster

func TestMain(m *testing.M) {
	flag.Parse()
	// The directory stays until the next run, for its logs.
	dir := checkout.Path("_output/integration")
	err := os.RemoveAll(dir)
	// Each benchmark has a cluster of its own, and wants the cores for it.
	if flag.Lookup("test.bench").Value.String() != "" && err == nil {
		m.Run()
		printFigures()
		return
	}
	if err == nil {
		shared, err = localcluster.Start(context.Background(), localcluster.Options{Dir: dir, HelmArgs: []string{"--set=replicas=2"}})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer shared.Stop()
	m.Run()
}
