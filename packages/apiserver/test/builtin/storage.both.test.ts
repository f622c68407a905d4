import { claim, csiDriver, storageClass, volume } from "./subjects.ts"
import { table } from "./table.ts"

table("PersistentVolumeClaim", claim, [
  [
    "as it is",
    [],
    'metadata.finalizers.0 = "kubernetes.io/pvc-protection"',
    'spec.volumeMode = "Filesystem"',
    'status.phase = "Pending"',
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.accessModes: Required value: at least 1 access mode is required",
    "spec.resources[storage]: Required value",
  ],
  [
    "bad modes",
    [
      {
        "spec.accessModes": ["a", "ReadWriteOncePod", "ReadWriteOnce"],
        "spec.volumeMode": "a",
        "spec.storageClassName": "A",
      },
    ],
    "spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes",
    'spec.accessModes: Unsupported value: "a": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"',
    "spec.storageClassName: Invalid value: \"A\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')",
    'spec.volumeMode: Unsupported value: "a": supported values: "Block", "Filesystem"',
  ],
  [
    "no size",
    [{ "spec.resources.requests.storage": "0" }],
    'spec.resources[storage]: Invalid value: "0": must be greater than zero',
  ],
  [
    "a fraction of a byte",
    [{ "spec.resources.requests.storage": "100m" }],
    'Warning: spec.resources.requests[storage]: fractional byte value "100m" is invalid, must be an integer',
  ],
  [
    "a source",
    [{ "spec.dataSource": { kind: "PersistentVolumeClaim", name: "a" } }],
    'spec.dataSourceRef.kind = "PersistentVolumeClaim"',
    'spec.dataSourceRef.name = "a"',
  ],
  ["an unknown source", [{ "spec.dataSource": { kind: "A", name: "a" } }], "spec.dataSource is dropped"],
  [
    "two sources",
    [
      {
        "spec.dataSource": { kind: "PersistentVolumeClaim", name: "a" },
        "spec.dataSourceRef": { kind: "A", name: "b" },
      },
    ],
    "spec.dataSourceRef: Invalid value: \"A\": must be 'PersistentVolumeClaim' when referencing the default apiGroup",
    "spec: Invalid value: …: must match dataSourceRef",
  ],
  [
    "the old annotation",
    [{ "metadata.annotations": { "volume.beta.kubernetes.io/storage-class": "a" } }],
    'Warning: metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8; use "storageClassName" attribute instead',
  ],
  [
    "growth while pending",
    [{}, { "spec.resources.requests.storage": "2Gi" }],
    "spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
  ],
  [
    "growth with no class",
    [{}, { "status.phase": "Bound" }, { "spec.resources.requests.storage": "2Gi" }],
    '403: persistentvolumeclaims "NAME" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize',
  ],
  [
    "shrinking",
    [{}, { status: { phase: "Bound", capacity: { storage: "1Gi" } } }, { "spec.resources.requests.storage": "1Mi" }],
    "spec.resources.requests.storage: Forbidden: field can not be less than status.capacity",
  ],
  ["a first class and volume", [{}, { "spec.storageClassName": "a", "spec.volumeName": "a" }]],
  [
    "another class and mode",
    [{ "spec.storageClassName": "a" }, { "spec.storageClassName": "b", "spec.volumeMode": "Block" }],
    "spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
    'volumeMode: Invalid value: "Block": field is immutable',
  ],
])

