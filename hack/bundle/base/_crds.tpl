{{define "crds"}}
owned:
- name: hsmdevices.hsm.j5t.io
  version: v1alpha1
  kind: HSMDevice
  displayName: HSM Device
  description: The tokens that form one mirrored store, and who may use it. It is honoured in the operator's namespace.
  resources:
  - {kind: HSMPool, version: v1alpha1, name: ""}
  - {kind: DaemonSet, version: v1, name: ""}
  specDescriptors:
  - path: deviceType
    displayName: Device type
    description: Gives the default USB ids, module and limits.
  - path: discovery
    displayName: Discovery
    description: How the tokens are found.
  - path: nodeSelector
    displayName: Node selector
    description: The nodes that are searched.
  - path: pkcs11.pinSecret.name
    displayName: PIN Secret
    description: The Secret in this namespace that holds the PIN.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes:Secret"]
  - path: pkcs11.autoProvision
    displayName: Set up blank tokens
    description: Gives a token that has no PIN the one in the Secret.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:booleanSwitch"]
  - path: access
    displayName: Access
    description: Which namespaces get which paths.
  - path: agent
    displayName: Agent
    description: A vendor's module and its configuration.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:advanced"]
  statusDescriptors:
  - path: conditions
    displayName: Conditions
    description: What is wrong, if anything, and what to do.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.conditions"]
- name: hsmsecrets.hsm.j5t.io
  version: v1alpha1
  kind: HSMSecret
  displayName: HSM Secret
  description: Keeps one Secret equal to an entry on the tokens.
  resources:
  - {kind: Secret, version: v1, name: ""}
  specDescriptors:
  - path: path
    displayName: Path
    description: The entry, by default this object's name.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:text"]
  - path: secretName
    displayName: Secret name
    description: The Secret to keep, by default this object's name.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:text"]
  - path: secretType
    displayName: Secret type
    description: The Secret's type.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:text"]
  - path: retain
    displayName: Retain
    description: Leaves the Secret when this object is deleted.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:booleanSwitch"]
  statusDescriptors:
  - path: syncStatus
    displayName: Status
    description: Whether the Secret follows the entry.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.phase"]
  - path: secretRef.name
    displayName: Secret
    description: The delivered Secret.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes:Secret"]
  - path: conditions
    displayName: Conditions
    description: What is wrong, if anything, and what to do.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.conditions"]
- name: clusterhsmsecrets.hsm.j5t.io
  version: v1alpha1
  kind: ClusterHSMSecret
  displayName: Cluster HSM Secret
  description: Keeps an HSMSecret in every namespace that a selector matches.
  resources:
  - {kind: HSMSecret, version: v1alpha1, name: ""}
  specDescriptors:
  - path: namespaceSelector
    displayName: Namespace selector
    description: The namespaces that get the Secret. Each needs a grant for its path.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:selector:core:v1:Namespace"]
  - path: hsmSecretSpec
    displayName: HSMSecret
    description: What each namespace gets.
  statusDescriptors:
  - path: readyNamespaces
    displayName: Ready namespaces
    description: How many have their Secret.
    x-descriptors: ["urn:alm:descriptor:text"]
  - path: conditions
    displayName: Conditions
    description: What is wrong, if anything, and what to do.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.conditions"]
- name: hsmpools.hsm.j5t.io
  version: v1alpha1
  kind: HSMPool
  displayName: HSM Pool
  description: A device's tokens and their states. The operator makes it.
  resources:
  - {kind: Deployment, version: v1, name: ""}
  specDescriptors:
  - path: hsmDeviceRef
    displayName: Device
    description: The HSMDevice that this pool belongs to.
    x-descriptors: ["urn:alm:descriptor:com.tectonic.ui:text"]
  statusDescriptors:
  - path: phase
    displayName: Phase
    description: The pool's state in one word.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.phase"]
  - path: presentMembers
    displayName: Present members
    description: How many of the members are plugged in.
    x-descriptors: ["urn:alm:descriptor:text"]
  - path: conditions
    displayName: Conditions
    description: What is wrong, if anything, and what to do.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.conditions"]
- name: hsmoperators.hsm.j5t.io
  version: v1alpha1
  kind: HSMOperator
  displayName: HSM Operator
  description: The operator's settings and health. The operator creates the only one, named cluster.
  resources:
  - {kind: Service, version: v1, name: ""}
  specDescriptors:
  - path: managementState
    displayName: Management state
    description: Unmanaged stops the operator. Removed also takes away its node pods.
  - path: deviceNamespaces
    displayName: Device namespaces
    description: Where an HSMDevice is honoured, beside the operator's namespace.
  - path: clusterOperator
    displayName: ClusterOperator
    description: Publishes the ClusterOperator hsm-secrets. Unset means true.
  statusDescriptors:
  - path: version
    displayName: Version
    description: The version that has rolled out.
    x-descriptors: ["urn:alm:descriptor:text"]
  - path: conditions
    displayName: Conditions
    description: What is wrong, if anything, and what to do.
    x-descriptors: ["urn:alm:descriptor:io.kubernetes.conditions"]
{{end}}
