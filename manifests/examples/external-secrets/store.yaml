# External Secrets Operator reads from the tokens through its webhook provider. First:
#   kubectl hsm grant shop '{namespace}/*'
#   kubectl -n shop create configmap hsm-ca --from-literal=ca.crt="$(kubectl get hsmoperator cluster -o jsonpath='{.status.api.caBundle}')"
# That copy has to be made again when our CA is renewed. A ClusterSecretStore can read the operator's own ConfigMap instead.
apiVersion: v1
kind: ServiceAccount
metadata: {name: external-secrets-reader, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: external-secrets-reader, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hsm-entries-reader}
subjects:
- {kind: ServiceAccount, name: external-secrets-reader}
---
# The provider can't use a projected token. Kubernetes fills this one in, and deleting the Secret revokes it.
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: external-secrets-reader
  namespace: shop
  labels: {external-secrets.io/type: webhook}
  annotations: {kubernetes.io/service-account.name: external-secrets-reader}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: hsm, namespace: shop}
spec:
  provider:
    webhook:
      url: https://hsm-secrets-operator-api.hsm-secrets-operator.svc/api/v1/value?path={{ .remoteRef.key }}&key={{ .remoteRef.property }}
      headers:
        Authorization: Bearer {{ .account.token }}
      secrets:
      - name: account
        secretRef: {name: external-secrets-reader}
      caProvider: {type: ConfigMap, name: hsm-ca, key: ca.crt}
      timeout: 30s
      result: {}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: db, namespace: shop}
spec:
  secretStoreRef: {name: hsm}
  # One key, byte for byte.
  data:
  - secretKey: DB_PASSWORD
    remoteRef: {key: shop/db, property: password}
  # Every key of an entry that holds only text.
  dataFrom:
  - extract: {key: shop/settings}
