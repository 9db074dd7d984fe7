# Teaches Argo CD the health of our kinds:
#   kubectl -n argocd patch configmap argocd-cm --patch-file health.yaml
data:
  resource.customizations: |
    hsm.j5t.io/*:
      health.lua: |
        local status = obj.status or {}
        if status.observedGeneration ~= obj.metadata.generation then
          return {status = "Progressing", message = "The operator has not seen this generation yet"}
        end
        local waiting = {Progressing = true, Generating = true, Starting = true}
        local result = {status = "Progressing", message = "There is no condition yet"}
        for _, c in ipairs(status.conditions or {}) do
          if c.type == "Degraded" and c.status == "True" and obj.kind == "HSMOperator" then
            return {status = "Degraded", message = c.message}
          elseif c.type == "Ready" or c.type == "Available" then
            result = {status = "Degraded", message = c.message or c.reason}
            if c.status == "True" then
              result.status = "Healthy"
            elseif waiting[c.reason] then
              result.status = "Progressing"
            end
          end
        end
        return result
