package main

import "testing"

var releasedModule = files{
	"go.mod":             "module example.test/m\n\ngo 1.26\n",
	"bindata/bindata.go": "package bindata\n\nconst Asset = 1\n",
	"cmd/tool/main.go":   "package main\n\nfunc Run() {}\n\nfunc main() {}\n",
	"pkg/extra/extra.go": "package extra\n\nfunc Extra() {}\n",
	"pkg/internal/deps/deps.go": `package deps

type Clients struct {
	Kube  string
	Cache *Cache
}

func (*Clients) Start() {}

func (*Clients) Attach(*Cache) {}

type Cache struct {
	Size  int
	Owner *Clients
}

type Status struct{ Phase string }

type Mode string

type Request struct{ Path string }

func Helper() {}
`,
	"pkg/lib/lib.go": `package lib

import "example.test/m/pkg/internal/deps"

const Limit int = 1

type Reader interface{ Read() }

type Controller struct {
	*deps.Clients
	Name  string
	Modes []deps.Mode
}

func Open(name string) {}

func New(clients *deps.Clients) {}

func (*Controller) Watch(func(deps.Cache)) {}

func Current() (status deps.Status) { return }

type Request = deps.Request

func Send(Request) {}
`,
}

func TestCompareGo(t *testing.T) {
	testEdits(t, compareGo, releasedModule, []edit{
		{"a new function", "func Open(", "func Added() {}\nfunc Open(", ""},
		{"a removed function of a program", "func Run(", "func run(", ""},
		{"a removed function", "func Open(", "func open(", "pkg/lib: Open: removed"},
		{"a removed name in bindata", "Asset", "asset", "bindata: Asset: removed"},
		{"a removed package", "extra", "other", "pkg/extra: the package was removed"},
		{"a changed signature", "Open(name string)", "Open(name string, n int)", "Open: changed from"},
		{"a constant's type", "Limit int", "Limit int64", "Limit: changed from"},
		{"a removed field", "Name  string", "", "Controller.Name: removed"},
		{"a method added to an interface", "Read()", "Read(); Close()", "Reader.Close: added"},

		{"a removed function that took an internal type", "func New(", "func build(", ""},
		{"a changed method that took an internal type", "Watch(func(deps.Cache))", "Watch(int)", ""},
		{"a removed promoted method that took an internal type", "Attach(", "attach(", ""},
		{"a removed function that took an exported alias", "func Send(", "func send(", "Send: removed"},
		{"a removed internal function", "Helper", "helper", ""},
		{"a moved internal package", "deps", "wiring", ""},
		{"a renamed internal type", "Status", "Report", ""},

		{"a changed function that takes an exported alias", "Send(Request)", "Send(*Request)", "Send: changed"},
		{"a removed promoted field", "Kube  string", "", "Controller.Kube: removed"},
		{"a removed promoted method", "Start()", "start()", "Controller.Start: removed"},
		{"a field that is no longer embedded", "\t*deps.Clients", "\tClients *deps.Clients", "Controller.Kube: removed"},
		{"a changed field behind two internal types", "Size  int", "Size string", "Cache.Size: changed from int to string"},
		{"a removed field of an internal result", "Phase string", "", "Current.Phase: removed"},
		{"a removed field behind an exported alias", "Path string", "", "Request.Path: removed"},
		{"an internal type's underlying type", "Mode string", "Mode int", "Controller.Modes: changed"},
		{"a list of an internal type that became one", "[]deps.Mode", "deps.Mode", "Controller.Modes: changed"},
	})
}
