import { autoscaler, autoscalerV1, budget } from "./subjects.ts"
import { table } from "./table.ts"

table("HorizontalPodAutoscaler in autoscaling/v2", autoscaler, [
  [
    "as it is",
    [],
    'spec.metrics.0.resource.name = "cpu"',
    "spec.metrics.0.resource.target.averageUtilization = 80",
    'spec.metrics.0.resource.target.type = "Utilization"',
    'spec.metrics.0.type = "Resource"',
    "spec.minReplicas = 1",
    "status.desiredReplicas = 0",
  ],
  [
    "a controller as its target",
    [{ "spec.scaleTargetRef": { apiVersion: "v1", kind: "ReplicationController", name: "a" } }],
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.maxReplicas: Invalid value: 0: must be greater than 0",
    "spec.maxReplicas: Invalid value: 0: must be greater than or equal to `minReplicas`",
    'spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group',
    "spec.scaleTargetRef.kind: Required value",
    "spec.scaleTargetRef.name: Required value",
  ],
  [
    "no replicas",
    [{ "spec.minReplicas": 0 }],
    "spec.metrics: Forbidden: must specify at least one Object or External metric to support scaling to zero replicas",
    "spec.minReplicas: Invalid value: 0: must be greater than or equal to 1",
  ],
  [
    "a target with no group",
    [{ "spec.scaleTargetRef.apiVersion": null }],
    'spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group',
  ],
  [
    "a behaviour",
    [{ "spec.behavior.scaleDown.stabilizationWindowSeconds": 60 }],
    "spec.behavior.scaleDown.policies.0.periodSeconds = 15",
    'spec.behavior.scaleDown.policies.0.type = "Percent"',
    "spec.behavior.scaleDown.policies.0.value = 100",
    'spec.behavior.scaleDown.selectPolicy = "Max"',
    "spec.behavior.scaleUp.policies.0.periodSeconds = 15",
    'spec.behavior.scaleUp.policies.0.type = "Pods"',
    "spec.behavior.scaleUp.policies.0.value = 4",
    "spec.behavior.scaleUp.policies.1.periodSeconds = 15",
    'spec.behavior.scaleUp.policies.1.type = "Percent"',
    "spec.behavior.scaleUp.policies.1.value = 100",
    'spec.behavior.scaleUp.selectPolicy = "Max"',
    "spec.behavior.scaleUp.stabilizationWindowSeconds = 0",
  ],
  [
    "a bad behaviour",
    [{ "spec.behavior.scaleUp": { stabilizationWindowSeconds: 4000, selectPolicy: "a", policies: [{}] } }],
    "spec.behavior.scaleUp.policies[0].periodSeconds: Invalid value: 0: must be greater than zero",
    'spec.behavior.scaleUp.policies[0].type: Unsupported value: "": supported values: "Percent", "Pods"',
    "spec.behavior.scaleUp.policies[0].value: Invalid value: 0: must be greater than zero",
    'spec.behavior.scaleUp.selectPolicy: Unsupported value: "a": supported values: "Disabled", "Max", "Min"',
    "spec.behavior.scaleUp.stabilizationWindowSeconds: Invalid value: 4000: must be less than or equal to 3600",
  ],
  [
    "metrics with no source",
    [{ "spec.metrics": [{}, { type: "Pods" }] }],
    "spec.metrics[0].type: Required value: must specify a metric source type",
    'spec.metrics[0].type: Unsupported value: "": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"',
    "spec.metrics[1].pods: Required value: must populate information for the given metric source",
  ],
  [
    "metrics with no target",
    [
      {
        "spec.metrics": [
          { type: "Resource", resource: {} },
          { type: "Pods", pods: { target: { type: "Value", value: 0 } } },
        ],
      },
    ],
    "spec.metrics[0].resource.name: Required value: must specify a resource name",
    "spec.metrics[0].resource.target.averageUtilization: Required value: must set either a target raw value or a target utilization",
    'spec.metrics[0].resource.target.type: Invalid value: "": must be either Utilization, Value, or AverageValue',
    "spec.metrics[0].resource.target.type: Required value: must specify a metric target type",
    "spec.metrics[1].pods.metric.name: Required value: must specify a metric name",
    "spec.metrics[1].pods.target.averageValue: Required value: must specify a positive target averageValue",
    'spec.metrics[1].pods.target.value: Invalid value: "0": must be positive',
  ],
  [
    "empty metrics from outside",
    [
      {
        "spec.metrics": [
          { type: "Object", object: { target: { type: "Value" } } },
          { type: "External", external: { target: { type: "Value" } } },
        ],
      },
    ],
    "spec.metrics[0].object.describedObject.kind: Required value",
    "spec.metrics[0].object.describedObject.name: Required value",
    "spec.metrics[0].object.metric.name: Required value: must specify a metric name",
    "spec.metrics[0].object.target.averageValue: Required value: must set either a target value or averageValue",
    "spec.metrics[1].external.metric.name: Required value: must specify a metric name",
    "spec.metrics[1].external.target.averageValue: Required value: must set either a target value for metric or a per-pod target",
  ],
  ["more replicas", [{}, { "spec.maxReplicas": 4 }]],
  [
    "a negative count",
    [{}, { "status.desiredReplicas": -1 }],
    "status.desiredReplicas: Invalid value: -1: must be greater than or equal to 0",
  ],
])

