# For kube-apiserver's --encryption-provider-config. docs/kms.md has the steps.
apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources:
- resources: [secrets]
  providers:
  # The first provider encrypts. Its name is stored with each Secret, so never change that.
  - kms:
      apiVersion: v2
      name: hsm
      endpoint: unix:///run/hsm-kms/kms.sock
      timeout: 10s
  # This reads the Secrets that have yet to be rewritten.
  - identity: {}
