# The comment on package scc says why this demands less than the pods ask for.
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata:
  name: hsm-secrets-csi-provider
  annotations:
    kubernetes.io/description: For the pods with which hsm-secrets-operator serves the Secrets Store CSI Driver.
volumes: [hostPath, projected]
allowHostDirVolumePlugin: true
# The pods name their own type. One that stood here would be given to every pod that this admits.
seLinuxContext: {type: RunAsAny}
allowPrivilegeEscalation: true
seccompProfiles: ["*"]
forbiddenSysctls: ["*"]
runAsUser: {type: RunAsAny}
fsGroup: {type: RunAsAny}
supplementalGroups: {type: RunAsAny}
