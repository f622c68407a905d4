// Takes each workload through the same steps on the mock and beside a real kube-controller-manager. Pods move one at a
// time, and after every step the real cluster must come to rest with the statuses and the pods that the mock has.
import { expect, layer } from "@effect/vitest"
import { type Kind, type KubeObject, Transport } from "@kubeverb/core"
import { get, list, Patch, patch, remove } from "@kubeverb/crud"
import * as K from "@kubeverb/kinds"
import { ControlPlane } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Mock, MockCluster, type PodOutcome } from "@kubeverb/transport-mock"
import { Context, Effect, Layer, Schedule } from "effect"
import { daemonSet, deployment, job, node, put, statefulSet, template, volumeClaimTemplates } from "./manifests.ts"

const nodes = [node("a"), node("b"), node("c")]

const Real = Layer.effectDiscard(Effect.forEach(nodes, put)).pipe(
  Layer.provideMerge(
    Layer.unwrap(
      Effect.map(ControlPlane.start({ controllerManager: true }), ({ kubeconfig }) =>
        Kubeconfig.layer({ path: kubeconfig }),
      ),
    ),
  ),
)

/** Says what a pod is and how far it has come, without the parts that are random. */
const describePod = ({ metadata, spec, status }: K.Pod) =>
  [
    spec?.containers[0]?.image,
    spec?.hostname ?? "-",
    status?.phase,
    Object.keys(metadata.labels ?? {}).sort(),
    metadata.finalizers,
    metadata.ownerReferences?.map(({ kind }) => kind),
  ].join(" ")

/** A status without its times and hashes. */
const describeStatus = ({ status }: KubeObject & { status?: { conditions?: Array<{ type: string }> } }) => {
  const conditions = status?.conditions?.toSorted((left, right) => left.type.localeCompare(right.type))
  const text = JSON.stringify({ ...status, conditions }, (key, value) => (key.endsWith("Time") ? "TIME" : value))
  return JSON.parse(text.replace(/\bapp-\w+/g, "app-HASH"))
}

const snapshot = Effect.fnUntraced(function* (kind: Kind<any>) {
  const [object, sets, pods] = yield* Effect.all([get(kind, "app"), list(K.ReplicaSet), list(K.Pod)], {
    concurrency: 3,
  })
  const byImage = sets.map((set) => [
    set.spec?.template?.spec?.containers[0]?.image,
    { size: set.spec?.replicas, annotations: set.metadata.annotations, ...describeStatus(set) },
  ])
  return { status: describeStatus(object), sets: Object.fromEntries(byImage), pods: pods.map(describePod).sort() }
})

/** The pending pod that moves next. */
const nextPod = Effect.map(list(K.Pod), (pods) =>
  pods
    .filter(({ status }) => status?.phase === "Pending")
    .sort((left, right) => describePod(left).localeCompare(describePod(right)))
    .at(0),
)

/**
 * A manifest to apply, an Effect to run, or an outcome for the next pending pod.
 * `"AllReady"` readies the pending pods one by one, until none is left.
 */
type Step =
  | object
  | Effect.Effect<unknown, unknown, Transport>
  | Exclude<PodOutcome, "Pending" | "Unready">
  | "AllReady"

const compare = Effect.fnUntraced(function* (namespace: string, kind: Kind<any>, steps: Array<Step>) {
  const workloads = { podStartup: 0, podRunTime: 0, podShutdown: 0 }
  const mock = yield* Layer.build(
    Mock.layer({ workloads, namespace, objects: nodes, pods: { "*": { outcome: "Pending" } } }),
  )
  const onMock = Effect.provide(mock)
  const onReal = Effect.provideService(Transport, { ...(yield* Transport), namespace })
  yield* put({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } })

  const agree = Effect.fnUntraced(function* () {
    const check = Effect.gen(function* () {
      const [real, mocked] = [yield* onReal(snapshot(kind)), yield* onMock(snapshot(kind))]
      yield* Effect.try({ try: () => expect(mocked).toEqual(real), catch: (difference) => difference })
    })
    // Agreeing several times in a row tells a state of rest from one that the real controllers pass through.
    const steady = Effect.repeat(check, { times: 2, schedule: Schedule.spaced(60) })
    yield* Effect.retry(steady, { times: 150, schedule: Schedule.spaced(100) })
  })

  const move = Effect.fnUntraced(function* (outcome: PodOutcome) {
    const [real, mocked] = [(yield* onReal(nextPod))!, (yield* onMock(nextPod))!]
    const { name, uid } = mocked.metadata
    yield* Context.get(mock, MockCluster).supplyPods({
      [name]: { outcome: (pod) => (pod.metadata.uid === uid ? outcome : undefined) },
    })
    const ready = {
      type: "Ready",
      status: outcome === "Ready" ? "True" : "False",
      lastTransitionTime: "2020-01-01T00:00:00Z",
    }
    const status = { phase: outcome === "Ready" ? "Running" : outcome, conditions: [ready] }
    yield* onReal(patch(K.Pod, real.metadata.name, Patch.merge({ status } as object), { subresource: "status" }))
    yield* agree()
  })

  for (const step of steps) {
    if (step === "AllReady") while (yield* onMock(nextPod)) yield* move("Ready")
    else if (typeof step === "string") yield* move(step)
    else {
      const action = Effect.isEffect(step) ? (step as Effect.Effect<unknown, unknown, Transport>) : put(step)
      yield* Effect.andThen(Effect.all([onReal(action), onMock(action)]), agree())
    }
  }
})

