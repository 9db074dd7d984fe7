# The comment on package scc says why this demands less than the pods ask for.
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: hsm-secrets-agent
  annotations:
    kubernetes.io/description: For the agents of hsm-secrets-operator, which get their token from the kubelet.
# Without persistentVolumeClaim, this would be tried before restricted-v2.
volumes: [configMap, emptyDir, persistentVolumeClaim, secret]
seLinuxContext: {type: MustRunAs}
allowPrivilegeEscalation: true
seccompProfiles: ["*"]
forbiddenSysctls: ["*"]
runAsUser: {type: RunAsAny}
fsGroup: {type: RunAsAny}
supplementalGroups: {type: RunAsAny}
