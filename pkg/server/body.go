package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"time"
	"unicode/utf8"

	strictjson "sigs.k8s.io/json"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

func (c *call) body() ([]byte, error) {
	control := http.NewResponseController(c.w)
	_ = control.SetReadDeadline(time.Now().Add(transferTimeout)) // Both HTTP versions support it.
	raw, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, c.maxBody()))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, c.tooLarge()
	case err != nil:
		return nil, fmt.Errorf("%w: the body was cut off, or took over %s; nothing was changed", errIncomplete, transferTimeout)
	}
	_ = control.SetReadDeadline(time.Time{})
	return raw, nil
}

// decode never passes on the decoder's error, which may quote a value.
func decode[Request any](c *call) (request Request, err error) {
	raw, err := c.body()
	if err != nil {
		return request, err
	}
	source := []byte(text.Decode(raw))
	var faults []error
	if c.route.legacy == nil {
		faults, err = strictjson.UnmarshalStrict(source, &request)
	} else if len(bytes.TrimSpace(source)) > 0 {
		err = json.Unmarshal(source, &request)
	}
	switch {
	case err != nil && !json.Valid(source):
		return request, fmt.Errorf("%w body: it is not JSON", entry.ErrInvalid)
	case err != nil:
		return request, fmt.Errorf("%w body: a field has the wrong type, or a value that must be base64 is not; see %s/openapi.json", entry.ErrInvalid, apiPrefix)
	case len(faults) > 0:
		return request, fmt.Errorf("%w body: a field is unknown, in the wrong letter case or given twice; see %s/openapi.json", entry.ErrInvalid, apiPrefix)
	case hasLostBytes(raw, request):
		return request, fmt.Errorf("%w body: it is not UTF-8; send binary values in base64 to %s/entries", entry.ErrInvalid, apiPrefix)
	}
	return request, nil
}

// hasLostBytes reports whether decoding has put U+FFFD where the sender had something else.
func hasLostBytes[Request any](raw []byte, request Request) bool {
	if utf8.Valid(raw) && !bytes.Contains(raw, []byte(`\u`)) {
		return false
	}
	again, _ := json.Marshal(request) // It has just been decoded.
	return bytes.Count(again, []byte("\ufffd")) > bytes.Count(raw, []byte("\ufffd"))+len(escapedReplacement.FindAllIndex(bytes.ReplaceAll(raw, []byte(`\\`), []byte(" ")), -1))
}

var escapedReplacement = regexp.MustCompile(`\\u(?i:fffd)`)
