apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: hsm-secrets-discovery
  annotations:
    kubernetes.io/description: For the pods with which hsm-secrets-operator finds USB tokens and offers them to the kubelet.
volumes: [hostPath, projected]
allowHostDirVolumePlugin: true
# This type may talk to the kubelet's socket. The level is the namespace's.
seLinuxContext:
  type: MustRunAs
  seLinuxOptions: {type: container_device_plugin_t}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
requiredDropCapabilities: [ALL]
seccompProfiles: [runtime/default]
forbiddenSysctls: ["*"]
# The pods run as user 0. To demand that would rank this above restricted-v2, and so
# turn into root the pods of everyone who may use any SCC.
runAsUser: {type: RunAsAny}
fsGroup: {type: MustRunAs}
supplementalGroups: {type: MustRunAs}
