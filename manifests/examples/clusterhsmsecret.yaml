# The Secret "registry" in every namespace with this label, now or later. Each needs a grant for the path.
#   kubectl hsm create registry --from-literal username=ci --from-file password=<(tr -d '\n' <token.txt)
#   kubectl label namespace shop example.com/registry=yes
apiVersion: hsm.j5t.io/v1alpha1
kind: ClusterHSMSecret
metadata: {name: registry}
spec:
  namespaceSelector:
    matchLabels: {example.com/registry: "yes"}
  hsmSecretSpec:
    secretType: kubernetes.io/basic-auth
