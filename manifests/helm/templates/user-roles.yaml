{{- range $name, $verbs := dict
  "hsm-entries-reader" (list "get" "list")
  "hsm-entries-writer" (list "get" "list" "create" "update" "delete")
  "hsm-keys-user" (list "use")
  "hsm-backup" (list "backup")
  "hsm-admin" (list "get" "list" "create" "update" "delete" "use" "admin" "backup") }}
# Bound to no one. A RoleBinding gives it for one namespace's paths.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels: {{- include "hsm.labels" $ | nindent 4 }}
rules:
# The API asks for these verbs before it touches entries.
- apiGroups: [hsm.j5t.io]
  resources: [hsmentries]
  verbs: {{ toJson $verbs }}
{{- if eq $name "hsm-admin" }}
# kubectl hsm shows an admin the tokens and what is delivered.
- apiGroups: [hsm.j5t.io]
  resources: [hsmdevices, hsmpools, hsmsecrets]
  verbs: [get, list, watch]
{{- end }}
---
{{- end }}
{{- range $role, $verbs := dict
  "view" (list "get" "list" "watch")
  "edit" (list "create" "update" "patch" "delete" "deletecollection") }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-secrets-{{ $role }}
  labels:
    {{- include "hsm.labels" $ | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-{{ $role }}: "true"
rules:
# Whoever may {{ $role }} a namespace may {{ $role }} its HSMSecrets.
- apiGroups: [hsm.j5t.io]
  resources: [hsmsecrets]
  verbs: {{ toJson $verbs }}
---
{{- end }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-secrets-metrics-reader
  labels: {{- include "hsm.labels" . | nindent 4 }}
rules:
# Bound to no one. A ClusterRoleBinding lets a Prometheus scrape the operator.
- nonResourceURLs: [/metrics]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-secrets-operator-find
  labels: {{- include "hsm.labels" . | nindent 4 }}
rules:
# Bound to all who are signed in. kubectl hsm reads there where the API is and which CA to trust.
- apiGroups: [hsm.j5t.io]
  resources: [hsmoperators]
  resourceNames: [cluster]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hsm-secrets-operator-find
  labels: {{- include "hsm.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hsm-secrets-operator-find}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}
