{{/* Names don't follow the release's, since a cluster has one operator. */}}
{{- define "hsm.selector" -}}
app.kubernetes.io/name: hsm-secrets-operator
app.kubernetes.io/component: operator
{{- end }}

{{- define "hsm.labels" -}}
{{ include "hsm.selector" . }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "hsm.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}