table("HorizontalPodAutoscaler in autoscaling/v1", autoscalerV1, [
  [
    "as it is",
    [],
    "spec.minReplicas = 1",
    "spec.targetCPUUtilizationPercentage = 80",
    "status.currentReplicas = 0",
    "status.desiredReplicas = 0",
  ],
  [
    "no CPU",
    [{ "spec.targetCPUUtilizationPercentage": 0 }],
    "spec.metrics[0].resource.target.averageUtilization: Invalid value: 0: must be greater than 0",
  ],
  [
    "a broken annotation",
    [{ "metadata.annotations": { "autoscaling.alpha.kubernetes.io/metrics": "{" } }],
    "metadata.annotations is dropped",
  ],
  ["a new target", [{}, { "spec.targetCPUUtilizationPercentage": 50 }]],
  [
    "a reading",
    [{}, { "status.currentCPUUtilizationPercentage": 50 }],
    'metadata.annotations.autoscaling.alpha.kubernetes.io/current-metrics = "[{\\"type\\":\\"Resource\\",\\"resource\\":{\\"name\\":\\"cpu\\",\\"currentAverageUtilization\\":50,\\"currentAverageValue\\":\\"0\\"}}]"',
  ],
])

table("PodDisruptionBudget", budget, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    "spec = {}",
    "status.currentHealthy = 0",
    "status.desiredHealthy = 0",
    "status.disruptionsAllowed = 0",
    "status.expectedPods = 0",
  ],
  [
    "both bounds",
    [{ spec: { minAvailable: -1, maxUnavailable: "101%", unhealthyPodEvictionPolicy: "a" } }],
    'spec.maxUnavailable: Invalid value: "101%": must not be greater than 100%',
    "spec.minAvailable: Invalid value: -1: must be greater than or equal to 0",
    'spec.unhealthyPodEvictionPolicy: Unsupported value: "a": supported values: "AlwaysAllow", "IfHealthyBudget"',
    "spec: Invalid value: …: minAvailable and maxUnavailable cannot be both set",
  ],
  ["an odd name", [{ "metadata.name": "A_b" }]],
  ["a new bound", [{}, { "spec.minAvailable": 1 }], "metadata.generation = 2"],
  [
    "a negative count",
    [{}, { "status.disruptionsAllowed": -1 }],
    "status.disruptionsAllowed: Invalid value: -1: must be greater than or equal to 0",
  ],
])
