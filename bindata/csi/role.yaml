# The provider calls the leader at its pod's address, so it needs neither DNS nor a Service.
# The operator limits this rule to the leader's pod by name.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
- apiGroups: [""]
  resources: [pods]
  verbs: [get]
