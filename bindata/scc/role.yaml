# The operator limits this rule to the one SCC that the account's pods need.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
- apiGroups: [security.openshift.io]
  resources: [securitycontextconstraints]
  verbs: [use]
