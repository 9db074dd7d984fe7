{{- if and .Values.devices (not (.Capabilities.APIVersions.Has "hsm.j5t.io/v1alpha1/HSMDevice")) }}
# Helm runs the devices' hook at once, before the API server serves their new CRD. It does wait for a Job, so this one goes first.
apiVersion: batch/v1
kind: Job
metadata:
  name: hsm-secrets-operator-crd-wait
  namespace: {{ .Release.Namespace | quote }}
  annotations:
    helm.sh/hook: post-install,post-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      imagePullSecrets: {{- toYaml .Values.imagePullSecrets | nindent 8 }}
      nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}
      tolerations: {{- toYaml .Values.tolerations | nindent 8 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: wait
        image: {{ include "hsm.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        # With several API servers, a CRD is held back for five seconds.
        command: [sleep, "6"]
        resources: {{- toYaml .Values.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
{{- end }}
