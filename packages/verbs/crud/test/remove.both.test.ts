import { describe, expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { addFinalizer, create, evict, get, getOption, list, Patch, patch } from "@kubeverb/crud"
import { remove, removeAll, removeFinalizer } from "@kubeverb/crud"
import { ConfigMap, Job, Pod, PodDisruptionBudget, ReplicationController } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Effect, Option } from "effect"
import { configMap, expectRefused, names, reasonOf, recorded } from "./support.ts"

const left = (kind = ConfigMap) => Effect.map(list(kind), names)

const pod = (name: string, spec = {}) =>
  create(Pod, { metadata: { name, labels: { app: name } }, spec: { containers: [{ name, image: "app:1" }], ...spec } })

describe("remove", () => {
  onCluster("deletes one object, and none in a dry run", function* () {
    yield* Effect.all([configMap("a"), configMap("b")])
    yield* remove(ConfigMap, "a", { dryRun: true, propagation: "Background" })
    expect(yield* left()).toEqual(["a", "b"])
    yield* remove(ConfigMap, "a")
    expect(yield* left()).toEqual(["b"])
  })

  onCluster("never addresses the collection", function* () {
    for (const name of [undefined, "", ".", "..", "a/b"]) yield* expectRefused(remove(ConfigMap, name), "the name")
  })

  onCluster("ignores a missing object when asked, but not a wrong plural", function* () {
    const Policy = yield* installCrd("Policy", "policies")
    yield* create(Policy, { metadata: { name: "a" } })
    const guessed = { ...Policy, plural: "policys", scope: "Namespaced" }
    expect(yield* reasonOf(remove(guessed, "a", { ignoreNotFound: true }))).toBe("NotFound")
    yield* remove(Policy, "a")
    expect(yield* reasonOf(remove(Policy, "a"))).toBe("NotFound")
    yield* remove(Policy, "a", { ignoreNotFound: true })
  })

  onCluster("holds to preconditions", function* () {
    const { uid, resourceVersion } = (yield* configMap("a")).metadata
    yield* patch(ConfigMap, "a", Patch.merge({ data: null }))
    expect(yield* reasonOf(remove(ConfigMap, "a", { preconditions: { uid: "other" } }))).toBe("Conflict")
    expect(yield* reasonOf(remove(ConfigMap, "a", { preconditions: { uid, resourceVersion } }))).toBe("Conflict")
    yield* expectRefused(remove(ConfigMap, "a", { preconditions: { uid: undefined } }), "preconditions")
    yield* remove(ConfigMap, "a", { preconditions: { uid } })
    expect(yield* left()).toEqual([])
  })

  onCluster("passes on the propagation and the grace period", function* () {
    yield* configMap("a")
    yield* remove(ConfigMap, "a", { propagation: "Foreground" })
    expect((yield* get(ConfigMap, "a")).metadata.finalizers).toEqual(["foregroundDeletion"])

    yield* pod("web", { nodeName: "node" })
    yield* remove(Pod, "web", { gracePeriod: "2 minutes" })
    expect((yield* get(Pod, "web")).metadata.deletionGracePeriodSeconds).toBe(120)
    for (const gracePeriod of [30, -1000, NaN, Infinity, "soon", null]) {
      yield* expectRefused(remove(Pod, "web", { gracePeriod }), "gracePeriod")
    }
    yield* remove(Pod, "web", { gracePeriod: 0 })
    expect(yield* left(Pod)).toEqual([])
  })
})

