{{- if not (include "hsm.devicesWaitForCRD" .) }}
{{- range .Values.devices }}
---
{{ include "hsm.device" (dict "root" $ "device" .) }}
{{- end }}
{{- end }}
