// Package capability says which writes an agent can store without altering them.
//
// An agent may be older than the operator, and its decoder skips fields that it doesn't know. It would then commit
// what is left, and acknowledge. So each agent states the fields that it knows, and is sent no write that sets another.
// The list comes from the types themselves, so a new field can't be forgotten.
package capability

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Set is what one agent can do.
type Set struct {
	// Fields names the fields of a write that the agent knows, as in "Metadata.Labels". It is sorted.
	// Exported Go names never change between releases, so they can serve as names on the wire.
	Fields []string
	// Unwraps is set if the agent can use keys. Any agent can store and mirror them.
	Unwraps bool
	// Locks is set if the agent logs out when it is asked to.
	Locks bool
}

// Current returns the capabilities of an agent that is built from this source.
var Current = sync.OnceValue(func() Set {
	fields := fieldsOf(reflect.TypeFor[store.Write]())
	slices.Sort(fields)
	return Set{Fields: slices.Compact(fields), Unwraps: true, Locks: true}
})

// FirstRelease is what an agent can do if it states nothing. Never change this list.
var FirstRelease = Set{Fields: []string{
	"Entry.Conflicts", "Entry.Path", "Entry.Revision",
	"Membership.Members", "Membership.StoreID", "Membership.Version",
	"Metadata.CreatedAt", "Metadata.DataType", "Metadata.Description", "Metadata.Format", "Metadata.Labels",
	"Metadata.Source",
	"Revision.Ancestors", "Revision.Data", "Revision.Deleted", "Revision.Metadata", "Revision.Time", "Revision.Version",
	"Summary.Conflicts", "Summary.Deleted", "Summary.Digest", "Summary.Path", "Summary.Version",
	"Version.Epoch", "Version.ID", "Version.Sequence",
	"Write.Complete", "Write.Entries", "Write.Epoch", "Write.Membership", "Write.Prepare", "Write.Purge",
	"Write.TokenID",
}}

// KeepsHistory reports whether the agent's store lets the history's records give way.
func (s Set) KeepsHistory() bool {
	return slices.Contains(s.Fields, "Write.Revisions")
}

// Check returns an error if w sets a field that the agent doesn't know.
func (s Set) Check(w store.Write) error {
	// Nearly always the agent is of the operator's release, and the write need not be inspected.
	if slices.Equal(s.Fields, Current().Fields) {
		return nil
	}
	if field := s.unknownField(reflect.ValueOf(w)); field != "" {
		return fmt.Errorf("it would drop the field %s", field)
	}
	return nil
}

// unknownField returns the name of a field within value that is set and that s lacks, or "" if there is none.
func (s Set) unknownField(value reflect.Value) string {
	if value.IsZero() || !holdsStructs(value.Type()) {
		return ""
	}
	switch value.Kind() {
	case reflect.Pointer:
		return s.unknownField(value.Elem())
	case reflect.Struct:
		return s.unknownFieldOfStruct(value)
	}
	for _, element := range value.Seq2() {
		if field := s.unknownField(element); field != "" {
			return field
		}
	}
	return ""
}

func (s Set) unknownFieldOfStruct(value reflect.Value) string {
	for field, content := range value.Fields() {
		if !field.IsExported() || content.IsZero() {
			continue
		}
		if name := fieldName(value.Type(), field); !slices.Contains(s.Fields, name) {
			return name
		}
		if nested := s.unknownField(content); nested != "" {
			return nested
		}
	}
	return ""
}

// fieldsOf names every exported field that a value of type t can hold, at any depth.
func fieldsOf(t reflect.Type) []string {
	t = elementType(t)
	if t.Kind() != reflect.Struct {
		return nil
	}
	var names []string
	for field := range t.Fields() {
		if field.IsExported() {
			names = append(names, fieldName(t, field))
			names = append(names, fieldsOf(field.Type)...)
		}
	}
	return names
}

func fieldName(owner reflect.Type, field reflect.StructField) string {
	return owner.Name() + "." + field.Name
}

func holdsStructs(t reflect.Type) bool {
	return elementType(t).Kind() == reflect.Struct
}

// elementType looks through pointers and containers, so that it gives Entry for []*Entry.
func elementType(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return elementType(t.Elem())
	}
	return t
}
