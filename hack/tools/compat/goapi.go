package main

import (
	"fmt"
	"go/types"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

// compareGo compares the packages that another module can import.
//
// apidiff judges them, with two differences that both concern our internal types. A function that takes one could
// never be called from outside, so it may change or go. A value of one can be used from outside, though its type can't
// be named, so the type may move but must keep its fields and methods; internalTypes checks that.
func compareGo(release, tree string) (findings, error) {
	module, oldPackages, err := loadPackages(release)
	if err != nil {
		return nil, err
	}
	_, newPackages, err := loadPackages(tree)
	if err != nil {
		return nil, err
	}

	var found findings
	internal := newInternalTypes(module, &found)
	for path, oldPackage := range oldPackages {
		if internal.isInternalPackage(oldPackage) {
			continue
		}
		location := strings.TrimPrefix(path, module+"/")
		newPackage := newPackages[path]
		if newPackage == nil {
			found.add(location, "the package was removed")
			continue
		}

		for _, change := range apidiff.Changes(oldPackage, newPackage).Changes {
			if !change.Compatible && !internal.overrules(oldPackage, change) {
				found.add(location, "%s", change.Message)
			}
		}
		internal.comparePackage(location, oldPackage, newPackage)
	}
	return found, nil
}

// loadPackages returns the path of the module in dir, and the types of its library packages by import path.
func loadPackages(dir string) (module string, byPath map[string]*types.Package, err error) {
	const mode = packages.NeedName | packages.NeedFiles | packages.NeedModule | packages.NeedTypes
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: mode}, "./...")
	if err != nil {
		return "", nil, fmt.Errorf("loading the packages in %s: %w", dir, err)
	}
	if packages.PrintErrors(loaded) > 0 {
		return "", nil, fmt.Errorf("the packages in %s don't compile", dir)
	}

	byPath = map[string]*types.Package{}
	for _, pkg := range loaded {
		module = pkg.Module.Path
		// A program can't be imported, and a directory that holds only tests has nothing to import.
		if pkg.Name != "main" && len(pkg.GoFiles) > 0 {
			byPath[pkg.PkgPath] = pkg.Types
		}
	}
	return module, byPath, nil
}

// subjectOf returns the object that one of apidiff's messages is about, or nil if the package has none such.
// apidiff gives only text. Its subjects look like F, T.Field, (*T).Method, import/path.(*T).Method, and
// "p.(*E).Method, method set of *T".
func subjectOf(pkg *types.Package, message string) types.Object {
	subject, _, _ := strings.Cut(message, ": ")
	subject = strings.NewReplacer("(", "", ")", "", "*", "").Replace(subject)

	if method, outerType, isPromoted := strings.Cut(subject, ", method set of "); isPromoted {
		methodName := method[strings.LastIndex(method, ".")+1:]
		subject = outerType + "." + methodName
	}
	for _, imported := range pkg.Imports() {
		if unqualified, isImported := strings.CutPrefix(subject, imported.Path()+"."); isImported {
			pkg = imported
			subject = unqualified
			break
		}
	}

	typeName, memberName, isMember := strings.Cut(subject, ".")
	object := pkg.Scope().Lookup(typeName)
	if object == nil || !isMember {
		return object
	}
	return members(object.Type())[memberName]
}

// members returns the exported fields and methods that can be selected on a variable of a type, promoted ones too.
func members(t types.Type) map[string]types.Object {
	byName := map[string]types.Object{}
	for _, name := range memberNames(t, map[types.Type]bool{}) {
		// The lookup applies the language's rules for names that are shadowed or ambiguous.
		member, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		if member != nil && member.Exported() {
			byName[name] = member
		}
	}
	return byName
}

// memberNames lists the fields and methods of a type, and of the types that it embeds.
func memberNames(t types.Type, visited map[types.Type]bool) []string {
	t = types.Unalias(t)
	if visited[t] {
		return nil
	}
	visited[t] = true

	var names []string
	if named, ok := t.(*types.Named); ok {
		for method := range named.Methods() {
			names = append(names, method.Name())
		}
	}
	switch underlying := t.Underlying().(type) {
	case *types.Pointer:
		names = append(names, memberNames(underlying.Elem(), visited)...)
	case *types.Interface:
		for method := range underlying.Methods() {
			names = append(names, method.Name())
		}
	case *types.Struct:
		for field := range underlying.Fields() {
			names = append(names, field.Name())
			if field.Embedded() {
				names = append(names, memberNames(field.Type(), visited)...)
			}
		}
	}
	return names
}