describe("removeAll", () => {
  onCluster("deletes what is selected, all only when told, and nothing in a dry run", function* () {
    yield* Effect.all([configMap("a", { app: "web" }), configMap("b"), configMap("c")])
    yield* removeAll(ConfigMap, { all: true, dryRun: true })
    yield* removeAll(ConfigMap, { labels: { app: "web" } })
    expect(yield* left()).toEqual(["b", "c"])
    yield* removeAll(ConfigMap, { fields: { "metadata.name": "b" } })
    expect(yield* left()).toEqual(["c"])
    yield* removeAll(ConfigMap, { all: true })
    expect(yield* left()).toEqual([])
  })

  onCluster("refuses whatever would match more than was meant", function* () {
    for (const options of [
      undefined,
      {},
      { labels: {} },
      { labels: " " },
      { labels: undefined, fields: {} },
      { fields: "," },
      { all: false },
    ]) {
      yield* expectRefused(removeAll(ConfigMap, options), "a selector that is not empty")
    }
    yield* expectRefused(removeAll(ConfigMap, { labels: "", fields: "metadata.name!=a" }), "labels is empty")
    yield* expectRefused(removeAll(ConfigMap, { labels: "app", fields: " " }), "fields is empty")
    yield* expectRefused(removeAll(ConfigMap, { labels: Promise.resolve({ app: "a" }), all: true }), "plain object")
    yield* expectRefused(remove(ConfigMap, "a", Promise.resolve({ dryRun: true })), "a Promise")
    yield* expectRefused(removeAll(ConfigMap, { all: "false" }), "all must be")
    yield* expectRefused(removeAll(ConfigMap, { labels: { app: undefined } }), "undefined")
    yield* expectRefused(removeAll(ConfigMap, { labels: { app: "web", tier: undefined } }), "undefined")
    yield* expectRefused(removeAll(ConfigMap, { all: true, allNamespaces: true }), "allNamespaces")
    const Global = yield* installCrd("Global", "globals", {}, "Cluster")
    yield* expectRefused(removeAll(Global, { all: true, namespace: "mine" }), "has no namespaces")
  })
})

describe("evict", () => {
  onCluster("deletes a pod, and none in a dry run", function* () {
    yield* pod("web")
    yield* evict(Pod, "web", { dryRun: true })
    expect(yield* reasonOf(evict(Pod, "web", { preconditions: { uid: "other" } }))).toBe("Conflict")
    expect(yield* left(Pod)).toEqual(["web"])
    yield* evict(Pod, "web")
    expect(yield* reasonOf(evict(Pod, "web"))).toBe("NotFound")
    yield* evict(Pod, "web", { ignoreNotFound: true })
  })

  onCluster("is held back by a disruption budget", function* () {
    yield* pod("web")
    const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] }
    yield* patch(Pod, "web", Patch.merge({ status }), { subresource: "status" })
    const spec = { minAvailable: 1, selector: { matchLabels: { app: "web" } } }
    yield* create(PodDisruptionBudget, { metadata: { name: "web" }, spec })
    expect(yield* reasonOf(evict(Pod, "web"))).toBe("TooManyRequests")
    expect(yield* left(Pod)).toEqual(["web"])
  })
})

