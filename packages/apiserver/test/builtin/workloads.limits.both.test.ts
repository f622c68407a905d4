import { limitRange, node, priorityClass, quota } from "./subjects.ts"
import { table } from "./table.ts"

table("PriorityClass", priorityClass, [
  ["as it is", [], "metadata.generation = 1", 'preemptionPolicy = "PreemptLowerPriority"'],
  [
    "a system name",
    [{ "metadata.name": "system-a" }],
    "metadata.name: Forbidden: priority class names with 'system-' prefix are reserved for system use only. error: system-a is not a known system priority class",
  ],
  [
    "too high a value",
    [{ value: 1000000001, preemptionPolicy: "a" }],
    'preemptionPolicy: Unsupported value: "a": supported values: "PreemptLowerPriority", "Never"',
    "value: Forbidden: maximum allowed value of a user defined priority is 1000000000",
  ],
  [
    "a new value",
    [{}, { value: 2, preemptionPolicy: "Never" }],
    'preemptionPolicy: Invalid value: "Never": field is immutable',
    "value: Forbidden: may not be changed in an update.",
  ],
  ["a description", [{}, { description: "a" }]],
])

table("LimitRange", limitRange, [
  ["as it is", []],
  [
    "bounds alone",
    [{ "spec.limits": [{ type: "Container", max: { cpu: "1" }, min: { memory: "1Mi" } }] }],
    'spec.limits.0.default.cpu = "1"',
    'spec.limits.0.defaultRequest.cpu = "1"',
    'spec.limits.0.defaultRequest.memory = "1Mi"',
  ],
  [
    "crossed bounds",
    [
      {
        "spec.limits": [
          {
            type: "Container",
            max: { cpu: "2" },
            min: { cpu: "4" },
            default: { cpu: "3" },
            defaultRequest: { cpu: "3500m" },
            maxLimitRequestRatio: { memory: "0.5" },
          },
        ],
      },
    ],
    'spec.limits[0].defaultRequest[cpu]: Invalid value: "3500m": default request value 3500m is greater than default limit value 3',
    'spec.limits[0].defaultRequest[cpu]: Invalid value: "3500m": default request value 3500m is greater than max value 2',
    'spec.limits[0].defaultRequest[cpu]: Invalid value: "3500m": min value 4 is greater than default request value 3500m',
    'spec.limits[0].default[cpu]: Invalid value: "2": default value 3 is greater than max value 2',
    'spec.limits[0].default[cpu]: Invalid value: "4": min value 4 is greater than default value 3',
    'spec.limits[0].maxLimitRequestRatio[memory]: Invalid value: "500m": ratio 500m is less than 1',
    'spec.limits[0].min[cpu]: Invalid value: "4": min value 4 is greater than max value 2',
  ],
  [
    "bad types",
    [
      {
        "spec.limits": [
          { type: "a" },
          { type: "Pod", default: { cpu: "1" } },
          { type: "Pod" },
          { type: "PersistentVolumeClaim" },
        ],
      },
    ],
    'spec.limits[0].type: Invalid value: "a": must be a standard limit type or fully qualified',
    "spec.limits[1].default: Forbidden: may not be specified when `type` is 'Pod'",
    'spec.limits[2].type: Duplicate value: "Pod"',
    "spec.limits[3].limits: Required value: either minimum or maximum storage value is required, but neither was provided",
  ],
])

table("ResourceQuota", quota, [
  ["as it is", [], "spec = {}", "status = {}"],
  [
    "quotas",
    [{ "spec.hard": { pods: 10, "requests.cpu": "0.5", "count/jobs.batch": 1 } }],
    'spec.hard.count/jobs.batch = "1"',
    'spec.hard.pods = "10"',
    'spec.hard.requests.cpu = "500m"',
    "not spec = {}",
  ],
  [
    "bad quotas",
    [{ "spec.hard": { pods: "0.5", gpu: 1, cpu: -1 } }],
    'spec.hard[cpu]: Invalid value: "-1": must be greater than or equal to 0',
    'spec.hard[gpu]: Invalid value: "gpu": must be a standard resource for quota',
    'spec.hard[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified',
    'spec.hard[pods]: Invalid value: "500m": must be an integer',
  ],
  [
    "bad scopes",
    [{ "spec.scopes": ["a", "BestEffort", "NotBestEffort"] }],
    "spec.scopes: Invalid value: …: conflicting scopes",
    "spec.scopes: Invalid value: …: unsupported scope",
  ],
  [
    "a scope for other resources",
    [{ "spec.scopes": ["BestEffort"], "spec.hard.cpu": "1" }],
    "spec.scopes: Invalid value: …: unsupported scope applied to resource",
  ],
  ["a new scope", [{}, { "spec.scopes": ["BestEffort"] }], "spec.scopes: Invalid value: …: field is immutable"],
  [
    "negative use",
    [{}, { "status.used.pods": "-1" }],
    'status.used[pods]: Invalid value: "-1": must be greater than or equal to 0',
  ],
])

table("Node", node, [
  [
    "as it is",
    [],
    'spec.taints.0.effect = "NoSchedule"',
    'spec.taints.0.key = "node.kubernetes.io/not-ready"',
    "status.daemonEndpoints.kubeletEndpoint.Port = 0",
    'status.nodeInfo.architecture = ""',
    'status.nodeInfo.bootID = ""',
    'status.nodeInfo.containerRuntimeVersion = ""',
    'status.nodeInfo.kernelVersion = ""',
    'status.nodeInfo.kubeProxyVersion = ""',
    'status.nodeInfo.kubeletVersion = ""',
    'status.nodeInfo.machineID = ""',
    'status.nodeInfo.operatingSystem = ""',
    'status.nodeInfo.osImage = ""',
    'status.nodeInfo.systemUUID = ""',
  ],
  [
    "a range and a capacity",
    [{ "spec.podCIDR": "10.0.0.0/24", "status.capacity.cpu": "1" }],
    'spec.podCIDRs.0 = "10.0.0.0/24"',
    'status.allocatable.cpu = "1"',
  ],
  [
    "a bad range",
    [{ "spec.podCIDR": "a" }],
    'spec.podCIDRs[0]: Invalid value: "a": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)',
  ],
  [
    "bad taints",
    [
      {
        "spec.taints": [
          { key: "a" },
          { key: "b", effect: "a" },
          { key: "c", effect: "NoExecute" },
          { key: "c", effect: "NoExecute" },
        ],
      },
    ],
    "metadata.taints[0].effect: Required value",
    'metadata.taints[1].effect: Unsupported value: "a": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"',
    "metadata.taints[3]: Duplicate value: …: taints must be unique by key and effect pair",
  ],
  [
    "a new provider and range",
    [{ spec: { providerID: "a", podCIDR: "10.0.0.0/24" } }, { spec: { providerID: "b", podCIDR: "10.0.1.0/24" } }],
    'spec.podCIDRs: Forbidden: node updates may not change podCIDR except from "" to valid',
    'spec.providerID: Forbidden: node updates may not change providerID except from "" to valid',
  ],
  ["a cordon", [{}, { "spec.unschedulable": true }]],
  [
    "a negative capacity",
    [{}, { "status.capacity.cpu": "-1" }],
    'status.allocatable.cpu: Invalid value: "-1": must be greater than or equal to 0',
    'status.capacity.cpu: Invalid value: "-1": must be greater than or equal to 0',
  ],
])
