package operator

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBodiesAreKeptOutOfTheLog(t *testing.T) {
	fields := []any{"body", "a Secret's data"}

	tests := []struct {
		message     string
		wantMessage string
		wantFields  []any
	}{
		{message: "Request Body", wantMessage: "Request Body withheld"},
		{message: "Response Body", wantMessage: "Response Body withheld"},
		{message: "Response", wantMessage: "Response", wantFields: fields},
	}
	for _, test := range tests {
		t.Run(test.message, func(t *testing.T) {
			message, kept := bodyFilter{}.FilterS(test.message, fields)

			assert.Equal(t, test.wantMessage, message)
			assert.Equal(t, test.wantFields, kept)
		})
	}
}
