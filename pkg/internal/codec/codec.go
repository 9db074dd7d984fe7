// Package codec holds the CBOR options that are used on tokens, and between the operator and its agents.
package codec

import (
	"errors"
	"iter"
	"math"

	"github.com/fxamacker/cbor/v2"
)

var (
	encoder = must(cbor.EncOptions{
		Sort:          cbor.SortCoreDeterministic,
		NilContainers: cbor.NilContainerAsEmpty,
	}.EncMode())

	// strict refuses unknown fields, and lenient skips them.
	strict  = decoder(cbor.ExtraDecErrorUnknownField)
	lenient = decoder(cbor.ExtraDecErrorNone)
)

// decoder returns a decoder that limits no sizes and accepts invalid UTF-8, since whatever can be encoded must
// decode again.
func decoder(unknownFields cbor.ExtraDecErrorCond) cbor.DecMode {
	return must(cbor.DecOptions{
		DupMapKey:         cbor.DupMapKeyEnforcedAPF,
		IndefLength:       cbor.IndefLengthForbidden,
		TagsMd:            cbor.TagsForbidden,
		UTF8:              cbor.UTF8DecodeInvalid,
		MaxArrayElements:  math.MaxInt32,
		MaxMapPairs:       math.MaxInt32,
		ExtraReturnErrors: unknownFields,
	}.DecMode())
}

// Encode returns the deterministic encoding of v. It panics on a type that has no CBOR form, which is a
// programming error.
func Encode[T any](v T) []byte {
	return must(encoder.Marshal(v))
}

// Decode decodes stored data. It refuses unknown fields, which would be lost if the value were written back.
func Decode[T any](data []byte) (T, error) {
	var v T
	err := strict.Unmarshal(data, &v)
	return v, err
}

// GRPC is a gRPC codec. It skips unknown fields, so that operator and agent may be of different releases.
type GRPC struct{}

// Name returns the codec's gRPC content subtype.
func (GRPC) Name() string { return "cbor" }

// Marshal encodes a message.
func (GRPC) Marshal(v any) ([]byte, error) { return encoder.Marshal(v) }

// Unmarshal decodes a message.
func (GRPC) Unmarshal(data []byte, v any) error { return lenient.Unmarshal(data, v) }

// Elements decodes the array in a gRPC message's field one element at a time, so that the caller can stop early.
// An absent field has no elements.
func Elements[T any](array cbor.RawMessage) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		rest, err := skipArrayHead(array)
		for err == nil && len(rest) > 0 {
			var element T
			rest, err = lenient.UnmarshalFirst(rest, &element)
			if err == nil && !yield(element, nil) {
				return
			}
		}
		if err != nil {
			var zero T
			yield(zero, err)
		}
	}
}

// skipArrayHead returns what follows the type and the length of an array (RFC 8949, section 3).
func skipArrayHead(array []byte) ([]byte, error) {
	const (
		emptyArray = 0x80
		// After these first bytes, and the two between them, the length takes 1, 2, 4 or 8 more.
		oneByteLength   = 0x98
		eightByteLength = 0x9b
	)
	if len(array) == 0 {
		return nil, nil
	}

	first, size := array[0], 1
	if first >= oneByteLength && first <= eightByteLength {
		size += 1 << (first - oneByteLength)
	}
	if first < emptyArray || first > eightByteLength || size > len(array) {
		return nil, errors.New("the field is not a CBOR array")
	}
	return array[size:], nil
}

// must panics on an error that only a mistake in this program can cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
