# Serving certificates need these rights too. Whoever can change a webhook controls the cluster, so they are given only on request.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-secrets-operator-certificates
  labels: {{- include "hsm.labels" . | nindent 4 }}
rules:
# It issues to the Services that ask.
- apiGroups: [""]
  resources: [services]
  verbs: [list, watch]
# It keeps the CA bundle in the ConfigMaps that ask.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, list, watch, patch]
# It keeps the CA bundle in the conversion webhooks that ask.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get, list, watch, patch]
# It keeps the CA bundle in the admission webhooks that ask.
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  verbs: [get, list, watch, patch]
# It keeps the CA bundle in the APIServices that ask.
- apiGroups: [apiregistration.k8s.io]
  resources: [apiservices]
  verbs: [get, list, watch, patch]
{{- if .Values.certificates.grant }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hsm-secrets-operator-certificates
  labels: {{- include "hsm.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hsm-secrets-operator-certificates}
subjects:
- {kind: ServiceAccount, name: hsm-secrets-operator, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
