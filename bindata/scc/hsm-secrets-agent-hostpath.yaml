apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: hsm-secrets-agent-hostpath
  annotations:
    kubernetes.io/description: For the agents of hsm-secrets-operator whose HSMDevice adds a hostPath volume.
volumes: [configMap, emptyDir, hostPath, secret]
allowHostDirVolumePlugin: true
seLinuxContext: {type: MustRunAs}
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
