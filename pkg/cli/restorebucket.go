package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/bucket"
)

const (
	bucketScheme   = "s3://"
	amazonEndpoint = "s3.amazonaws.com"
)

// openBackup opens a file, standard input, or a backup in a bucket.
func (o restoreOptions) openBackup(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	address, inBucket := strings.CutPrefix(name, bucketScheme)
	if !inBucket {
		return openInput(cmd, name, "restore")
	}

	bucketName, key, _ := strings.Cut(address, "/")
	client, err := bucket.Connect(bucket.Config{
		Endpoint:    cmp.Or(o.endpoint, os.Getenv("AWS_ENDPOINT_URL"), amazonEndpoint),
		Bucket:      bucketName,
		Region:      os.Getenv("AWS_REGION"),
		Credentials: credentials.NewChainCredentials([]credentials.Provider{&credentials.EnvAWS{}, &credentials.FileAWSCredentials{}}),
	})
	if err != nil {
		return nil, err
	}

	if !strings.HasSuffix(key, bucket.Extension) {
		if key, err = findNewest(cmd.Context(), client, bucketName, key); err != nil {
			return nil, err
		}
		Note(cmd, "The newest backup there is %s%s/%s.", bucketScheme, bucketName, key)
	}
	return client.Open(cmd.Context(), key)
}

// findNewest returns the key of the newest backup in a folder. It doesn't choose between stores.
func findNewest(ctx context.Context, client *bucket.Client, bucketName, folder string) (string, error) {
	keys, err := client.List(ctx, folder)
	if err != nil {
		return "", err
	}

	newest := bucket.NewestOfEachStore(bucket.ParseNames(keys))
	switch len(newest) {
	case 0:
		return "", fmt.Errorf("there is no backup under %s%s/%s; give the bucket and the prefix of the HSMDevice's spec.backup.s3",
			bucketScheme, bucketName, folder)
	case 1:
		return newest[0].Key(), nil
	}

	var choices strings.Builder
	for _, name := range newest {
		fmt.Fprintf(&choices, "\n  %s%s/%s", bucketScheme, bucketName, name.Key())
	}
	return "", fmt.Errorf("there are backups of %d stores, so nothing was restored; name one of them:%s", len(newest), &choices)
}
