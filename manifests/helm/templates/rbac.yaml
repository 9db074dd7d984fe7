apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hsm-secrets-operator
  labels: {{- include "hsm.labels" . | nindent 4 }}
rules:
# It follows its own kinds.
- apiGroups: [hsm.j5t.io]
  resources: [hsmoperators, hsmdevices, hsmpools, hsmsecrets, clusterhsmsecrets]
  verbs: [get, list, watch]
# It reports on them.
- apiGroups: [hsm.j5t.io]
  resources: [hsmoperators/status, hsmdevices/status, hsmpools/status, hsmsecrets/status, clusterhsmsecrets/status]
  verbs: [update]
# It creates the HSMOperator if that is missing.
- apiGroups: [hsm.j5t.io]
  resources: [hsmoperators]
  verbs: [create]
# It keeps each device's pool. Some clusters ask for delete before they let an owner be restored.
- apiGroups: [hsm.j5t.io]
  resources: [hsmpools]
  verbs: [create, update, delete]
# It keeps a ClusterHSMSecret's HSMSecrets, and removes the finalizer that the operator of the plain layout has left.
- apiGroups: [hsm.j5t.io]
  resources: [hsmsecrets]
  verbs: [create, update, patch, delete]
# It delivers Secrets to any namespace, and reads PINs.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list, watch, create, update, delete]
# It reads, and watches by name, the ConfigMaps that templates use.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, list, watch]
# It restarts the workloads that an HSMSecret names.
- apiGroups: [apps]
  resources: [daemonsets, deployments, statefulsets]
  verbs: [patch]
# Access rules select namespaces by label.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch]
# It reports on HSMSecrets, and learns from events why a DaemonSet has no pods.
- apiGroups: [""]
  resources: [events]
  verbs: [list, watch, create, patch]
# It runs discovery and agents in deviceNamespaces, which can change without a new install.
- apiGroups: [apps]
  resources: [daemonsets, deployments]
  verbs: [get, list, watch, create, update, delete]
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [get, create, update]
- apiGroups: [rbac.authorization.k8s.io]
  resources: [roles, rolebindings]
  verbs: [get, create, update]
# It keeps all but itself from the agents, and opens its own ports.
- apiGroups: [networking.k8s.io]
  resources: [networkpolicies]
  verbs: [get, list, watch, create, update]
# It finds its pods, and labels the one that leads. It must hold the right to patch to give it to discovery.
- apiGroups: [""]
  resources: [pods]
  verbs: [list, watch, patch]
# Its API asks Kubernetes who a caller is and what they may do.
- apiGroups: [authentication.k8s.io]
  resources: [tokenreviews]
  verbs: [create]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
# It publishes its own ClusterOperator. A create can't be limited by name.
- apiGroups: [config.openshift.io]
  resources: [clusteroperators]
  verbs: [create]
- apiGroups: [config.openshift.io]
  resources: [clusteroperators]
  resourceNames: [hsm-secrets]
  verbs: [list, watch, delete]
- apiGroups: [config.openshift.io]
  resources: [clusteroperators/status]
  resourceNames: [hsm-secrets]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hsm-secrets-operator
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "hsm.labels" . | nindent 4 }}
rules:
# Leader election.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, create, update]
# It reads its own image, and finds the Deployment that its events are about.
- apiGroups: [""]
  resources: [pods]
  verbs: [get]
- apiGroups: [apps]
  resources: [replicasets]
  verbs: [get]
# It keeps the API's Service, and publishes its CA.
- apiGroups: [""]
  resources: [services, configmaps]
  verbs: [get, list, watch, create, update]
# Where the monitoring APIs exist, it adds its ServiceMonitor and alerts.
- apiGroups: [monitoring.coreos.com]
  resources: [servicemonitors, prometheusrules]
  verbs: [get, create, update]
# It must hold these rights to let OpenShift's Prometheus find its pods.
- apiGroups: [""]
  resources: [endpoints]
  verbs: [get, list, watch]
# The same, for a Prometheus that uses slices.
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [get, list, watch]
# It must hold this right to let callers reach the leader's pod.
- apiGroups: [""]
  resources: [pods/portforward]
  verbs: [get, create]
{{- range list
  (dict "kind" "ClusterRole" "name" "hsm-secrets-operator")
  (dict "kind" "Role" "name" "hsm-secrets-operator" "namespace" .Release.Namespace)
  (dict "kind" "Role" "name" "extension-apiserver-authentication-reader" "namespace" "kube-system") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}Binding
metadata:
  name: hsm-secrets-operator{{ if ne .name "hsm-secrets-operator" }}-authentication{{ end }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "hsm.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ .kind }}, name: {{ .name }}}
subjects:
- {kind: ServiceAccount, name: hsm-secrets-operator, namespace: {{ $.Release.Namespace | quote }}}
{{- end }}
