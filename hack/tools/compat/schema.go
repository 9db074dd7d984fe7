package main

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

// schema is a JSON schema. The CRDs and the chart's values are both described by one.
type schema = apiextensionsv1.JSONSchemaProps

// schemaComparer finds the changes that make a schema refuse, or read differently, what it used to accept.
type schemaComparer struct {
	found *findings
	// oldDefinitions and newDefinitions hold the schemas that a $ref can name.
	oldDefinitions, newDefinitions map[string]schema
}

// compare compares two schemas and all that they contain.
func (c *schemaComparer) compare(location string, before, after schema) {
	before = resolve(before, c.oldDefinitions)
	after = resolve(after, c.newDefinitions)
	if before.Type != after.Type {
		c.found.add(location, "the type changed from %q to %q", before.Type, after.Type)
		return
	}

	for _, name := range missingFrom(before.Required, after.Required) {
		c.found.add(location+"."+name, "the field became required")
	}
	c.compareChildren(location, before, after)
	c.compareLimits(location, before, after)
	c.compareRules(location, before, after)
	c.compareOtherKeywords(location, before, after)
}

// resolve returns the definition that a schema refers to, or the schema itself if it has no $ref.
func resolve(s schema, definitions map[string]schema) schema {
	if s.Ref == nil {
		return s
	}
	return definitions[path.Base(*s.Ref)]
}

// missingFrom returns the wanted items that a list lacks.
func missingFrom[T any](list, wanted []T) []T {
	var missing []T
	for _, item := range wanted {
		if !slices.ContainsFunc(list, func(other T) bool { return reflect.DeepEqual(item, other) }) {
			missing = append(missing, item)
		}
	}
	return missing
}

// compareChildren compares the fields of an object, the values of a map and the items of a list.
func (c *schemaComparer) compareChildren(location string, before, after schema) {
	for name, oldField := range before.Properties {
		newField, exists := after.Properties[name]
		if !exists {
			c.found.add(location+"."+name, "the field was removed")
			continue
		}
		c.compare(location+"."+name, oldField, newField)
	}

	if allowsOtherFields(before) && !allowsOtherFields(after) {
		c.found.add(location, "unknown fields are no longer accepted")
	}
	c.compareOptional(location+".*", mapValues(before), mapValues(after))
	c.compareOptional(location+"[]", listItems(before), listItems(after))
}

// compareOptional compares two schemas that may be absent. An absent schema allows everything, as an empty one does.
func (c *schemaComparer) compareOptional(location string, before, after *schema) {
	if before == nil && after == nil {
		return
	}
	c.compare(location, ptr.Deref(before, schema{}), ptr.Deref(after, schema{}))
}

func allowsOtherFields(s schema) bool {
	return s.AdditionalProperties == nil || s.AdditionalProperties.Allows
}

func mapValues(s schema) *schema {
	if s.AdditionalProperties == nil {
		return nil
	}
	return s.AdditionalProperties.Schema
}

func listItems(s schema) *schema {
	if s.Items == nil {
		return nil
	}
	return s.Items.Schema
}

// compareLimits reports bounds that are new or tighter.
func (c *schemaComparer) compareLimits(location string, before, after schema) {
	tightened := map[string]bool{
		"maximum":       isLowered(before.Maximum, after.Maximum),
		"maxLength":     isLowered(before.MaxLength, after.MaxLength),
		"maxItems":      isLowered(before.MaxItems, after.MaxItems),
		"maxProperties": isLowered(before.MaxProperties, after.MaxProperties),
		"minimum":       isRaised(before.Minimum, after.Minimum),
		"minLength":     isRaised(before.MinLength, after.MinLength),
		"minItems":      isRaised(before.MinItems, after.MinItems),
		"minProperties": isRaised(before.MinProperties, after.MinProperties),
	}
	for keyword, isTighter := range tightened {
		if isTighter {
			c.found.add(location, "%s is new or tighter", keyword)
		}
	}
}

func isLowered[T int64 | float64](before, after *T) bool {
	return after != nil && (before == nil || *after < *before)
}

func isRaised[T int64 | float64](before, after *T) bool {
	return after != nil && (before == nil || *after > *before)
}

// compareRules reports enums, patterns and CEL rules that may refuse a value which used to pass. Whether a changed
// pattern or rule accepts less can't be decided, so each change counts, except one that adds an alternative.
func (c *schemaComparer) compareRules(location string, before, after schema) {
	if len(after.Enum) > 0 {
		if len(before.Enum) == 0 {
			c.found.add(location, "the enum is new")
		}
		for _, value := range missingFrom(after.Enum, before.Enum) {
			c.found.add(location, "the enum lost %s", value.Raw)
		}
	}
	addsAlternative := before.Pattern != "" && strings.HasPrefix(after.Pattern, before.Pattern+"|")
	if after.Pattern != "" && after.Pattern != before.Pattern && !addsAlternative {
		c.found.add(location, "the pattern changed from %q to %q", before.Pattern, after.Pattern)
	}
	for _, rule := range missingFrom(celRules(before), celRules(after)) {
		c.found.add(location, "the validation rule %q is new or changed", rule)
	}
}

// celRules returns a schema's CEL expressions, without their messages.
func celRules(s schema) []string {
	var rules []string
	for _, validation := range s.XValidations {
		rules = append(rules, validation.Rule)
	}
	return rules
}

// freeKeywords are those that are judged above, or that only document.
var freeKeywords = []string{
	"type", "required", "properties", "additionalProperties", "items", "definitions",
	"maximum", "maxLength", "maxItems", "maxProperties", "minimum", "minLength", "minItems", "minProperties",
	"enum", "pattern", "x-kubernetes-validations",
	"$schema", "title", "description", "example", "externalDocs",
}

// compareOtherKeywords reports every change to the remaining keywords, such as default, format and the list types.
func (c *schemaComparer) compareOtherKeywords(location string, before, after schema) {
	oldKeywords := keywords(before)
	newKeywords := keywords(after)
	all := maps.Clone(oldKeywords)
	maps.Copy(all, newKeywords)

	for keyword := range all {
		oldValue := cmp.Or(string(oldKeywords[keyword]), "unset")
		newValue := cmp.Or(string(newKeywords[keyword]), "unset")
		if oldValue != newValue && !slices.Contains(freeKeywords, keyword) {
			c.found.add(location, "%s changed from %s to %s", keyword, oldValue, newValue)
		}
	}
}

// keywords returns the JSON of each keyword that a schema sets.
func keywords(s schema) map[string]json.RawMessage {
	var byName map[string]json.RawMessage
	// Neither step can fail, since the schema was decoded from JSON.
	encoded, _ := json.Marshal(s)
	_ = json.Unmarshal(encoded, &byName)
	return byName
}