table("PersistentVolume", volume, [
  [
    "as it is",
    [],
    'metadata.finalizers.0 = "kubernetes.io/pv-protection"',
    'spec.hostPath.type = ""',
    'spec.persistentVolumeReclaimPolicy = "Retain"',
    'spec.volumeMode = "Filesystem"',
    "status.lastPhaseTransitionTime = TIME",
    'status.phase = "Pending"',
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.accessModes: Required value",
    "spec.capacity: Required value",
    'spec.capacity: Unsupported value: null: supported values: "storage"',
    "spec: Required value: must specify a volume type",
  ],
  [
    "two sources",
    [{ "spec.nfs": { server: "a", path: "/a" }, "spec.persistentVolumeReclaimPolicy": "a" }],
    "spec.nfs: Forbidden: may not specify more than 1 volume type",
    'spec.persistentVolumeReclaimPolicy: Unsupported value: "a": supported values: "Delete", "Recycle", "Retain"',
  ],
  [
    "a local disk",
    [{ "spec.hostPath": null, "spec.local.path": "/a" }],
    "spec.nodeAffinity: Required value: Local volume requires node affinity",
  ],
  [
    "an empty CSI source",
    [{ "spec.hostPath": null, "spec.csi": {} }],
    "spec.csi.driver: Invalid value: \"\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')",
    "spec.csi.driver: Required value",
    "spec.csi.volumeHandle: Required value",
  ],
  [
    "recycling",
    [{ "spec.persistentVolumeReclaimPolicy": "Recycle" }],
    "Warning: spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.",
    'not spec.persistentVolumeReclaimPolicy = "Retain"',
  ],
  [
    "a new path and mode",
    [{}, { "spec.hostPath.path": "/b", "spec.volumeMode": "Block" }],
    "spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation",
    'volumeMode: Invalid value: "Block": field is immutable',
  ],
  [
    "a new phase",
    [{}, { "status.phase": "Bound", "status.lastPhaseTransitionTime": null }],
    "status.lastPhaseTransitionTime = TIME",
  ],
  ["growth", [{}, { "spec.capacity.storage": "2Gi" }]],
])

table("StorageClass", storageClass, [
  ["as it is", [], 'reclaimPolicy = "Delete"', 'volumeBindingMode = "Immediate"'],
  [
    "bad settings",
    [{ provisioner: null, reclaimPolicy: "Recycle", volumeBindingMode: "a" }],
    "provisioner: Required value",
    'reclaimPolicy: Unsupported value: "Recycle": supported values: "Delete", "Retain"',
    'volumeBindingMode: Unsupported value: "a": supported values: "Immediate", "WaitForFirstConsumer"',
  ],
  [
    "new settings",
    [{}, { provisioner: "b", reclaimPolicy: "Retain", "parameters.a": "b", volumeBindingMode: "WaitForFirstConsumer" }],
    "parameters: Forbidden: updates to parameters are forbidden.",
    "provisioner: Forbidden: updates to provisioner are forbidden.",
    "reclaimPolicy: Forbidden: updates to reclaimPolicy are forbidden.",
    'volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable',
  ],
  ["expansion", [{}, { allowVolumeExpansion: true }]],
])

table("CSIDriver", csiDriver, [
  [
    "as it is",
    [],
    "spec.attachRequired = true",
    'spec.fsGroupPolicy = "ReadWriteOnceWithFSType"',
    "spec.podInfoOnMount = false",
    "spec.requiresRepublish = false",
    "spec.seLinuxMount = false",
    "spec.storageCapacity = false",
    'spec.volumeLifecycleModes.0 = "Persistent"',
  ],
  [
    "bad settings",
    [{ "spec.fsGroupPolicy": "a", "spec.volumeLifecycleModes": ["a"] }],
    'spec.fsGroupPolicy: Unsupported value: "a": supported values: "File", "None", "ReadWriteOnceWithFSType"',
    'spec.volumeLifecycleModes: Unsupported value: "a": supported values: "Persistent", "Ephemeral"',
  ],
  [
    "new settings",
    [{}, { "spec.attachRequired": false, "spec.volumeLifecycleModes": ["Ephemeral"] }],
    "spec.attachedRequired: Invalid value: false: field is immutable",
    "spec.volumeLifecycleModes: Invalid value: …: field is immutable",
  ],
  ["pod info", [{}, { "spec.podInfoOnMount": true }], "metadata.generation = 1"],
])
