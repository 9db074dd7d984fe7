# `kubectl hsm` reaches the API through a port-forward, and the API then authenticates and authorizes the caller.
# The operator limits this rule to the leader's pod by name.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
- apiGroups: [""]
  resources: [pods/portforward]
  verbs: [get, create]
