version: "2"
run:
  build-tags: [e2e]
  timeout: 30m
linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - depguard
  - errorlint
  - gocritic
  - gosec
  - misspell
  - noctx
  - nolintlint
  - revive
  - testifylint
  - unconvert
  - unparam
  - usetesting
  settings:
    depguard:
      rules:
        pkcs11:
          # Tests name the error codes that the strict token is to give.
          files: ["**/pkg/**", "**/cmd/**", "!**/pkg/hsm/**", "!$test"]
          deny: [{pkg: github.com/miekg/pkcs11, desc: only pkg/hsm talks to tokens}]
        usb:
          files: ["!**/pkg/discovery/**"]
          deny: [{pkg: github.com/google/gousb, desc: only pkg/discovery talks to USB}]
    errcheck:
      # Output to a terminal, and closing what was only read. Written files are synced and closed by hand.
      exclude-functions:
      - fmt.Fprint
      - fmt.Fprintf
      - fmt.Fprintln
      - (io.Closer).Close
      - (io.ReadCloser).Close
      - (*os.File).Close
      - (net.Conn).Close
      - (*google.golang.org/grpc.ClientConn).Close
    gosec:
      # Opening the files and running the programs that the user names is these programs' job.
      # math/rand only seeds tests and makes ids that are public.
      # G101 takes the name of every Secret for a secret.
      excludes: [G101, G204, G304, G404, G702, G703]
    testifylint:
      disable: [require-error]
  exclusions:
    generated: strict
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/hsm-secrets-operator/hsm-secrets-operator]
