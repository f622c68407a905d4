import { daemonSet, revision, statefulSet } from "./subjects.ts"
import { table } from "./table.ts"

table("StatefulSet", statefulSet, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    'spec.persistentVolumeClaimRetentionPolicy.whenDeleted = "Retain"',
    'spec.persistentVolumeClaimRetentionPolicy.whenScaled = "Retain"',
    'spec.podManagementPolicy = "OrderedReady"',
    "spec.replicas = 1",
    "spec.revisionHistoryLimit = 10",
    'spec.serviceName = ""',
    'spec.template.spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "spec.template.spec.containers.0.resources = {}",
    'spec.template.spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.template.spec.containers.0.terminationMessagePolicy = "File"',
    'spec.template.spec.dnsPolicy = "ClusterFirst"',
    'spec.template.spec.restartPolicy = "Always"',
    'spec.template.spec.schedulerName = "default-scheduler"',
    "spec.template.spec.securityContext = {}",
    "spec.template.spec.terminationGracePeriodSeconds = 30",
    "spec.updateStrategy.rollingUpdate.partition = 0",
    'spec.updateStrategy.type = "RollingUpdate"',
    "status.availableReplicas = 0",
    "status.replicas = 0",
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.selector: Required value",
    "spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`",
    "spec.template.spec.containers: Required value",
  ],
  [
    "an empty selector",
    [{ "spec.selector": {} }],
    "spec.selector: Invalid value: …: empty selector is invalid for statefulset",
  ],
  [
    "a broken selector",
    [{ "spec.selector": { matchExpressions: [{ key: "a", operator: "In" }] } }],
    "spec.selector.matchExpressions[0].values: Required value: must be specified when `operator` is 'In' or 'NotIn'",
    "spec.selector: Invalid value: …",
  ],
  [
    "other labels",
    [{ "spec.template.metadata.labels.app": "b" }],
    "spec.template.metadata.labels: Invalid value: …: `selector` does not match template `labels`",
  ],
  [
    "pods that end",
    [{ "spec.template.spec.restartPolicy": "Never", "spec.template.spec.activeDeadlineSeconds": 5 }],
    "spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in StatefulSet is not Supported",
    'spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"',
  ],
  ["a dotted name", [{ "metadata.name": "a.b" }], 'metadata.name: Invalid value: "a.b": must not contain dots'],
  [
    "negative counts",
    [{ "spec.minReadySeconds": -1 }],
    "spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0",
  ],
  [
    "no image",
    [{ "spec.template.spec.containers.0.image": null }],
    "spec.template.spec.containers[0].image: Required value",
  ],
  [
    "a new selector",
    [{}, { "spec.selector.matchLabels.app": "b", "spec.template.metadata.labels.app": "b" }],
    "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
  ],
  ["a new image", [{}, { "spec.template.spec.containers.0.image": "app:2" }], "metadata.generation = 2"],
  ["an annotation", [{}, { "metadata.annotations.a": "b" }]],
  ["a label through status", [{}, { "status.observedGeneration": 1, "metadata.labels.a": "b" }]],
  [
    "impossible counts",
    [{}, { status: { replicas: 1, readyReplicas: 2, availableReplicas: 3, observedGeneration: -1 } }],
    "status.availableReplicas: Invalid value: 3: cannot be greater than status.readyReplicas",
    "status.availableReplicas: Invalid value: 3: cannot be greater than status.replicas",
    "status.observedGeneration: Invalid value: -1: must be greater than or equal to 0",
    "status.readyReplicas: Invalid value: 2: cannot be greater than status.replicas",
  ],
  [
    "claims",
    [
      {
        "spec.volumeClaimTemplates": [
          {
            metadata: { name: "d" },
            spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
          },
        ],
        "spec.template.spec.containers.0.volumeMounts": [{ name: "d", mountPath: "/d" }],
      },
    ],
    'spec.volumeClaimTemplates.0.apiVersion = "v1"',
    'spec.volumeClaimTemplates.0.kind = "PersistentVolumeClaim"',
    'spec.volumeClaimTemplates.0.spec.volumeMode = "Filesystem"',
    'spec.volumeClaimTemplates.0.status.phase = "Pending"',
  ],
  [
    "an empty claim",
    [{ "spec.volumeClaimTemplates": [{ metadata: { name: "d" } }] }],
    "spec.volumeClaimTemplates[0].spec.accessModes: Required value: at least 1 access mode is required",
    "spec.volumeClaimTemplates[0].spec.resources[storage]: Required value",
  ],
  [
    "a mount of nothing",
    [{ "spec.template.spec.containers.0.volumeMounts": [{ name: "d", mountPath: "/d" }] }],
    'spec.template.spec.containers[0].volumeMounts[0].name: Not found: "d"',
  ],
  [
    "bad policies",
    [
      {
        "spec.podManagementPolicy": "a",
        "spec.updateStrategy.type": "a",
        "spec.persistentVolumeClaimRetentionPolicy.whenScaled": "a",
        "spec.serviceName": "A",
        "spec.ordinals.start": -1,
      },
    ],
    "spec.ordinals.start: Invalid value: -1: must be greater than or equal to 0",
    'spec.persistentVolumeClaimRetentionPolicy.whenScaled: Unsupported value: "a": supported values: "Retain", "Delete"',
    "spec.podManagementPolicy: Invalid value: \"a\": must be 'OrderedReady' or 'Parallel'",
    "spec.serviceName: Invalid value: \"A\": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')",
    "spec.updateStrategy: Invalid value: …: must be 'RollingUpdate' or 'OnDelete'",
  ],
  [
    "a named strategy",
    [{ "spec.updateStrategy.type": "RollingUpdate" }],
    "not spec.updateStrategy.rollingUpdate.partition = 0",
    'not spec.updateStrategy.type = "RollingUpdate"',
  ],
  [
    "maxUnavailable",
    [{ "spec.updateStrategy.rollingUpdate.maxUnavailable": 2 }],
    "spec.updateStrategy.rollingUpdate.maxUnavailable is dropped",
  ],
  [
    "a switch to OnDelete",
    [{}, { "spec.updateStrategy.type": "OnDelete" }],
    "spec.updateStrategy.rollingUpdate: Invalid value: …: only allowed for updateStrategy 'RollingUpdate'",
  ],
  [
    "endless history",
    [{ "spec.revisionHistoryLimit": -1 }],
    "Warning: spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended",
    "not spec.revisionHistoryLimit = 10",
  ],
  [
    "a new service",
    [{}, { "spec.serviceName": "b" }],
    "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
  ],
  [
    "a larger claim",
    [
      {
        "spec.volumeClaimTemplates": [
          {
            metadata: { name: "d" },
            spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
          },
        ],
      },
      { "spec.volumeClaimTemplates.0.spec.resources.requests.storage": "2Gi" },
    ],
    "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
  ],
])

