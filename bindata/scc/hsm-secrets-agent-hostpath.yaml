# The comment on package scc says why this demands less than the pods ask for.
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: hsm-secrets-agent-hostpath
  annotations:
    kubernetes.io/description: For the agents of hsm-secrets-operator whose HSMDevice adds a hostPath volume.
volumes: [configMap, emptyDir, hostPath, persistentVolumeClaim, secret]
allowHostDirVolumePlugin: true
seLinuxContext: {type: MustRunAs}
allowPrivilegeEscalation: true
seccompProfiles: ["*"]
forbiddenSysctls: ["*"]
runAsUser: {type: RunAsAny}
fsGroup: {type: RunAsAny}
supplementalGroups: {type: RunAsAny}
