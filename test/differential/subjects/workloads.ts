import * as fc from "fast-check"
import {
  conditions,
  count,
  flag,
  keyedBy,
  labels,
  listOf,
  mapOf,
  of,
  seldom,
  some,
  type Subject,
  time,
  word,
} from "./Subject.ts"

const intOrPercent = of<number | string>(1, 0, "50%")
const probe = fc.oneof(
  some(
    { periodSeconds: count },
    { httpGet: some({ path: of("/", "/ready") }, { port: of<number | string>(80, "http") }) },
  ),
  some({ timeoutSeconds: count }, { exec: of({ command: ["true"] }) }),
)

const container = some(
  {
    args: listOf(word),
    env: keyedBy(
      ["name"],
      seldom(
        some({ value: word }, { name: of("A", "B", "C") }),
        of({ name: "A", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }),
      ),
    ),
    ports: keyedBy(
      ["containerPort", "protocol"],
      some({ protocol: of("TCP", "UDP") }, { containerPort: of(80, 81, 82) }),
    ),
    resources: some({
      requests: mapOf(["cpu", "memory"], of<number | string>("100m", "0.5", 1)),
      limits: mapOf(["cpu", "memory"], of<number | string>("2000m", "1024Mi", 1)),
    }),
    imagePullPolicy: of("Always", "Never"),
    readinessProbe: probe,
    securityContext: some({ runAsUser: count, readOnlyRootFilesystem: flag }),
    stdin: flag,
  },
  { name: of("a", "b", "c"), image: of("app:1", "app:2", "app") },
)

const volumeName = { name: of("u", "v", "w") }
const volume = fc.oneof(
  some({}, { ...volumeName, emptyDir: some({ sizeLimit: of("1Gi", "1000M") }) }),
  some({}, { ...volumeName, configMap: some({ optional: flag, defaultMode: of(256, 420) }, { name: of("x", "y") }) }),
  some({}, { ...volumeName, secret: of({ secretName: "x" }) }),
)

const podSpec = some(
  {
    initContainers: keyedBy(
      ["name"],
      some({ args: listOf(word) }, { name: of("i", "j"), image: of("init:1", "init:2") }),
    ),
    volumes: keyedBy(["name"], volume),
    nodeSelector: labels,
    tolerations: listOf(of({ key: "a", operator: "Exists" }, { key: "b", value: "x", effect: "NoSchedule" })),
    imagePullSecrets: keyedBy(["name"], some({}, { name: of("x", "y", "z") })),
    terminationGracePeriodSeconds: count,
    serviceAccountName: word,
    securityContext: some({ runAsNonRoot: flag, supplementalGroups: listOf(count) }),
  },
  { containers: keyedBy(["name"], container, 1) },
)

const containers = [{ name: "a", image: "app:1" }]
const app = { app: "x" }
const template = some({ metadata: some({ labels, annotations: labels }) }, { spec: podSpec })
const selector = seldom(of({ matchLabels: app }), of({ matchLabels: { a: "x" } }))
const base = { selector: { matchLabels: app }, template: { metadata: { labels: app }, spec: { containers } } }

const workloadConditions = keyedBy(
  ["type"],
  some({ reason: word, lastTransitionTime: time }, { type: of("A", "B", "C"), status: of("True", "False") }),
)
const progress = { observedGeneration: count, conditions: workloadConditions }
const replicaStatus = some({ ...progress, replicas: of(2, 3), readyReplicas: count })
const replicas = seldom(count, of(-1))

const apps = (kind: string, spec: Parameters<typeof some>[0], more: Partial<Subject>): Subject => ({
  kind,
  plural: `${kind.toLowerCase()}s`,
  apiVersions: ["apps/v1"],
  base: { spec: base },
  part: some({}, { spec: fc.oneof(some({ ...spec, selector }), some(spec, { template })) }),
  ...more,
})

const jobSpec = some({
  template,
  parallelism: count,
  backoffLimit: count,
  suspend: flag,
  ttlSecondsAfterFinished: count,
})
const job = { template: { spec: { containers, restartPolicy: "Never" } } }

export const workloads: Array<Subject> = [
  apps(
    "Deployment",
    {
      replicas,
      paused: flag,
      minReadySeconds: count,
      strategy: some({
        type: of("RollingUpdate", "Recreate"),
        rollingUpdate: some({ maxSurge: intOrPercent, maxUnavailable: intOrPercent }),
      }),
    },
    { status: replicaStatus, scalable: true },
  ),
  apps(
    "StatefulSet",
    {
      replicas,
      serviceName: word,
      podManagementPolicy: of("OrderedReady", "Parallel"),
      updateStrategy: some({ type: of("RollingUpdate", "OnDelete"), rollingUpdate: some({ partition: count }) }),
      volumeClaimTemplates: of(
        [],
        [
          {
            metadata: { name: "data" },
            spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
          },
        ],
      ),
    },
    { status: replicaStatus, scalable: true },
  ),
  apps(
    "DaemonSet",
    {
      minReadySeconds: count,
      updateStrategy: some({
        type: of("RollingUpdate", "OnDelete"),
        rollingUpdate: some({ maxUnavailable: intOrPercent }),
      }),
    },
    { status: some({ ...progress, numberReady: count }) },
  ),
  {
    kind: "Pod",
    plural: "pods",
    apiVersions: ["v1"],
    base: { spec: { containers } },
    part: some({
      spec: fc.oneof(
        podSpec,
        some({
          activeDeadlineSeconds: of(10, 20),
          containers: of([{ name: "a", image: "app:2" }]),
          nodeName: of("node"),
        }),
      ),
    }),
    status: some({ phase: of("Running", "Succeeded"), message: word, conditions: workloadConditions }),
  },
  {
    kind: "Job",
    plural: "jobs",
    apiVersions: ["batch/v1"],
    base: { spec: job },
    part: some({ spec: jobSpec }),
    status: some({ active: count, ready: of(0), conditions: workloadConditions }),
  },
  {
    kind: "CronJob",
    plural: "cronjobs",
    apiVersions: ["batch/v1"],
    base: { spec: { schedule: "0 * * * *", jobTemplate: { spec: job } } },
    part: some({
      spec: some({
        schedule: seldom(of("*/5 * * * *", "@daily"), of("often")),
        suspend: flag,
        concurrencyPolicy: of("Allow", "Forbid"),
        jobTemplate: some({ metadata: some({ labels }), spec: jobSpec }),
      }),
    }),
    status: some({ lastScheduleTime: time, active: listOf(some({ name: word })) }),
  },
  {
    kind: "PodDisruptionBudget",
    plural: "poddisruptionbudgets",
    apiVersions: ["policy/v1"],
    base: {},
    part: some({
      spec: some({ minAvailable: intOrPercent, maxUnavailable: intOrPercent, selector: some({ matchLabels: labels }) }),
    }),
    status: some({ conditions, disruptionsAllowed: count, disruptedPods: mapOf(["a", "b"], time) }),
  },
  {
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    apiVersions: ["autoscaling/v2"],
    base: { spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "x" } } },
    part: some({
      spec: some({
        minReplicas: seldom(of(1, 2), of(0, 9)),
        maxReplicas: of(2, 3),
        scaleTargetRef: some({ name: of("x", "y") }),
        metrics: listOf(
          of({
            type: "Resource",
            resource: { name: "memory", target: { type: "AverageValue", averageValue: "1Gi" } },
          }),
        ),
        behavior: some({ scaleDown: some({ stabilizationWindowSeconds: count }) }),
      }),
    }),
    status: some({ ...progress, desiredReplicas: count }),
  },
]
