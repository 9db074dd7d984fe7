// Package codec holds the one CBOR dialect that is used on tokens and between operator and agent.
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

	strict  = decoder(cbor.ExtraDecErrorUnknownField)
	lenient = decoder(cbor.ExtraDecErrorNone)
)

// decoder judges neither size nor UTF-8, since whatever can be encoded must decode again.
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

// Encode is deterministic. It panics on a type that has no CBOR form, which is a programming error.
func Encode[T any](v T) []byte {
	return must(encoder.Marshal(v))
}

// Decode refuses unknown fields, so that nothing is dropped by being read and written back.
func Decode[T any](data []byte) (T, error) {
	var v T
	err := strict.Unmarshal(data, &v)
	return v, err
}

// GRPC is a gRPC codec. It skips unknown fields, so that operator and agent may be of different releases.
type GRPC struct{}

// Name is the content subtype.
func (GRPC) Name() string { return "cbor" }

// Marshal encodes a message.
func (GRPC) Marshal(v any) ([]byte, error) { return encoder.Marshal(v) }

// Unmarshal decodes a message.
func (GRPC) Unmarshal(data []byte, v any) error { return lenient.Unmarshal(data, v) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
