# Two database roles take turns, so the one in use never has its password changed. docs/rotation.md has the steps.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: postgres-roles}
spec:
  path: "{namespace}/postgres"
  generate:
  - {key: blue, previousKey: blue-previous}
  - {key: green, previousKey: green-previous}
---
# This is the Secret that the application uses. The entry's key "active" says which role it gets.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: postgres}
spec:
  path: "{namespace}/postgres"
  template:
    data:
      PGUSER: "{{ .data.active }}"
      PGPASSWORD: "{{ index .data .data.active }}"
  rolloutRestart:
  - {kind: Deployment, name: web}
