import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { describe, expect } from "vitest"
import { get, names, patch, send } from "../engine/http.ts"
import { created } from "./outcomes.ts"
import * as Subjects from "./subjects.ts"

const subjects = { ...Subjects }

const urlOf = ({ path }) => Transport.useSync(({ namespace }) => path.replace("*", `namespaces/${namespace}`) as string)

/** Creates an object with this status, and gives its URL. */
const add = Effect.fnUntraced(function* (subject, name: string, spec: object, status?: object) {
  const url = yield* urlOf(subject)
  const object = {
    ...subject.object,
    metadata: { name, labels: { app: "a" } },
    spec: { ...subject.object.spec, ...spec },
  }
  expect(yield* send("POST", url, object)).toMatchObject({ code: 201 })
  if (status) expect(yield* patch("merge", `${url}/${name}/status`, { status })).toMatchObject({ code: 200 })
  return `${url}/${name}`
})

const running = (ready = "True") => ({ phase: "Running", conditions: [{ type: "Ready", status: ready }] })
const bound = { nodeName: "nowhere" }

describe("deletion", () => {
  onCluster("waits for a pod on a node, for as long as the shortest request says", function* () {
    const url = yield* add(Subjects.pod, "a", bound)
    const grace = (query = "") =>
      Effect.map(send("DELETE", url + query), ({ body }) => body.metadata.deletionGracePeriodSeconds)
    expect(yield* grace()).toBe(30)
    expect(yield* grace("?gracePeriodSeconds=60")).toBe(30)
    expect(yield* grace("?gracePeriodSeconds=5")).toBe(5)
    expect(yield* grace("?gracePeriodSeconds=0")).toBe(0)
    expect(yield* get(url)).toMatchObject({ code: 404 })
  })

  onCluster("is at once for a pod that is on no node, or has ended", function* () {
    for (const url of [yield* add(Subjects.pod, "a", {}), yield* add(Subjects.pod, "b", bound, { phase: "Failed" })]) {
      yield* send("DELETE", url)
      expect(yield* get(url)).toMatchObject({ code: 404 })
    }
  })

  onCluster("answers with the object for some kinds, and with a Status for others", function* () {
    const answers = {}
    for (const name of [
      "podTemplate",
      "deployment",
      "statefulSet",
      "job",
      "cronJob",
      "budget",
      "limitRange",
      "quota",
    ]) {
      answers[name] = (yield* send("DELETE", yield* add(subjects[name], "a", {}))).body.kind
    }
    const objects = Object.values(answers).filter((kind) => kind !== "Status")
    expect(objects).toEqual(["PodTemplate", "Job", "ResourceQuota"])
  })
})

onCluster("field selectors find pods by node and phase, and jobs by successes", function* () {
  yield* add(Subjects.pod, "a", bound, running())
  yield* add(Subjects.pod, "b", {})
  yield* add(Subjects.job, "c", {}, { succeeded: 1 })
  yield* add(Subjects.job, "d", {})
  const find = (subject, selector: string) =>
    urlOf(subject).pipe(
      Effect.flatMap((url) => get(`${url}?fieldSelector=${selector}`)),
      Effect.map(names),
    )
  expect(yield* find(Subjects.pod, "spec.nodeName=")).toEqual(["b"])
  expect(yield* find(Subjects.pod, "status.phase!=Pending,spec.hostNetwork=false")).toEqual(["a"])
  expect(yield* find(Subjects.job, "status.successful=1")).toEqual(["c"])
})

describe("eviction", () => {
  const evict = (url: string, query = "") =>
    send("POST", `${url}/eviction${query}`, {
      apiVersion: "policy/v1",
      kind: "Eviction",
      metadata: { name: url.at(-1) },
    })
  const budget = (name: string, status?: object, spec = {}) =>
    add(
      Subjects.budget,
      name,
      { selector: { matchLabels: { app: "a" } }, ...spec },
      status && { observedGeneration: 1, ...status },
    )
  const refusal = ({ code, body }) => [code, body.details.retryAfterSeconds, body.details.causes[0].message]

  onCluster("waits for a budget that no controller has seen", function* () {
    yield* budget("b")
    expect(refusal(yield* evict(yield* add(Subjects.pod, "a", bound, running())))).toEqual([
      429,
      10,
      "The disruption budget b is still being processed by the server.",
    ])
  })

  onCluster("spends the budget, but not in a dry run, and marks the pod", function* () {
    const url = yield* budget("b", { disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1 })
    const [first, second] = [
      yield* add(Subjects.pod, "a", bound, running()),
      yield* add(Subjects.pod, "b", bound, running()),
    ]
    expect(yield* evict(second, "?dryRun=All")).toMatchObject({ code: 201 })
    expect(yield* evict(first)).toMatchObject({ code: 201 })
    expect(refusal(yield* evict(second))).toEqual([
      429,
      undefined,
      "The disruption budget b needs 1 healthy pods and has 2 currently",
    ])
    expect((yield* get(url)).status).toMatchObject({
      disruptionsAllowed: 0,
      disruptedPods: { a: expect.any(String) },
      conditions: [{ type: "DisruptionAllowed", status: "False", reason: "InsufficientPods" }],
    })
    expect(yield* get(first)).toMatchObject({
      metadata: { deletionGracePeriodSeconds: 30 },
      status: { conditions: [{ type: "Ready" }, { type: "DisruptionTarget", reason: "EvictionByEvictionAPI" }] },
    })
    expect((yield* get(second)).status.conditions).toHaveLength(1)
  })

  const short = { currentHealthy: 0, desiredHealthy: 1 }
  for (const [title, podStatus, status, spec, code] of [
    ["takes a pending pod", undefined, short, {}, 201],
    ["keeps an unready pod while too few are healthy", running("False"), short, {}, 429],
    ["takes an unready pod when enough are", running("False"), { ...short, currentHealthy: 1 }, {}, 201],
    ["takes an unready pod if told to", running("False"), short, { unhealthyPodEvictionPolicy: "AlwaysAllow" }, 201],
    ["heeds a budget for all pods", running(), short, { selector: {} }, 429],
    ["ignores a budget for other pods", running(), short, { selector: { matchLabels: { app: "b" } } }, 201],
  ] as const) {
    onCluster(title, function* () {
      yield* budget("b", status, spec)
      expect(yield* evict(yield* add(Subjects.pod, "a", bound, podStatus))).toMatchObject({ code })
    })
  }

  onCluster("cannot choose between two budgets", function* () {
    yield* Effect.all([budget("b"), budget("c")])
    expect(yield* evict(yield* add(Subjects.pod, "a", bound, running()))).toMatchObject({
      code: 500,
      body: { message: expect.stringContaining("more than one PodDisruptionBudget") },
    })
  })
})

