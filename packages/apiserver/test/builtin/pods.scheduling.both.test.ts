import { pod, podTemplate } from "./subjects.ts"
import { table } from "./table.ts"

table("Pod", pod, [
  [
    "bad tolerations",
    [
      {
        "spec.tolerations": [
          { value: "a" },
          { key: "a", operator: "Exists", value: "a" },
          { key: "a", effect: "a", tolerationSeconds: 1 },
        ],
      },
    ],
    'spec.tolerations[0].operator: Invalid value: "": operator must be Exists when `key` is empty, which means "match all values and all keys"',
    "spec.tolerations[1].operator: Invalid value: \"a\": value must be empty when `operator` is 'Exists'",
    "spec.tolerations[2].effect: Invalid value: \"a\": effect must be 'NoExecute' when `tolerationSeconds` is set",
    'spec.tolerations[2].effect: Unsupported value: "a": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"',
  ],
  [
    "a toleration of all",
    [{ "spec.tolerations": [{ operator: "Exists" }] }],
    'not spec.tolerations.0.effect = "NoExecute"',
    'not spec.tolerations.0.key = "node.kubernetes.io/not-ready"',
    'not spec.tolerations.0.operator = "Exists"',
    "not spec.tolerations.0.tolerationSeconds = 300",
    'not spec.tolerations.1.effect = "NoExecute"',
    'not spec.tolerations.1.key = "node.kubernetes.io/unreachable"',
    'not spec.tolerations.1.operator = "Exists"',
    "not spec.tolerations.1.tolerationSeconds = 300",
  ],
  [
    "bad affinity",
    [
      {
        "spec.affinity": {
          nodeAffinity: {
            requiredDuringSchedulingIgnoredDuringExecution: {
              nodeSelectorTerms: [{ matchExpressions: [{ key: "a", operator: "In" }] }],
            },
          },
          podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 0, podAffinityTerm: {} }] },
        },
      },
    ],
    "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Required value: must be specified when `operator` is 'In' or 'NotIn'",
    'spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.topologyKey: Invalid value: "": name part must be non-empty',
    "spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.topologyKey: Invalid value: \"\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')",
    "spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.topologyKey: Required value: can not be empty",
    "spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight: Invalid value: 0: must be in the range 1-100",
  ],
  [
    "bad spread",
    [
      {
        "spec.topologySpreadConstraints": [
          {},
          { maxSkew: 1, topologyKey: "a", whenUnsatisfiable: "DoNotSchedule" },
          { maxSkew: 1, topologyKey: "a", whenUnsatisfiable: "DoNotSchedule" },
        ],
      },
    ],
    "spec.topologySpreadConstraints[0].maxSkew: Invalid value: 0: must be greater than zero",
    "spec.topologySpreadConstraints[0].topologyKey: Required value: can not be empty",
    'spec.topologySpreadConstraints[0].whenUnsatisfiable: Unsupported value: "": supported values: "DoNotSchedule", "ScheduleAnyway"',
    'spec.topologySpreadConstraints[1].{topologyKey, whenUnsatisfiable}: Duplicate value: "{a, DoNotSchedule}"',
  ],
  [
    "spread by a label's key",
    [
      {
        "metadata.labels.a": "b",
        "spec.topologySpreadConstraints": [
          {
            maxSkew: 1,
            topologyKey: "a",
            whenUnsatisfiable: "DoNotSchedule",
            labelSelector: {},
            matchLabelKeys: ["a"],
          },
        ],
      },
    ],
    'spec.topologySpreadConstraints.0.labelSelector.matchExpressions.0.key = "a"',
    'spec.topologySpreadConstraints.0.labelSelector.matchExpressions.0.operator = "In"',
    'spec.topologySpreadConstraints.0.labelSelector.matchExpressions.0.values.0 = "b"',
  ],
  [
    "unwise choices",
    [
      {
        "metadata.name": "a.b",
        "spec.nodeSelector": { "beta.kubernetes.io/os": "linux" },
        "spec.imagePullSecrets": [{ name: "a" }, { name: "a" }, {}],
      },
    ],
    "Warning: metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]",
    'Warning: spec.imagePullSecrets[1].name: duplicate name "a"',
    'Warning: spec.imagePullSecrets[2].name: invalid empty name ""',
    'Warning: spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead',
  ],
  [
    "an old label in an affinity",
    [
      {
        "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution": {
          nodeSelectorTerms: [{ matchExpressions: [{ key: "beta.kubernetes.io/arch", operator: "Exists" }] }],
        },
      },
    ],
    'Warning: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/arch is deprecated since v1.14; use "kubernetes.io/arch" instead',
  ],
  [
    "a token with no account",
    [{ "spec.volumes": [{ name: "d", projected: { sources: [{ serviceAccountToken: { path: "a" } }] } }] }],
    "spec.volumes[0].projected.sources[0].serviceAccountToken: Forbidden: must not be specified when serviceAccountName is not set",
  ],
  [
    "a container's own restart policy",
    [{ "spec.containers.0.restartPolicy": "Never" }],
    "spec.containers.0.restartPolicy is dropped",
  ],
  [
    "a mounted image",
    [
      {
        "spec.volumes": [{ name: "a", image: { reference: "a:1" } }],
        "spec.containers.0.volumeMounts": [{ name: "a", mountPath: "/a" }],
      },
    ],
    "spec.containers.0.volumeMounts is dropped",
    "spec.volumes is dropped",
  ],
  [
    "a sidecar",
    [
      {
        "spec.initContainers": [
          { name: "i", image: "i:1", restartPolicy: "Always", readinessProbe: { tcpSocket: { port: 1 } } },
        ],
      },
    ],
    'spec.initContainers.0.imagePullPolicy = "IfNotPresent"',
    "spec.initContainers.0.readinessProbe.failureThreshold = 3",
    "spec.initContainers.0.readinessProbe.periodSeconds = 10",
    "spec.initContainers.0.readinessProbe.successThreshold = 1",
    "spec.initContainers.0.readinessProbe.timeoutSeconds = 1",
    "spec.initContainers.0.resources = {}",
    'spec.initContainers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.initContainers.0.terminationMessagePolicy = "File"',
  ],
  [
    "pod-level limits over requests",
    [
      {
        "spec.resources.limits": { memory: "1Gi" },
        "spec.containers.0.resources.requests": { cpu: "1", memory: "1Mi" },
      },
    ],
    'spec.resources.requests.cpu = "1"',
    'spec.resources.requests.memory = "1Mi"',
    'status.qosClass = "Burstable"',
    "not spec.containers.0.resources = {}",
  ],
  ["an account", [{ "spec.serviceAccount": "a" }], 'spec.serviceAccountName = "a"'],
  ["a system priority", [{ "spec.priorityClassName": "system-node-critical" }], "spec.priority = 2000001000"],
  [
    "an unknown priority",
    [{ "spec.priorityClassName": "none" }],
    '403: pods "NAME" is forbidden: no PriorityClass with name none was found',
  ],
  [
    "a priority of its own",
    [{ "spec.priority": 5 }],
    '403: pods "NAME" is forbidden: the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 0 from the given PriorityClass name',
  ],
  [
    "an unknown runtime",
    [{ "spec.runtimeClassName": "none" }],
    '403: pods "NAME" is forbidden: pod rejected: RuntimeClass "none" not found',
  ],
  [
    "a gate",
    [{ "spec.schedulingGates": [{ name: "a" }] }],
    "status.conditions.0.lastTransitionTime = TIME",
    'status.conditions.0.message = "Scheduling is blocked due to non-empty scheduling gates"',
    'status.conditions.0.reason = "SchedulingGated"',
    'status.conditions.0.status = "False"',
    'status.conditions.0.type = "PodScheduled"',
  ],
  ["a negative grace period", [{ "spec.terminationGracePeriodSeconds": -5 }], "spec.terminationGracePeriodSeconds = 1"],
  [
    "no time to run",
    [{ "spec.activeDeadlineSeconds": 0 }],
    "spec.activeDeadlineSeconds: Invalid value: 0: must be between 1 and 2147483647, inclusive",
  ],
  [
    "ephemeral containers",
    [{ "spec.ephemeralContainers": [{ name: "e", image: "e:1" }] }],
    "spec.ephemeralContainers: Forbidden: cannot be set on create",
  ],
  ["a new image", [{}, { "spec.containers.0.image": "app:2" }], "metadata.generation = 2"],
  [
    "a new command",
    [{}, { "spec.containers.0.command": ["a"] }],
    "spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)",
  ],
  [
    "a new container",
    [{}, { "spec.containers.1": { name: "b", image: "b" } }],
    "spec.containers: Forbidden: pod updates may not add or remove containers",
  ],
  [
    "a node",
    [{}, { "spec.nodeName": "a" }],
    "spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)",
  ],
  [
    "a later deadline",
    [{ "spec.activeDeadlineSeconds": 5 }, { "spec.activeDeadlineSeconds": 6 }],
    "spec.activeDeadlineSeconds: Invalid value: 6: must be less than or equal to previous value",
  ],
  [
    "a toleration removed",
    [{ "spec.tolerations": [{ key: "a" }] }, { "spec.tolerations": null }],
    "spec.tolerations: Forbidden: existing toleration can not be modified except its tolerationSeconds",
  ],
  [
    "steering behind a gate",
    [{ "spec.schedulingGates": [{ name: "a" }] }, { "spec.nodeSelector.a": "b" }],
    "metadata.generation = 2",
  ],
  [
    "a new gate",
    [{}, { "spec.schedulingGates": [{ name: "a" }] }],
    "spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'a'",
  ],
  [
    "an address",
    [{}, { status: { phase: "Running", podIP: "10.0.0.1", hostIP: "10.0.0.2" } }],
    'status.podIPs.0.ip = "10.0.0.1"',
    'status.qosClass = "BestEffort"',
  ],
  [
    "a bad address",
    [{}, { "status.podIP": "a" }],
    'status.podIPs[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)',
  ],
  [
    "a new class of service",
    [{}, { "status.qosClass": "Guaranteed" }],
    'status.qosClass: Invalid value: "Guaranteed": field is immutable',
  ],
  [
    "a bad condition",
    [{}, { "status.conditions": [{ type: "a b", status: "True" }] }],
    "status.conditions[0].Type: Invalid value: \"a b\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')",
  ],
])

table("PodTemplate", podTemplate, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    'template.spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "template.spec.containers.0.resources = {}",
    'template.spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'template.spec.containers.0.terminationMessagePolicy = "File"',
    'template.spec.dnsPolicy = "ClusterFirst"',
    'template.spec.restartPolicy = "Always"',
    'template.spec.schedulerName = "default-scheduler"',
    "template.spec.securityContext = {}",
    "template.spec.terminationGracePeriodSeconds = 30",
  ],
  ["no template", [{ template: null }], "template.spec.containers: Required value"],
  [
    "a negative grace period",
    [{ "template.spec.terminationGracePeriodSeconds": -1 }],
    "Warning: template.spec.terminationGracePeriodSeconds: must be >= 0; negative values are invalid and will be treated as 1",
    "not template.spec.terminationGracePeriodSeconds = 30",
  ],
  ["a new image", [{}, { "template.spec.containers.0.image": "app:2" }], "metadata.generation = 2"],
])
