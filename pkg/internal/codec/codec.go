// Package codec holds the CBOR options that are used on tokens, and between the operator and its agents.
package codec

import (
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

// must panics on an error that only a mistake in this program can cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
