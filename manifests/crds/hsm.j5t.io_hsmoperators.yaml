apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: hsmoperators.hsm.j5t.io
spec:
  group: hsm.j5t.io
  names:
    categories:
    - hsm
    kind: HSMOperator
    listKind: HSMOperatorList
    plural: hsmoperators
    singular: hsmoperator
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.version
      name: Version
      type: string
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .status.conditions[?(@.type=="Progressing")].status
      name: Progressing
      type: string
    - jsonPath: .status.conditions[?(@.type=="Degraded")].status
      name: Degraded
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Degraded")].message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: HSMOperator configures the operator and reports its health. The
          operator creates it if it is missing.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: HSMOperatorSpec configures the operator. observedConfig and
              unsupportedConfigOverrides have no effect.
            properties:
              api:
                description: api configures the REST API and the web page.
                properties:
                  allowHTTP:
                    description: allowHTTP also serves the API on port 8090 with no
                      encryption, for old clients.
                    type: boolean
                  requestsPerSecond:
                    description: requestsPerSecond is the rate limit of each caller,
                      with a burst of five seconds' worth. Unset means 200.
                    format: int32
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  tlsSecretName:
                    description: |-
                      tlsSecretName is a Secret in the operator's namespace whose tls.crt and tls.key the API serves.
                      Unset means a certificate from the operator's internal CA.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-a-z0-9.]*[a-z0-9])?)?$
                    type: string
                type: object
              certificates:
                description: |-
                  certificates turns on serving certificates for Services, from a CA on the tokens.
                  The operator then needs the ClusterRole hsm-secrets-operator-certificates.
                properties:
                  clusterDomain:
                    description: clusterDomain is the cluster's DNS domain, which
                      ends a Service's full name. Unset means cluster.local.
                    maxLength: 100
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                  deviceRef:
                    description: deviceRef names the HSMDevice whose tokens hold the
                      CA.
                    properties:
                      name:
                        maxLength: 253
                        minLength: 1
                        type: string
                      namespace:
                        description: namespace is needed only where several devices
                          have that name.
                        maxLength: 63
                        type: string
                    required:
                    - name
                    type: object
                  lifetimeSeconds:
                    description: |-
                      lifetimeSeconds is how long a Service's certificate is valid. A CA lasts eight times as long.
                      Unset means 90 days.
                    format: int32
                    maximum: 71280000
                    minimum: 5
                    type: integer
                  namespaceSelector:
                    description: namespaceSelector limits the namespaces whose Services
                      get certificates. Unset means all.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                required:
                - deviceRef
                type: object
              clusterOperator:
                description: clusterOperator publishes the ClusterOperator hsm-secrets
                  where that API exists. Unset means true.
                type: boolean
              csi:
                description: csi runs the provider through which pods mount HSMSecrets
                  with the mode Volume.
                properties:
                  enabled:
                    description: enabled runs the provider on the nodes.
                    type: boolean
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: nodeSelector limits those nodes. Unset means every
                      Linux node, whatever its taints.
                    maxProperties: 64
                    type: object
                  providersDirectory:
                    description: |-
                      providersDirectory is the directory on the nodes in which the driver looks for providers.
                      Unset means /var/run/secrets-store-csi-providers.
                    maxLength: 1024
                    type: string
                    x-kubernetes-validations:
                    - message: must be an absolute path with no .. segment
                      rule: self.matches('^(/[^/:]+)+/?$') && !self.matches('/[.][.](/|$)')
                type: object
              deviceNamespaces:
                description: |-
                  deviceNamespaces are the namespaces in which an HSMDevice takes effect, besides the operator's own.
                  Whoever can create an HSMDevice there can run pods with access to the nodes.
                items:
                  maxLength: 63
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: set
              discovery:
                description: discovery fits the pods that look for USB tokens to the
                  cluster's nodes.
                properties:
                  kubeletDirectory:
                    description: |-
                      kubeletDirectory is the directory on the nodes that holds device-plugins/kubelet.sock.
                      Unset means /var/lib/kubelet.
                    maxLength: 1024
                    type: string
                    x-kubernetes-validations:
                    - message: must be an absolute path with no .. segment, such as
                        /var/lib/kubelet
                      rule: self.matches('^(/[^/:]+)+/?$') && !self.matches('/[.][.](/|$)')
                  seLinuxType:
                    description: |-
                      seLinuxType is the SELinux type of the pods, which must be able to reach the kubelet and the API server.
                      Unset means spc_t.
                    maxLength: 253
                    pattern: ^[a-zA-Z][a-zA-Z0-9_.-]*$
                    type: string
                type: object
              logLevel:
                default: Normal
                description: logLevel is that of the agent and discovery pods. TraceAll
                  is refused.
                enum:
                - ""
                - Normal
                - Debug
                - Trace
                - TraceAll
                type: string
              managementState:
                description: managementState is Managed, Unmanaged, which stops all
                  writes, or Removed, which also takes away the node pods.
                pattern: ^(Managed|Unmanaged|Force|Removed)$
                type: string
              observedConfig:
                description: observedConfig has no effect.
                nullable: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              operatorLogLevel:
                default: Normal
                description: operatorLogLevel is that of the operator. TraceAll is
                  refused.
                enum:
                - ""
                - Normal
                - Debug
                - Trace
                - TraceAll
                type: string
              unsupportedConfigOverrides:
                description: unsupportedConfigOverrides has no effect.
                nullable: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-validations:
            - message: TraceAll would log the content of Secrets; use Trace
              rule: '!has(self.operatorLogLevel) || self.operatorLogLevel != ''TraceAll'''
            - message: TraceAll would log the content of Secrets; use Trace
              rule: '!has(self.logLevel) || self.logLevel != ''TraceAll'''
          status:
            description: HSMOperatorStatus has a Degraded and an Available condition
              for each controller, and for the whole operator.
            properties:
              api:
                description: api tells clients how to reach the leader.
                properties:
                  caBundle:
                    description: caBundle holds the PEM certificates of that CA.
                    type: string
                  namespace:
                    type: string
                  pod:
                    type: string
                  port:
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                  serverName:
                    description: serverName is a TLS server name for which the API
                      always serves a certificate from the operator's internal CA.
                    type: string
                required:
                - caBundle
                - namespace
                - pod
                - port
                - serverName
                type: object
              conditions:
                description: conditions is a list of conditions and their status
                items:
                  description: OperatorCondition is just the standard condition fields.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      type: string
                    reason:
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              generations:
                description: generations are used to determine when an item needs
                  to be reconciled or has changed in a way that needs a reaction.
                items:
                  description: GenerationStatus keeps track of the generation for
                    a given resource so that decisions about forced updates can be
                    made.
                  properties:
                    group:
                      description: group is the group of the thing you're tracking
                      type: string
                    hash:
                      description: hash is an optional field set for resources without
                        generation that are content sensitive like secrets and configmaps
                      type: string
                    lastGeneration:
                      description: lastGeneration is the last generation of the workload
                        controller involved
                      format: int64
                      type: integer
                    name:
                      description: name is the name of the thing you're tracking
                      type: string
                    namespace:
                      description: namespace is where the thing you're tracking is
                      type: string
                    resource:
                      description: resource is the resource type of the thing you're
                        tracking
                      type: string
                  required:
                  - group
                  - name
                  - namespace
                  - resource
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - group
                - resource
                - namespace
                - name
                x-kubernetes-list-type: map
              latestAvailableRevision:
                description: latestAvailableRevision is the deploymentID of the most
                  recent deployment
                format: int32
                type: integer
                x-kubernetes-validations:
                - message: must only increase
                  rule: self >= oldSelf
              observedGeneration:
                description: observedGeneration is the last generation change you've
                  dealt with
                format: int64
                type: integer
              readyReplicas:
                description: readyReplicas indicates how many replicas are ready and
                  at the desired state
                format: int32
                type: integer
              version:
                description: version is the level this availability applies to
                type: string
            type: object
        type: object
        x-kubernetes-validations:
        - message: there is one HSMOperator, and its name is cluster
          rule: self.metadata.name == 'cluster'
    served: true
    storage: true
    subresources:
      status: {}