describe("finalizers", () => {
  const finalizers = Effect.map(get(ConfigMap, "a"), ({ metadata }) => metadata.finalizers?.toSorted())
  const [mine, theirs] = ["example.com/mine", "example.com/theirs"]

  onCluster("own nothing but the finalizer, and remove another manager's", function* () {
    const object = { metadata: { name: "a", finalizers: [theirs] }, data: { k: "v" } }
    yield* apply(ConfigMap, object, { fieldManager: "them" })
    yield* addFinalizer(ConfigMap, "a", mine, { fieldManager: "me" })
    const { metadata } = yield* get(ConfigMap, "a")
    expect(metadata.managedFields.find(({ manager }) => manager === "me").fieldsV1).toEqual({
      "f:metadata": { "f:finalizers": { [`v:"${mine}"`]: {} } },
    })
    yield* removeFinalizer(ConfigMap, "a", theirs)
    expect(yield* get(ConfigMap, "a")).toMatchObject({ metadata: { finalizers: [mine] }, data: { k: "v" } })
  })

  onCluster("write nothing when there is nothing to do, or in a dry run", function* () {
    yield* configMap("a")
    yield* addFinalizer(ConfigMap, "a", mine)
    const { requests } = yield* recorded(
      Effect.all([addFinalizer(ConfigMap, "a", mine), removeFinalizer(ConfigMap, "a", theirs)]),
    )
    expect(requests.map(({ method }) => method)).toEqual(["GET", "GET"])
    yield* removeFinalizer(ConfigMap, "a", mine, { dryRun: true })
    expect(yield* finalizers).toEqual([mine])
    yield* expectRefused(addFinalizer(ConfigMap, "a", undefined), "the finalizer is missing")
  })

  onCluster("lose nothing under concurrent writers", function* () {
    const some = (prefix) => Array.from({ length: 6 }, (_, index) => `example.com/${prefix}-${index}`)
    yield* create(ConfigMap, { metadata: { name: "a", finalizers: some("old") } })
    const removals = some("old").map((each) => removeFinalizer(ConfigMap, "a", each))
    const additions = some("new").map((each) => addFinalizer(ConfigMap, "a", each))
    yield* Effect.all([...removals, ...additions], { concurrency: "unbounded" })
    expect(yield* finalizers).toEqual(some("new"))
  })

  onCluster("let an object go, even one that fails its kind's check", function* () {
    yield* configMap("a")
    const Strict = { ...ConfigMap, check: () => "never right" }
    yield* addFinalizer(Strict, "a", mine)
    yield* remove(Strict, "a")
    expect(yield* reasonOf(addFinalizer(Strict, "a", theirs))).toBe("Invalid")
    yield* removeFinalizer(Strict, "a", mine)
    expect(yield* getOption(ConfigMap, "a")).toEqual(Option.none())
    yield* removeFinalizer(Strict, "a", mine)
    expect(yield* reasonOf(addFinalizer(Strict, "a", mine))).toBe("NotFound")
  })

  onCluster("leave a later object of the same name alone", function* () {
    yield* create(ConfigMap, { metadata: { name: "a", finalizers: [mine] } })
    yield* removeFinalizer(ConfigMap, "a", mine, { uid: "earlier" })
    expect(yield* reasonOf(addFinalizer(ConfigMap, "a", theirs, { uid: "earlier" }))).toBe("Conflict")
    expect(yield* finalizers).toEqual([mine])
  })
})

onCluster("does not orphan the pods of a Job or a ReplicationController, unless asked to", function* () {
  const policyOf = (call) => Effect.map(recorded(call), ({ requests }) => requests[0].body.propagationPolicy)
  const absent = { ignoreNotFound: true }
  expect(yield* policyOf(remove(Job, "a", absent))).toBe("Background")
  expect(yield* policyOf(removeAll(ReplicationController, { all: true }))).toBe("Background")
  expect(yield* policyOf(remove(Job, "a", { ...absent, propagation: "Orphan" }))).toBe("Orphan")
  // A policy in the request would take away an `orphan` finalizer.
  expect(yield* policyOf(remove(ConfigMap, "a", absent))).toBeUndefined()
})

onCluster("says when the name has gone to another object", function* () {
  yield* pod("web")
  for (const verb of [remove, evict]) {
    expect((yield* Effect.flip(verb(Pod, "web", { uid: "other" }))).reason).toEqual({
      _tag: "Conflict",
      uidMismatch: true,
    })
  }
})

onCluster("remove marks a Pod whose grace period ends past the last date", function* () {
  const spec = { nodeName: "a", terminationGracePeriodSeconds: 9e15, containers: [{ name: "a", image: "a" }] }
  yield* create(Pod, { metadata: { name: "patient" }, spec })
  yield* remove(Pod, "patient")
  const { deletionTimestamp, deletionGracePeriodSeconds } = (yield* get(Pod, "patient")).metadata
  const years = (Date.parse(deletionTimestamp!) - Date.now()) / (365.25 * 86_400_000)
  expect([deletionGracePeriodSeconds, Math.abs(years) < 293]).toEqual([9e15, true])
  yield* remove(Pod, "patient", { gracePeriod: 0 })
})
