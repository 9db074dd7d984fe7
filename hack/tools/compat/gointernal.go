package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

// internalTypes judges the parts of the API that involve the module's internal types. apidiff compares those by name
// alone, so it would refuse a harmless move and miss a removed field. Here they are compared by what can be selected.
type internalTypes struct {
	module string
	found  *findings
	// compared holds the pairs of internal types that were already visited, since types can refer to themselves.
	compared map[[2]string]bool
}

func newInternalTypes(module string, found *findings) *internalTypes {
	return &internalTypes{module: module, found: found, compared: map[[2]string]bool{}}
}

// isInternalPackage reports whether a package is ours and can't be imported by other modules.
func (in *internalTypes) isInternalPackage(pkg *types.Package) bool {
	if pkg == nil {
		return false
	}
	path, isOurs := strings.CutPrefix(pkg.Path(), in.module+"/")
	return isOurs && slices.Contains(strings.Split(path, "/"), "internal")
}

// isInternal reports whether a type is declared in an internal package.
func (in *internalTypes) isInternal(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && in.isInternalPackage(named.Obj().Pkg())
}

// mentionsInternal reports whether a type can't be written down without naming an internal type.
func (in *internalTypes) mentionsInternal(t types.Type) bool {
	// An exported alias gives outsiders a name for its type.
	if alias, ok := t.(*types.Alias); ok && alias.Obj().Exported() && !in.isInternalPackage(alias.Obj().Pkg()) {
		return false
	}
	_, parts := decompose(t)
	return in.isInternal(t) || slices.ContainsFunc(parts, in.mentionsInternal)
}

// involvesInternal reports whether a type is built from an internal type, with or without an alias in between.
func (in *internalTypes) involvesInternal(t types.Type) bool {
	_, parts := decompose(t)
	return in.isInternal(t) || slices.ContainsFunc(parts, in.involvesInternal)
}

// isUncallable reports whether an object is a function or method that takes an internal type.
func (in *internalTypes) isUncallable(object types.Object) bool {
	function, ok := object.(*types.Func)
	return ok && in.mentionsInternal(function.Signature().Params())
}

// isResponsibleFor reports whether an object's type is judged here and not by apidiff.
func (in *internalTypes) isResponsibleFor(object types.Object) bool {
	return in.isInternalPackage(object.Pkg()) || in.involvesInternal(object.Type())
}

// overrules reports whether a change that apidiff refuses is either allowed or judged by comparePackage.
func (in *internalTypes) overrules(oldPackage *types.Package, change apidiff.Change) bool {
	subject := subjectOf(oldPackage, change.Message)
	if subject == nil {
		return false
	}
	_, what, _ := strings.Cut(change.Message, ": ")
	isAboutType := what == "removed" || strings.HasPrefix(what, "changed from")
	return in.isUncallable(subject) || isAboutType && in.isResponsibleFor(subject)
}

// comparePackage compares those of a package's exported names, fields and methods that involve an internal type.
func (in *internalTypes) comparePackage(location string, oldPackage, newPackage *types.Package) {
	for _, name := range oldPackage.Scope().Names() {
		oldObject := oldPackage.Scope().Lookup(name)
		newObject := newPackage.Scope().Lookup(name)
		if !oldObject.Exported() {
			continue
		}
		if in.isResponsibleFor(oldObject) {
			in.compareObject(location+": "+name, oldObject, newObject)
			continue
		}

		if _, isType := oldObject.(*types.TypeName); !isType || newObject == nil {
			continue
		}
		newMembers := members(newObject.Type())
		for memberName, member := range members(oldObject.Type()) {
			if in.isResponsibleFor(member) {
				in.compareObject(location+": "+name+"."+memberName, member, newMembers[memberName])
			}
		}
	}
}

// compareObject compares a name, a field or a method. newObject is nil if the tree lacks it.
func (in *internalTypes) compareObject(location string, oldObject, newObject types.Object) {
	switch {
	case in.isUncallable(oldObject):
		// It may change or go.
	case newObject == nil:
		in.found.add(location, "removed")
	case !in.sameShape(location, oldObject.Type(), newObject.Type()):
		in.found.add(location, "changed from %s to %s", shortName(oldObject.Type()), shortName(newObject.Type()))
	}
}

// sameShape reports whether two types are equal but for the names of internal types. On the way it compares the
// members of those.
func (in *internalTypes) sameShape(location string, oldType, newType types.Type) bool {
	if in.isInternal(oldType) {
		return in.compareInternal(location, oldType, newType)
	}
	oldKind, oldParts := decompose(oldType)
	newKind, newParts := decompose(newType)
	return oldKind == newKind && slices.EqualFunc(oldParts, newParts, func(oldPart, newPart types.Type) bool {
		return in.sameShape(location, oldPart, newPart)
	})
}

// compareInternal compares the members of an internal type with those of the type that has taken its place, and
// reports whether the two have the same underlying shape.
func (in *internalTypes) compareInternal(location string, oldType, newType types.Type) bool {
	pair := [2]string{oldType.String(), newType.String()}
	if in.compared[pair] {
		return true
	}
	in.compared[pair] = true

	newMembers := members(newType)
	for name, member := range members(oldType) {
		in.compareObject(location+"."+name, member, newMembers[name])
	}

	// A struct or an interface consists of its members, so it only has to stay a struct or an interface.
	switch oldType.Underlying().(type) {
	case *types.Struct:
		_, isStruct := newType.Underlying().(*types.Struct)
		return isStruct
	case *types.Interface:
		return types.IsInterface(newType)
	default:
		return in.sameShape(location, oldType.Underlying(), newType.Underlying())
	}
}

// decompose splits a type into a description of its outermost layer and the types that it is built from.
func decompose(t types.Type) (kind string, parts []types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return t.Origin().String(), slices.Collect(t.TypeArgs().Types())
	case *types.Pointer:
		return "pointer", []types.Type{t.Elem()}
	case *types.Slice:
		return "slice", []types.Type{t.Elem()}
	case *types.Array:
		return fmt.Sprint("array ", t.Len()), []types.Type{t.Elem()}
	case *types.Chan:
		return fmt.Sprint("channel ", t.Dir()), []types.Type{t.Elem()}
	case *types.Map:
		return "map", []types.Type{t.Key(), t.Elem()}
	case *types.Signature:
		return fmt.Sprint("function ", t.Variadic()), []types.Type{t.Params(), t.Results()}
	case *types.Tuple:
		for variable := range t.Variables() {
			parts = append(parts, variable.Type())
		}
		return "tuple", parts
	case *types.Basic:
		// This gives byte and uint8 one name.
		return types.Typ[t.Kind()].Name(), nil
	default:
		return t.String(), nil
	}
}

// shortName writes a type with package names in place of import paths.
func shortName(t types.Type) string {
	return types.TypeString(t, (*types.Package).Name)
}