table("DaemonSet", daemonSet, [
  [
    "as it is",
    [],
    'metadata.annotations.deprecated.daemonset.template.generation = "1"',
    "metadata.generation = 1",
    "spec.revisionHistoryLimit = 10",
    'spec.template.spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "spec.template.spec.containers.0.resources = {}",
    'spec.template.spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.template.spec.containers.0.terminationMessagePolicy = "File"',
    'spec.template.spec.dnsPolicy = "ClusterFirst"',
    'spec.template.spec.restartPolicy = "Always"',
    'spec.template.spec.schedulerName = "default-scheduler"',
    "spec.template.spec.securityContext = {}",
    "spec.template.spec.terminationGracePeriodSeconds = 30",
    "spec.updateStrategy.rollingUpdate.maxSurge = 0",
    "spec.updateStrategy.rollingUpdate.maxUnavailable = 1",
    'spec.updateStrategy.type = "RollingUpdate"',
    "status.currentNumberScheduled = 0",
    "status.desiredNumberScheduled = 0",
    "status.numberMisscheduled = 0",
    "status.numberReady = 0",
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`",
    "spec.template.spec.containers: Required value",
  ],
  [
    "an empty selector",
    [{ "spec.selector": {} }],
    "spec.selector: Invalid value: …: empty selector is invalid for daemonset",
  ],
  [
    "a broken selector",
    [{ "spec.selector": { matchExpressions: [{ key: "a", operator: "In" }] } }],
    "spec.selector.matchExpressions[0].values: Required value: must be specified when `operator` is 'In' or 'NotIn'",
  ],
  [
    "other labels",
    [{ "spec.template.metadata.labels.app": "b" }],
    "spec.template.metadata.labels: Invalid value: …: `selector` does not match template `labels`",
  ],
  [
    "pods that end",
    [{ "spec.template.spec.restartPolicy": "Never", "spec.template.spec.activeDeadlineSeconds": 5 }],
    "spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in DaemonSet is not Supported",
    'spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"',
  ],
  ["a dotted name", [{ "metadata.name": "a.b" }]],
  [
    "negative counts",
    [{ "spec.minReadySeconds": -1 }],
    "spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0",
  ],
  [
    "no image",
    [{ "spec.template.spec.containers.0.image": null }],
    "spec.template.spec.containers[0].image: Required value",
  ],
  [
    "a new selector",
    [{}, { "spec.selector.matchLabels.app": "b", "spec.template.metadata.labels.app": "b" }],
    "spec.selector: Invalid value: …: field is immutable",
  ],
  [
    "a new image",
    [{}, { "spec.template.spec.containers.0.image": "app:2" }],
    'metadata.annotations.deprecated.daemonset.template.generation = "2"',
    "metadata.generation = 2",
  ],
  ["an annotation", [{}, { "metadata.annotations.a": "b" }]],
  ["a label through status", [{}, { "status.observedGeneration": 1, "metadata.labels.a": "b" }]],
  [
    "a surge too",
    [{ "spec.updateStrategy.rollingUpdate.maxSurge": 1 }],
    "spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero",
  ],
  [
    "no room to roll",
    [{ "spec.updateStrategy.rollingUpdate.maxUnavailable": 0 }],
    "spec.updateStrategy.rollingUpdate.maxUnavailable: Required value: cannot be 0 when maxSurge is 0",
  ],
  [
    "an unknown strategy",
    [{ "spec.updateStrategy.type": "a" }],
    'spec.updateStrategy: Unsupported value: …: supported values: "RollingUpdate", "OnDelete"',
  ],
  [
    "a negative count",
    [{}, { "status.numberReady": -1 }],
    "status.numberReady: Invalid value: -1: must be greater than or equal to 0",
  ],
])

table("ControllerRevision", revision, [
  ["as it is", [], "revision = 0"],
  [
    "no data",
    [{ data: null, revision: -1 }],
    "data: Required value: data is mandatory",
    "revision: Invalid value: -1: must be greater than or equal to 0",
  ],
  ["new data", [{}, { "data.a": 2 }], "data: Invalid value: …: field is immutable"],
  ["a new number", [{}, { revision: 2 }]],
])