describe("a LimitRange", () => {
  const resources = "spec.containers.0.resources"
  const under = Effect.fnUntraced(function* (limit: object, subject, edit) {
    yield* add(Subjects.limitRange, "a", { limits: [limit] })
    return yield* created(subject, edit)
  })

  onCluster("fills in what a container lacks", function* () {
    expect(yield* under({ type: "Container", max: { cpu: "2" }, min: { memory: "1Mi" } }, Subjects.pod, {})).toEqual(
      expect.arrayContaining([
        'metadata.annotations.kubernetes.io/limit-ranger = "LimitRanger plugin set: cpu, memory request for container app; cpu limit for container app"',
        `${resources}.limits.cpu = "2"`,
        `${resources}.requests.cpu = "2"`,
        `${resources}.requests.memory = "1Mi"`,
      ]),
    )
  })

  for (const [limit, own, why] of [
    [
      { type: "Container", max: { cpu: "1" } },
      { limits: { cpu: "2" } },
      "maximum cpu usage per Container is 1, but limit is 2",
    ],
    [
      { type: "Container", min: { cpu: "2" } },
      { requests: { cpu: "1" } },
      "minimum cpu usage per Container is 2, but request is 1",
    ],
    [{ type: "Pod", max: { cpu: "1" } }, {}, "maximum cpu usage per Pod is 1.  No limit is specified"],
    [
      { type: "Pod", max: { memory: "1Mi" } },
      { limits: { memory: "2Mi" } },
      "maximum memory usage per Pod is 1Mi, but limit is 2Mi",
    ],
    [
      { type: "Container", maxLimitRequestRatio: { cpu: "2" } },
      { limits: { cpu: "3" }, requests: { cpu: "1" } },
      "cpu max limit to request ratio per Container is 2, but provided ratio is 3.000000",
    ],
  ] as const) {
    onCluster(`refuses a pod: ${why}`, function* () {
      expect(yield* under(limit, Subjects.pod, { [resources]: own })).toEqual([`403: pods "NAME" is forbidden: ${why}`])
    })
  }

  onCluster("refuses a claim", function* () {
    expect(yield* under({ type: "PersistentVolumeClaim", max: { storage: "1Mi" } }, Subjects.claim, {})).toEqual([
      '403: persistentvolumeclaims "NAME" is forbidden: maximum storage usage per PersistentVolumeClaim is 1Mi, but request is 1Gi',
    ])
  })
})

onCluster("an autoscaler loses nothing on its way through autoscaling/v1", function* () {
  const [metric, average] = [{ name: "m" }, { type: "AverageValue", averageValue: "1k" }]
  const metrics = [
    { type: "Pods", pods: { metric, target: average } },
    { type: "External", external: { metric, target: { type: "Value", value: "2" } } },
    { type: "Resource", resource: { name: "memory", target: average } },
    { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 50 } } },
  ]
  const conditions = [{ type: "AbleToScale", status: "True", lastTransitionTime: "2026-01-01T00:00:00Z" }]
  const url = yield* add(
    Subjects.autoscaler,
    "a",
    { metrics, behavior: { scaleDown: { selectPolicy: "Min" } } },
    { conditions },
  )
  const [before, old] = [yield* get(url), yield* get(url.replace("/v2/", "/v1/"))]
  expect(old).toMatchObject({ apiVersion: "autoscaling/v1", spec: { targetCPUUtilizationPercentage: 50 } })
  expect(old.metadata.annotations).toEqual({
    "autoscaling.alpha.kubernetes.io/behavior":
      '{"ScaleUp":{"StabilizationWindowSeconds":0,"SelectPolicy":"Max","Policies":[{"Type":"Pods","Value":4,"PeriodSeconds":15},{"Type":"Percent","Value":100,"PeriodSeconds":15}],"Tolerance":null},"ScaleDown":{"StabilizationWindowSeconds":null,"SelectPolicy":"Min","Policies":[{"Type":"Percent","Value":100,"PeriodSeconds":15}],"Tolerance":null}}',
    "autoscaling.alpha.kubernetes.io/conditions":
      '[{"type":"AbleToScale","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}]',
    "autoscaling.alpha.kubernetes.io/metrics":
      '[{"type":"Pods","pods":{"metricName":"m","targetAverageValue":"1k"}},{"type":"External","external":{"metricName":"m","targetValue":"2"}},{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1k"}}]',
  })
  yield* send("PUT", url.replace("/v2/", "/v1/"), { ...old, spec: { ...old.spec, maxReplicas: 9 } })
  const after = yield* get(url)
  expect([after.spec, after.status, after.metadata.annotations]).toEqual([
    { ...before.spec, maxReplicas: 9 },
    before.status,
    undefined,
  ])
})
