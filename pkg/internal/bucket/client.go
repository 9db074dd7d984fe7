// Package bucket keeps backups in an object store that speaks S3: what they are named, which of them stay,
// and the calls to the server.
package bucket

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
)

// Config says which bucket to use.
type Config struct {
	// Endpoint is a host, or an http or https URL with no path.
	Endpoint string
	Bucket   string
	// Region may be empty.
	Region      string
	Credentials *credentials.Credentials
	// CA, unless empty, is the PEM that takes the place of the system's root certificates.
	CA []byte
}

// Client reaches one bucket. Its errors name the cause and the next step, and stay the same from one try to the next.
type Client struct {
	s3     *minio.Client
	bucket string
}

// Connect checks the configuration. It makes no request.
func Connect(config Config) (*Client, error) {
	endpoint, err := parseEndpoint(config.Endpoint)
	if err != nil {
		return nil, err
	}
	secure := endpoint.Scheme == "https"
	transport, err := minio.DefaultTransport(secure)
	if err != nil {
		return nil, err
	}
	// A client makes a few requests and is dropped, so it must leave no connection open.
	transport.DisableKeepAlives = true
	if secure && len(config.CA) > 0 {
		transport.TLSClientConfig.RootCAs = x509.NewCertPool()
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(config.CA) {
			return nil, errors.New("the bucket's ca.crt holds no PEM certificate; correct it, or leave it out")
		}
	}

	s3, err := minio.New(endpoint.Host, &minio.Options{
		Creds:      config.Credentials,
		Secure:     secure,
		Region:     config.Region,
		Transport:  transport,
		MaxRetries: 1,
	})
	if err != nil {
		return nil, fmt.Errorf("the bucket's endpoint is not valid: %w", err)
	}
	return &Client{s3: s3, bucket: config.Bucket}, nil
}

// parseEndpoint doesn't quote the text, which may hold credentials.
func parseEndpoint(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	endpoint, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || *endpoint != (url.URL{Scheme: endpoint.Scheme, Host: endpoint.Host}) {
		return nil, errors.New("the bucket's endpoint must be a host or an http or https URL, with no user, path or bucket in it")
	}
	return endpoint, nil
}

// List returns the keys of all objects under a folder.
func (c *Client) List(ctx context.Context, folder string) ([]string, error) {
	var keys []string
	for object := range c.s3.ListObjectsIter(ctx, c.bucket, minio.ListObjectsOptions{Prefix: asPrefix(folder), Recursive: true}) {
		if object.Err != nil {
			return nil, c.explain("listing", object.Err)
		}
		keys = append(keys, object.Key)
	}
	// The listing just ends if the context does.
	return keys, c.explain("listing", ctx.Err())
}

// Create stores an object. It fails if there is one with that key, on every server that knows conditional writes.
func (c *Client) Create(ctx context.Context, key string, content io.Reader, size int64) error {
	options := minio.PutObjectOptions{ContentType: "application/octet-stream", DisableMultipart: true, SendContentMd5: true}
	options.SetMatchETagExcept("*")
	_, err := c.s3.PutObject(ctx, c.bucket, key, content, size, options)
	return c.explain("writing to", err)
}

// Remove deletes an object.
func (c *Client) Remove(ctx context.Context, key string) error {
	return c.explain("deleting from", c.s3.RemoveObject(ctx, c.bucket, key, minio.RemoveObjectOptions{}))
}

// Open returns an object's content.
func (c *Client) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	content, _, _, err := minio.Core{Client: c.s3}.GetObject(ctx, c.bucket, key, minio.GetObjectOptions{})
	return content, c.explain("reading from", err)
}

// adviceByCode has the next step for those errors of S3 that have an obvious one.
var adviceByCode = map[string]string{
	"AccessDenied":                   "check the credentials, and that they may list, read, write and delete there",
	"InvalidAccessKeyId":             "check AWS_ACCESS_KEY_ID",
	"SignatureDoesNotMatch":          "check AWS_SECRET_ACCESS_KEY",
	"NoSuchBucket":                   "create the bucket, or correct its name",
	"NoSuchKey":                      "give the bucket and the prefix alone, for the newest backup",
	"QuotaExceeded":                  "make room there",
	"XMinioStorageFull":              "make room there",
	"XMinioAdminBucketQuotaExceeded": "make room there",
}

// explain returns nil for a nil error. It leaves out the URL, which differs at each try.
func (c *Client) explain(doing string, err error) error {
	if err == nil {
		return nil
	}
	failed := fmt.Sprintf("%s the bucket %s at %s", doing, c.bucket, c.s3.EndpointURL().Host)

	if refusal := minio.ToErrorResponse(err); refusal.Code != "" {
		advice := cmp.Or(adviceByCode[refusal.Code], "see the server's log")
		return fmt.Errorf("%s was refused with %s (%s); %s", failed, refusal.Code, strings.TrimSuffix(refusal.Message, "."), advice)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%s got no answer in time; check the server, and the network on the way to it", failed)
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	return fmt.Errorf("%s failed: %w; check the endpoint, and that the server runs", failed, err)
}
