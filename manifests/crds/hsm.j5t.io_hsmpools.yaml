apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: hsmpools.hsm.j5t.io
spec:
  group: hsm.j5t.io
  names:
    categories:
    - hsm
    kind: HSMPool
    listKind: HSMPoolList
    plural: hsmpools
    singular: hsmpool
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.presentMembers
      name: Members
      type: string
    - jsonPath: .status.entries
      name: Entries
      type: integer
    - jsonPath: .status.usedPercent
      name: Used%
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: HSMPool shows the tokens of one HSMDevice. The operator makes
          it, and names it <device>-pool.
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
            description: HSMPoolSpec is copied from the HSMDevice. Edit that.
            properties:
              gracePeriod:
                description: gracePeriod shows the HSMDevice's discovery.gracePeriodSeconds.
                type: string
              hsmDeviceRef:
                description: hsmDeviceRef names the HSMDevice.
                type: string
            type: object
          status:
            default:
              observedGeneration: -1
            description: HSMPoolStatus is what the operator knows of the tokens. It
              is rebuilt from them if it is lost.
            properties:
              backup:
                description: backup is the last one made through the API.
                properties:
                  changedEntries:
                    description: changedEntries counts those that were written or
                      deleted since.
                    format: int64
                    type: integer
                  time:
                    format: date-time
                    type: string
                  version:
                    description: version is higher than that of every entry in the
                      backup.
                    type: string
                required:
                - time
                - version
                type: object
              conditions:
                description: conditions has Ready, Degraded, DeviceAggregation, NearlyFull
                  and Conflicts.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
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
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              devices:
                description: devices are the tokens that discovery sees. Each has
                  one agent.
                items:
                  description: PoolDevice is a token at one place.
                  properties:
                    message:
                      description: message says what is wrong, and what to do.
                      type: string
                    name:
                      description: name is also that of its agent's Deployment.
                      type: string
                    nodeName:
                      type: string
                    pinState:
                      description: pinState is Proven, Refused, Unknown, FinalTry
                        or Locked, for the PIN that is now in the Secret.
                      type: string
                    profile:
                      description: profile gives the token's limits.
                      type: string
                    state:
                      description: state is Starting, Absent, Blank, Locked, Failed,
                        Damaged, Joining, Ready, Duplicate, OtherStore or Retired.
                      type: string
                    tokenID:
                      description: tokenID is known once the token is unlocked and
                        has been written to.
                      type: string
                    tokenLabel:
                      type: string
                    unreportedSince:
                      description: unreportedSince is set while its node has no discovery
                        pod.
                      format: date-time
                      type: string
                    usb:
                      description: usb is unset for a static token.
                      properties:
                        devicePath:
                          description: devicePath changes each time that the token
                            is plugged in.
                          type: string
                        manufacturer:
                          type: string
                        port:
                          description: port is the bus and the chain of ports, such
                            as 1-2.4.
                          type: string
                        product:
                          type: string
                        productId:
                          type: string
                        resource:
                          description: resource is the name under which the device
                            plugin offers this token alone.
                          type: string
                        serialNumber:
                          type: string
                        vendorId:
                          type: string
                      required:
                      - devicePath
                      - port
                      - productId
                      - resource
                      - vendorId
                      type: object
                  required:
                  - name
                  - nodeName
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              entries:
                format: int64
                type: integer
              epoch:
                description: epoch is the one that the leader writes with.
                format: int64
                minimum: 0
                type: integer
              members:
                description: members are the tokens that have joined the store, present
                  or not.
                items:
                  description: PoolMember is a token of the store. While it is away,
                    its fields are as they were last seen.
                  properties:
                    agent:
                      description: agent is the one that last served it.
                      type: string
                    behind:
                      description: behind counts the entries that it has yet to be
                        given.
                      format: int64
                      type: integer
                    freeBytes:
                      format: int64
                      type: integer
                    id:
                      type: string
                    nodeName:
                      type: string
                    pinState:
                      type: string
                    state:
                      description: state is Ready, Behind, Damaged, Locked or Absent.
                      type: string
                    usedPercent:
                      format: int32
                      type: integer
                  required:
                  - id
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - id
                x-kubernetes-list-type: map
              membersVersion:
                description: membersVersion orders this list of members against those
                  on the tokens.
                type: string
              observedGeneration:
                format: int64
                type: integer
              phase:
                description: phase is Pending, Aggregating, Partial, Ready or Error.
                type: string
              pins:
                description: pins records which PINs were tried on which token, so
                  that a wrong one is tried only once.
                items:
                  description: PINRecord is the history of one agent's token. PINs
                    appear as keyed hashes.
                  properties:
                    agent:
                      description: agent is the name in devices.
                      type: string
                    proven:
                      description: proven is the PIN that the token last accepted.
                      type: string
                    provisioned:
                      description: provisioned is set before the token is set up,
                        so that it is done at most once.
                      type: boolean
                    refused:
                      description: refused are not tried again, unless an admin says
                        so.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    serial:
                      description: serial is the token's, if that tells it from others.
                        Agents that see the same one share their refusals.
                      type: string
                    unknown:
                      description: unknown were sent, and no answer was seen. They
                        aren't tried again either.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                  required:
                  - agent
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - agent
                x-kubernetes-list-type: map
              presentMembers:
                description: presentMembers reads like 2/3.
                type: string
              storeID:
                description: storeID is empty until the first write.
                type: string
              usedPercent:
                description: usedPercent is that of the fullest member.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
