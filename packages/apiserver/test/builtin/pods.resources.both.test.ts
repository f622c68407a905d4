import { pod } from "./subjects.ts"
import { table } from "./table.ts"

table("Pod", pod, [
  [
    "pod-level resources other than CPU, memory and huge pages",
    [{ "spec.resources.limits": { storage: "1", "ephemeral-storage": "1", "a.b/c": "1", gpu: "1", pods: "1" } }],
    'spec.resources.limits[a.b/c]: Unsupported value: "a.b/c": supported values: "cpu", "hugepages-", "memory"',
    'spec.resources.limits[ephemeral-storage]: Unsupported value: "ephemeral-storage": supported values: "cpu", "hugepages-", "memory"',
    'spec.resources.limits[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified',
    'spec.resources.limits[pods]: Unsupported value: "pods": supported values: "cpu", "hugepages-", "memory"',
    'spec.resources.limits[storage]: Unsupported value: "storage": supported values: "cpu", "hugepages-", "memory"',
  ],
  [
    "a container that asks for what only a quota counts",
    [{ "spec.containers.0.resources.limits": { pods: "1", "requests.cpu": "1" } }],
    'spec.containers[0].resources.limits[pods]: Invalid value: "pods": must be a standard resource for containers',
    'spec.containers[0].resources.limits[requests.cpu]: Invalid value: "requests.cpu": must be a standard resource for containers',
    'spec.containers[0].resources.requests[pods]: Invalid value: "pods": must be a standard resource for containers',
    'spec.containers[0].resources.requests[requests.cpu]: Invalid value: "requests.cpu": must be a standard resource for containers',
  ],
  [
    "a container's limit above the pod's",
    [
      {
        "spec.resources": { limits: { cpu: "1" }, requests: { cpu: "1" } },
        "spec.containers.0.resources": { limits: { cpu: "2" }, requests: { cpu: "1" } },
      },
    ],
    'spec.resources.containers[0][cpu].limits: Invalid value: "2": must be less than or equal to pod limits of 1',
  ],
  [
    "more huge pages for the containers than for the pod",
    [
      {
        "spec.resources.limits": { cpu: "1", "hugepages-2Mi": "2Mi" },
        "spec.containers.0.resources.limits": { cpu: "1", "hugepages-2Mi": "4Mi" },
      },
    ],
    'spec.resources.containers[0][hugepages-2Mi].limits: Invalid value: "4Mi": must be less than or equal to pod limits of 2Mi',
    'spec.resources.limits[hugepages-2Mi]: Invalid value: "2Mi": must be greater than or equal to aggregate container limits of 4Mi',
    'spec.resources.requests[hugepages-2Mi]: Invalid value: "2Mi": must be greater than or equal to aggregate container requests of 4Mi',
  ],
  [
    "pod-level huge pages",
    [{ "spec.resources.limits": { cpu: "1", "hugepages-2Mi": "2Mi" } }],
    'spec.resources.requests.cpu = "1"',
    'spec.resources.requests.hugepages-2Mi = "2Mi"',
    'status.qosClass = "Burstable"',
  ],
  [
    "a container's huge pages, beside pod-level limits",
    [
      {
        "spec.resources.limits": { cpu: "1" },
        "spec.containers.0.resources.limits": { cpu: "1", "hugepages-2Mi": "4Mi" },
      },
    ],
    'spec.containers.0.resources.requests.cpu = "1"',
    'spec.containers.0.resources.requests.hugepages-2Mi = "4Mi"',
    'spec.resources.limits.hugepages-2Mi = "4Mi"',
    'spec.resources.requests.cpu = "1"',
    'spec.resources.requests.hugepages-2Mi = "4Mi"',
    'status.qosClass = "Burstable"',
    "not spec.containers.0.resources = {}",
  ],
  [
    "pod-level resources on Windows",
    [{ "spec.resources.limits": { cpu: "1", gpu: "1" }, "spec.os": { name: "windows" } }],
    "spec.resources: Forbidden: may not be set for a windows pod",
  ],
])
