MODULE := github.com/hsm-secrets-operator/hsm-secrets-operator
VERSION ?= $(shell sed -n 's/^appVersion: //p' manifests/helm/Chart.yaml)
LDFLAGS := -s -w -X $(MODULE)/pkg/internal/version.Version=$(VERSION)
CLUSTER_TOOLS := etcd kube-apiserver kube-controller-manager kubectl helm

# hack/lib.sh gives the tools the same first two flags, so that all builds share Go's cache.
# With no paths in them, compiled packages also serve the last release's checkout, which the tests build.
export GOFLAGS += -trimpath
# The linker drops the debugger's tables, so the compiler need not make them.
export GOFLAGS += -gcflags=all=-dwarf=false
# make verify runs go vet, so go test need not.
export GOFLAGS += -vet=off

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help build image dist deps demo test test-unit test-simulation test-integration e2e soak bench fuzz verify verify-compat generate bundle cluster-up cluster-down cluster-tools clean
.PHONY: check-tag chart manifests-archive image-archive sbom checksums registry-login publish-image publish-chart publish-bundle publish-release

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-18s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

build: ## Write bin/hsm-secrets-operator, bin/kubectl-hsm and its link bin/age-plugin-hsm from vendor/
	@hack/deps.sh build
	@echo "==> Building (the first build takes several minutes)"
	go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/hsm-secrets-operator
	CGO_ENABLED=0 go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/kubectl-hsm
	@ln -sf kubectl-hsm bin/age-plugin-hsm

image: ## Build the container image, named IMAGE, with podman, buildah or docker
	@VERSION='$(VERSION)' hack/image.sh

dist: ## Write release archives and a krew manifest, for the PLATFORMS given or for all
	@VERSION='$(VERSION)' hack/dist.sh

deps: ## Install the system packages that are missing; only this needs root
	@hack/deps.sh test

demo: cluster-tools ## Show the main job on a local cluster, and remove it again
	@hack/demo.sh

test: test-unit test-simulation test-integration ## Run the unit tests, the simulation and the integration tests

test-unit: deps build ## Test the packages on SoftHSM and swtpm, under the race detector
	@# pkg/store takes the longest, so it starts first.
	go test -race -timeout 30m ./pkg/store ./pkg/...

test-simulation: deps ## Run the mirror through 500 seeds of faults, and check that planted bugs are found
	go test ./pkg/internal/simulation
	@hack/plant-bugs.sh

test-integration: deps cluster-tools ## Test the programs on the local cluster
	@hack/tools.sh promtool oc minio age age-keygen sops secrets-store-csi-driver csi-publish
	@# These tests often wait. Running one more test than there are cores keeps the cores busy.
	go test -count 1 -timeout 60m -parallel $$(($$(nproc) + 1)) ./test/integration

e2e: ## Test the image and the chart on a QEMU node with USB readers; needs root
	@VERSION='$(VERSION)' hack/e2e/run.sh

soak: cluster-tools ## Check 10,000 operations under 200 faults and 20 disasters for linearizability
	go test -count 1 -timeout 4h -v ./test/integration -run '^TestFaults$$' -operations 10000 -faults 200 -disasters 20

bench: cluster-tools ## Measure each figure beside its floor, in about two hours; BENCH picks some
	go test -count 1 -timeout 3h -v ./test/integration -run '^$$' -benchtime 1x -bench '$(or $(BENCH),.)'

fuzz: ## Fuzz each parser for FUZZTIME (default 10s)
	@hack/fuzz.sh

verify: verify-compat ## Compare with the last release, lint, vet, validate the bundle and the workflow, and check generated files and vendor/
	@hack/deps.sh run
	@hack/verify.sh

verify-compat: ## Check that the last release's Go names, CRDs, routes, flags and chart values still work
	@hack/deps.sh build
	@hack/verify-compat.sh

generate: ## Regenerate the clients, the CRDs, the bundle and the reference pages
	@hack/update-codegen.sh
	go run ./hack/docgen docs/reference

bundle: ## Regenerate the OLM bundle, its catalog and its install manifests, for IMAGE if given
	@hack/update-bundle.sh "$${IMAGE:-}"

cluster-up: cluster-tools ## Start the local cluster, and leave it running
	@_output/tools/bin/cluster up

cluster-down: ## Stop and remove the local cluster
	@[ ! -d _output/cluster ] || _output/tools/bin/cluster down

cluster-tools:
	@hack/deps.sh run
	@$(MAKE) --no-print-directory build
	@hack/tools.sh $(CLUSTER_TOOLS)
	go build -o _output/tools/bin/ ./test/cmd/cluster

# These make a release. docs/releasing.md has their order and their variables.
check-tag: ## Fail unless TAG names the chart's version
	@hack/publish/package.sh check-tag

chart: ## Package the chart, for the image in REPOSITORY if given
	@hack/publish/package.sh chart

manifests-archive: ## Pack the CRDs, the examples, the dashboard and the files for OLM
	@hack/publish/package.sh manifests

image-archive: ## Build the image for this machine's platform into a file, with buildah
	@hack/publish/package.sh image

sbom: ## Write an SBOM for each archive of a program, and for each image archive
	@hack/publish/package.sh sbom

checksums: ## Write SHA256SUMS for all of the release's files
	@hack/publish/package.sh checksums

registry-login: ## Sign in to the registry of REPOSITORY with REGISTRY_USER and REGISTRY_PASSWORD
	@hack/publish/push.sh login

publish-image: ## Push the image archives to REPOSITORY, as one image for amd64 and arm64
	@hack/publish/push.sh image

publish-chart: ## Package the chart, and push it beside REPOSITORY
	@hack/publish/push.sh chart

publish-bundle: ## Build the OLM bundle and catalog for the published image, and push them beside REPOSITORY
	@hack/publish/push.sh bundle

publish-release: ## Create the release in the GitHub repository GH_REPO, with all of its files
	@hack/publish/push.sh release

clean: cluster-down ## Remove what was built and downloaded
	rm -rf bin _output
