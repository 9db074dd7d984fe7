//go:build race

package simulation

// The race detector makes a run ten times slower. `make test-simulation` runs all the seeds without it.
const defaultSeeds = 20
