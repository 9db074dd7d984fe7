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
        description: HSMPool shows the tokens of one HSMDevice. The operator creates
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
            description: HSMPoolSpec is copied from the HSMDevice. To change it, edit
              the HSMDevice.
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
            description: HSMPoolStatus is what the operator knows of the tokens. If
              it is lost, it is rebuilt from the tokens.
            properties:
              backup:
                description: backup describes the last backup that was made through
                  the API, or put in the bucket.
                properties:
                  changedEntries:
                    description: changedEntries is the number of entries that were
                      written or deleted since the backup.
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
              bucket:
                description: bucket describes the backups in the bucket of the HSMDevice's
                  spec.backup.s3.
                properties:
                  behindSince:
                    description: behindSince is set while the store has changes that
                      could not be backed up.
                    format: date-time
                    type: string
                  message:
                    description: message says why the newest backup is behind, or
                      why older ones could not be removed.
                    type: string
                  newest:
                    description: newest is the key of the newest backup of this store.
                    type: string
                  time:
                    description: time is when that backup was made.
                    format: date-time
                    type: string
                type: object
              conditions:
                description: |-
                  conditions has Ready, Degraded, DeviceAggregation, NearlyFull and Conflicts. It has BackupBehind if there is a
                  bucket, and KeysUnprotected if there are keys.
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
                  description: PoolDevice is a token that was found on a node.
                  properties:
                    message:
                      description: message says what is wrong, and what to do.
                      type: string
                    name:
                      description: name is the name of the token's agent, and of that
                        agent's Deployment.
                      type: string
                    nodeName:
                      type: string
                    pinState:
                      description: pinState is Proven, Refused, Unknown, FinalTry,
                        Locked, NotMember or Waiting, for the present PIN.
                      type: string
                    profile:
                      description: profile names the kind of token that was recognized,
                        which determines its limits.
                      type: string
                    state:
                      description: |-
                        state is Starting, Absent, Blank, Locked, Failed, Damaged, Joining, Ready, Duplicate, Outdated, OtherStore,
                        Retired or Taken.
                      type: string
                    tokenID:
                      description: tokenID is known once the token is unlocked and
                        has been written to.
                      type: string
                    tokenLabel:
                      type: string
                    unreportedSince:
                      description: unreportedSince is set while the token's node has
                        no discovery pod.
                      format: date-time
                      type: string
                    usb:
                      description: usb describes the token's USB device. It is unset
                        for a token from discovery.static.
                      properties:
                        devicePath:
                          description: devicePath is the token's device node. It changes
                            each time that the token is plugged in.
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
                          description: resource is the extended resource that an agent's
                            pod requests in order to get this token.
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
                description: |-
                  epoch is the fencing number that the leader writes with. Each new leader takes a higher one, and the agents
                  then refuse writes with a lower one.
                format: int64
                minimum: 0
                type: integer
              locked:
                description: locked is set from `kubectl hsm lock` until `kubectl
                  hsm unlock`. No token is sent a PIN meanwhile.
                type: boolean
              members:
                description: members are the tokens that have joined the store, whether
                  or not they are plugged in.
                items:
                  description: PoolMember is a token that has joined the store. While
                    it is absent, its fields are as they were last seen.
                  properties:
                    agent:
                      description: agent names the agent that last served this member.
                      type: string
                    behind:
                      description: behind is the number of entries that have yet to
                        be copied to this member.
                      format: int64
                      type: integer
                    freeBytes:
                      format: int64
                      type: integer
                    generation:
                      description: |-
                        generation is the highest that was seen of this member. Each commit raises it, so a token that reports a lower
                        one is an older copy of the member, and doesn't count until it has been refilled.
                      format: int64
                      minimum: 0
                      type: integer
                    id:
                      type: string
                    nodeName:
                      type: string
                    pinState:
                      type: string
                    state:
                      description: state is Ready, Behind, Damaged, Outdated, Locked
                        or Absent.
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
                description: membersVersion is the version of the list of members.
                  It tells whether a token holds an older or a newer list.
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
                  description: |-
                    PINRecord lists the PINs that were tried on one agent's token. PINs from a Secret appear as keyed
                    hashes, and any others as labels that say nothing of them.
                  properties:
                    agent:
                      description: |-
                        agent is the agent's name, as in status.devices. If another token has since taken this one's place at that agent,
                        the name goes on after a slash.
                      type: string
                    proven:
                      description: proven is the PIN that the token last accepted.
                      type: string
                    provisioned:
                      description: provisioned is set before the token is set up,
                        so that it is done at most once.
                      type: boolean
                    publicKey:
                      description: |-
                        publicKey is a hash of the public key that the token shows before a login, or "none". It tells apart tokens
                        whose serial numbers repeat.
                      type: string
                    refused:
                      description: refused lists the PINs that the token rejected.
                        They are not tried again, unless an admin asks for it.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    serial:
                      description: |-
                        serial is the token's serial number, if that tells it from other tokens. A PIN that was refused is not tried
                        by another agent that sees the same serial.
                      type: string
                    tokenID:
                      description: tokenID is the id that the token had when it was
                        last unlocked.
                      type: string
                    unknown:
                      description: unknown lists the PINs that were sent to the token
                        with no answer. They are not tried again either.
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
                description: presentMembers shows how many of the members are present,
                  such as 2/3.
                type: string
              storeID:
                description: storeID identifies the store that the members hold. It
                  is empty until the first write.
                type: string
              usedPercent:
                description: usedPercent is how full the fullest member is.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
