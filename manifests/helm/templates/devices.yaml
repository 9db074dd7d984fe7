{{- range .Values.devices }}
---
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata:
  name: {{ .name | quote }}
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    app.kubernetes.io/managed-by: {{ $.Release.Service }}
  annotations:
    helm.sh/resource-policy: keep
    {{- if not ($.Capabilities.APIVersions.Has "hsm.j5t.io/v1alpha1/HSMDevice") }}
    {{- /* Helm can't create an object beside its own CRD. A hook does it the first time, and the next upgrade adopts it. */}}
    helm.sh/hook: post-install,post-upgrade
    meta.helm.sh/release-name: {{ $.Release.Name | quote }}
    meta.helm.sh/release-namespace: {{ $.Release.Namespace | quote }}
    {{- end }}
spec:
  {{- toYaml .spec | nindent 2 }}
{{- end }}
