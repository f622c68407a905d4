import { pod } from "./subjects.ts"
import { table } from "./table.ts"

table("Pod", pod, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    'spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "spec.containers.0.resources = {}",
    'spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.containers.0.terminationMessagePolicy = "File"',
    'spec.dnsPolicy = "ClusterFirst"',
    "spec.enableServiceLinks = true",
    'spec.preemptionPolicy = "PreemptLowerPriority"',
    "spec.priority = 0",
    'spec.restartPolicy = "Always"',
    'spec.schedulerName = "default-scheduler"',
    "spec.securityContext = {}",
    "spec.terminationGracePeriodSeconds = 30",
    'spec.tolerations.0.effect = "NoExecute"',
    'spec.tolerations.0.key = "node.kubernetes.io/not-ready"',
    'spec.tolerations.0.operator = "Exists"',
    "spec.tolerations.0.tolerationSeconds = 300",
    'spec.tolerations.1.effect = "NoExecute"',
    'spec.tolerations.1.key = "node.kubernetes.io/unreachable"',
    'spec.tolerations.1.operator = "Exists"',
    "spec.tolerations.1.tolerationSeconds = 300",
    'status.phase = "Pending"',
    'status.qosClass = "BestEffort"',
  ],
  ["no containers", [{ "spec.containers": [] }], "spec.containers: Required value"],
  [
    "an empty container",
    [{ "spec.containers": [{}] }],
    "spec.containers[0].image: Required value",
    "spec.containers[0].name: Required value",
  ],
  [
    "a bad and a repeated name",
    [
      {
        "spec.containers": [
          { name: "A", image: " a" },
          { name: "b", image: "b:1" },
        ],
        "spec.initContainers": [{ name: "b", image: "b:1" }],
      },
    ],
    'spec.containers[0].image: Invalid value: " a": must not have leading or trailing whitespace',
    "spec.containers[0].name: Invalid value: \"A\": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')",
    'spec.initContainers[0].name: Duplicate value: "b"',
  ],
  [
    "an untagged image",
    [{ "spec.containers.0.image": "localhost:5000/app" }],
    'spec.containers.0.imagePullPolicy = "Always"',
  ],
  [
    "a digest",
    [{ "spec.containers.0.image": "app@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" }],
  ],
  [
    "limits alone",
    [{ "spec.containers.0.resources.limits": { cpu: "0.5", memory: "1024Mi" } }],
    'spec.containers.0.resources.limits.cpu = "500m"',
    'spec.containers.0.resources.limits.memory = "1Gi"',
    'spec.containers.0.resources.requests.cpu = "500m"',
    'spec.containers.0.resources.requests.memory = "1Gi"',
    'status.qosClass = "Guaranteed"',
    "not spec.containers.0.resources = {}",
  ],
  [
    "a tiny request",
    [{ "spec.containers.0.resources.requests": { cpu: "0.0001", memory: "100m" } }],
    'Warning: spec.containers[0].resources.requests[memory]: fractional byte value "100m" is invalid, must be an integer',
    'spec.containers.0.resources.requests.cpu = "1m"',
    'status.qosClass = "Burstable"',
    "not spec.containers.0.resources = {}",
  ],
  [
    "bad resources",
    [
      {
        "spec.containers.0.resources": { limits: { cpu: 1, gpu: 1, memory: -1 }, requests: { cpu: 2, "a.b/c": "0.5" } },
      },
    ],
    "spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources",
    'spec.containers[0].resources.limits[gpu]: Invalid value: "gpu": must be a standard resource for containers',
    'spec.containers[0].resources.limits[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified',
    'spec.containers[0].resources.limits[memory]: Invalid value: "-1": must be greater than or equal to 0',
    'spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1',
    'spec.containers[0].resources.requests[a.b/c]: Invalid value: "500m": must be an integer',
    'spec.containers[0].resources.requests[gpu]: Invalid value: "gpu": must be a standard resource for containers',
    'spec.containers[0].resources.requests[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified',
    'spec.containers[0].resources.requests[memory]: Invalid value: "-1": must be greater than or equal to 0',
  ],
  [
    "pod-level resources",
    [{ "spec.resources.limits": { cpu: "1", memory: "1Gi" } }],
    'spec.resources.requests.cpu = "1"',
    'spec.resources.requests.memory = "1Gi"',
    'status.qosClass = "Guaranteed"',
  ],
  [
    "resource claims",
    [{ "spec.containers.0.resources.claims": [{ name: "a" }], "spec.resourceClaims": [{ name: "b" }] }],
    'spec.containers[0].resources.claims[0]: Not found: "a": must be one of the names in pod.spec.resourceClaims: b',
    "spec.resourceClaims[0]: Invalid value: …: must specify one of: `resourceClaimName`, `resourceClaimTemplateName`",
  ],
  [
    "bad ports",
    [
      {
        "spec.containers.0.ports": [
          { name: "too-long-a-name-here", containerPort: 70000, protocol: "tcp" },
          { name: "a" },
          { name: "a", containerPort: 1 },
        ],
      },
    ],
    "spec.containers[0].ports[0].containerPort: Invalid value: 70000: must be between 1 and 65535, inclusive",
    'spec.containers[0].ports[0].name: Invalid value: "too-long-a-name-here": must be no more than 15 characters',
    'spec.containers[0].ports[0].protocol: Unsupported value: "tcp": supported values: "SCTP", "TCP", "UDP"',
    "spec.containers[0].ports[1].containerPort: Required value",
    'spec.containers[0].ports[2].name: Duplicate value: "a"',
  ],
  [
    "a host port twice",
    [
      {
        "spec.containers.0.ports": [
          { containerPort: 1, hostPort: 1 },
          { containerPort: 2, hostPort: 1 },
        ],
      },
    ],
    'spec.containers[0].ports[1].hostPort: Duplicate value: "TCP//1"',
  ],
  [
    "a port twice",
    [{ "spec.containers.0.ports": [{ containerPort: 1 }, { containerPort: 1 }] }],
    "Warning: spec.containers[0].ports[1]: duplicate port definition with spec.containers[0].ports[0]",
    'spec.containers.0.ports.0.protocol = "TCP"',
    'spec.containers.0.ports.1.protocol = "TCP"',
  ],
  [
    "a port name twice",
    [
      {
        "spec.containers": [
          { name: "a", image: "a:1", ports: [{ name: "p", containerPort: 1 }] },
          { name: "b", image: "a:1", ports: [{ name: "p", containerPort: 2 }] },
        ],
      },
    ],
    'Warning: spec.containers[1].ports[0]: duplicate port name "p" with spec.containers[0].ports[0], services and probes that select ports by name will use spec.containers[0].ports[0]',
    'spec.containers.0.ports.0.protocol = "TCP"',
    'spec.containers.1.imagePullPolicy = "IfNotPresent"',
    'spec.containers.1.ports.0.protocol = "TCP"',
    "spec.containers.1.resources = {}",
    'spec.containers.1.terminationMessagePath = "/dev/termination-log"',
    'spec.containers.1.terminationMessagePolicy = "File"',
  ],
  [
    "the host's network",
    [{ "spec.hostNetwork": true, "spec.containers.0.ports": [{ containerPort: 80 }] }],
    "spec.containers.0.ports.0.hostPort = 80",
    'spec.containers.0.ports.0.protocol = "TCP"',
  ],
  [
    "another port on the host's network",
    [{ "spec.hostNetwork": true, "spec.containers.0.ports": [{ containerPort: 80, hostPort: 81 }] }],
    "spec.containers[0].ports[0].hostPort: Invalid value: 81: must match `containerPort` when `hostNetwork` is true",
  ],
  [
    "bad variables",
    [
      {
        "spec.containers.0.env": [
          { name: "a=b" },
          { name: "a", value: "a", valueFrom: { fieldRef: { fieldPath: "spec.x" } } },
          { name: "b", valueFrom: {} },
          { name: "c", valueFrom: { secretKeyRef: { name: "a" } } },
        ],
        "spec.containers.0.envFrom": [{}, { secretRef: {} }],
      },
    ],
    'spec.containers[0].envFrom: Invalid value: "": must specify one of: `configMapRef` or `secretRef`',
    "spec.containers[0].envFrom[1].secretRef.name: Required value",
    "spec.containers[0].env[0].name: Invalid value: \"a=b\": a valid environment variable name must consist only of printable ASCII characters other than '='",
    'spec.containers[0].env[1].valueFrom.fieldRef.fieldPath: Invalid value: "spec.x": error converting fieldPath: field label not supported: spec.x',
    'spec.containers[0].env[1].valueFrom: Invalid value: "": may not be specified when `value` is not empty',
    'spec.containers[0].env[2].valueFrom: Invalid value: "": must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`',
    "spec.containers[0].env[3].valueFrom.secretKeyRef.key: Required value",
  ],
  [
    "bad references",
    [
      {
        "spec.containers.0.env": [
          { name: "a", valueFrom: { fieldRef: { fieldPath: "metadata.labels" } } },
          { name: "b", valueFrom: { resourceFieldRef: { resource: "cpu" } } },
        ],
      },
    ],
    'spec.containers[0].env[0].valueFrom.fieldRef.fieldPath: Unsupported value: "metadata.labels": supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"',
    'spec.containers[0].env[1].valueFrom.resourceFieldRef.resource: Unsupported value: "cpu": supported values: "limits.cpu", "limits.ephemeral-storage", "limits.memory", "requests.cpu", "requests.ephemeral-storage", "requests.memory"',
  ],
  [
    "references",
    [
      {
        "spec.containers.0.env": [
          { name: "a", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
          { name: "b", valueFrom: { resourceFieldRef: { resource: "limits.cpu" } } },
        ],
      },
    ],
    'spec.containers.0.env.0.valueFrom.fieldRef.apiVersion = "v1"',
    'spec.containers.0.env.1.valueFrom.resourceFieldRef.divisor = "0"',
  ],
  [
    "a variable twice",
    [
      {
        "spec.containers.0.env": [
          { name: "A", value: "1" },
          { name: "A", value: "2" },
          { name: "A", value: "$(A)3" },
        ],
      },
    ],
    'Warning: spec.containers[0].env[1]: hides previous definition of "A", which may be dropped when using apply',
  ],
  [
    "a variable hidden",
    [
      {
        "spec.containers.0.env": [
          { name: "A", value: "1" },
          { name: "B", value: "$(A)" },
          { name: "A", value: "2" },
          { name: "B", value: "$(A)" },
        ],
      },
    ],
    'Warning: spec.containers[0].env[2]: hides previous definition of "A", which may be dropped when using apply',
    'Warning: spec.containers[0].env[3]: hides previous definition of "B", which may be dropped when using apply',
  ],
])