const web = (image: string, spec: object = {}) => deployment("app", image, { replicas: 4, ...spec })
const recreate = { replicas: 2, strategy: { type: "Recreate" } }
const db = (image: string, replicas: number, partition = 0) =>
  statefulSet("app", image, { replicas, volumeClaimTemplates, updateStrategy: { rollingUpdate: { partition } } })
// Nothing lifts the taint of a new Node on the real cluster.
const agent = (image: string, rollingUpdate: object = {}) =>
  daemonSet("app", image, {
    template: template("app", image, { tolerations: [{ operator: "Exists" }] }),
    updateStrategy: { rollingUpdate },
  })

const set = (image: string, spec: object) => statefulSet("app", image, { replicas: 3, ...spec })
const onDelete = { updateStrategy: { type: "OnDelete" } }
const parallel = { podManagementPolicy: "Parallel" }
const manualAgent = (image: string) => ({ ...agent(image), spec: { ...agent(image).spec, ...onDelete } })
const removeOutdated = list(K.Pod).pipe(
  Effect.map((pods) => pods.find(({ spec }) => spec?.containers[0]?.image === "v1")!),
  Effect.flatMap(({ metadata }) => remove(K.Pod, metadata.name)),
)
const stray = (name: string, spec: object = {}) => {
  const { metadata, ...rest } = template("app", "stray", spec)
  return { apiVersion: "v1", kind: "Pod", metadata: { ...metadata, name }, ...rest }
}
const unlabel = (name: string) => patch(K.Pod, name, Patch.merge({ metadata: { labels: { app: "other" } } }))

const scenarios: Record<string, [Kind<any>, ...Array<Step>]> = {
  "rolling-update": [
    K.Deployment,
    web("v1"),
    "AllReady",
    web("v2"),
    "AllReady",
    web("v2", { replicas: 5 }),
    "AllReady",
    web("v2", { replicas: 0 }),
  ],
  "overtaken-rollout": [
    K.Deployment,
    web("v1"),
    "AllReady",
    web("v2"),
    web("v3"),
    "AllReady",
    web("v4", { paused: true }),
  ],
  recreate: [K.Deployment, web("v1", recreate), "AllReady", web("v2", recreate), "AllReady"],
  "stateful-set": [
    K.StatefulSet,
    db("v1", 3),
    "AllReady",
    db("v2", 3, 2),
    "AllReady",
    db("v2", 3),
    "AllReady",
    db("v2", 1),
  ],
  "stateful-set-on-delete": [
    K.StatefulSet,
    set("v1", { ...onDelete, replicas: 2 }),
    "AllReady",
    set("v2", { ...onDelete, replicas: 2 }),
    remove(K.Pod, "app-0"),
    "Ready",
    remove(K.Pod, "app-1"),
    "Ready",
  ],
  "parallel-stateful-set": [
    K.StatefulSet,
    set("v1", parallel),
    "AllReady",
    set("v2", parallel),
    "AllReady",
    set("v2", { ...parallel, replicas: 0 }),
  ],
  ordinals: [
    K.StatefulSet,
    set("v1", { ordinals: { start: 5 } }),
    "AllReady",
    set("v1", { ordinals: { start: 6 } }),
    "AllReady",
    set("v2", { ordinals: { start: 6 }, updateStrategy: { rollingUpdate: { partition: 2 } } }),
    "AllReady",
  ],
  "adoption-and-release": [
    K.ReplicaSet,
    put(stray("stray")).pipe(Effect.andThen(put({ ...web("v1", { replicas: 2 }), kind: "ReplicaSet" }))),
    "AllReady",
    unlabel("stray"),
    "Ready",
    stray("surplus"),
  ],
  "daemon-set-on-delete": [K.DaemonSet, manualAgent("v1"), "AllReady", manualAgent("v2"), removeOutdated, "Ready"],
  "daemon-set": [
    K.DaemonSet,
    agent("v1"),
    "AllReady",
    agent("v2"),
    "AllReady",
    // The status counts each node's oldest pod. Of two that were created in one second, their random names decide.
    Effect.sleep("1 second"),
    agent("v3", { maxSurge: 1, maxUnavailable: 0 }),
    "AllReady",
  ],
  "indexed-job": [
    K.Job,
    job("app", { completions: 3, parallelism: 2, completionMode: "Indexed" }),
    "Succeeded",
    "Succeeded",
    "Succeeded",
  ],
  "failed-job": [K.Job, job("app", { backoffLimit: 0, completions: 2, parallelism: 2 }), "Ready", "Failed"],
  "suspended-job": [K.Job, job("app", { suspend: true }), job("app", { suspend: false }), "Succeeded"],
}

layer(Real, { excludeTestServices: true, timeout: "2 minutes" })(
  "the mock's workloads match a real controller manager's",
  (it) => {
    it.effect(
      "in every step of each scenario",
      () =>
        Effect.forEach(
          Object.entries(scenarios),
          ([name, [kind, ...steps]]) =>
            Effect.map(Effect.result(Effect.scoped(compare(name, kind, steps))), (result) =>
              expect
                .soft(result._tag === "Failure" ? describeFailure(result.failure) : undefined, name)
                .toBeUndefined(),
            ),
          { concurrency: "unbounded" },
        ),
      120_000,
    )
  },
)

const describeFailure = (error: any) =>
  error.actual ? `mock ${JSON.stringify(error.actual)}\nreal ${JSON.stringify(error.expected)}` : error
