# Installs the operator with OLM v1. Read docs/openshift.md before deleting any of it. {{- yaml 0 .Namespace}}
---
# Releases of OLM v1 that install as an account need this one. It must hold every right that it gives the operator.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hsm-secrets-operator-installer
  namespace: hsm-secrets-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hsm-secrets-operator-installer
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects:
- {kind: ServiceAccount, name: hsm-secrets-operator-installer, namespace: hsm-secrets-operator}
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: hsm-secrets-operator
spec:
  source:
    type: Image
    image: {ref: "{{.Repository}}-catalog:{{.Version}}"}
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: hsm-secrets-operator
spec:
  namespace: hsm-secrets-operator
  serviceAccount: {name: hsm-secrets-operator-installer}
  source:
    sourceType: Catalog
    catalog:
      packageName: hsm-secrets-operator
      channels: [candidate]
      selector:
        matchLabels: {olm.operatorframework.io/metadata.name: hsm-secrets-operator}
