# Discovery reports in an annotation on its own pod. The operator limits this rule to those pods by name,
# since a patch can also change a pod's image.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
- apiGroups: [""]
  resources: [pods]
  verbs: [patch]
