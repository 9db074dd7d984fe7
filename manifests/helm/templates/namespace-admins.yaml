{{- if (.Values.rbac).namespaceAdmins }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-entries-namespace-admin
  labels:
    {{- include "hsm.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
# Kubernetes lets people give out only the rights that they have. So a namespace's admin gets these.
- apiGroups: [hsm.j5t.io]
  resources: [hsmentries]
  verbs: [get, list, create, update, delete, use]
{{- end }}
