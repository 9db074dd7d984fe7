# Installs the operator with OLM v0. {{- yaml 0 .Namespace}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: hsm-secrets-operator
  namespace: hsm-secrets-operator
spec:
  displayName: HSM Secrets Operator
  sourceType: grpc
  image: {{.Repository}}-catalog:{{.Version}}
  grpcPodConfig: {securityContextConfig: restricted}
---
# With no target namespaces, it stands for all of them.
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: hsm-secrets-operator
  namespace: hsm-secrets-operator
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: hsm-secrets-operator
  namespace: hsm-secrets-operator
spec:
  name: hsm-secrets-operator
  channel: candidate
  source: hsm-secrets-operator
  sourceNamespace: hsm-secrets-operator
