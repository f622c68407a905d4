import { describe, expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, getOption, metadataOnly, microTime, modify, ownerReference } from "@kubeverb/crud"
import { Patch, patch, remove, replace, scale } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, Deployment, Lease, NetworkPolicy } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect, Option } from "effect"
import { configMap, deployment, expectRefused, reasonOf, recorded } from "./support.ts"

describe("create and replace", () => {
  onCluster("creates once, and leaves the caller's object alone", function* () {
    const object = Object.freeze({ metadata: Object.freeze({ name: "a" }), data: { k: "v" } })
    const made = yield* create(ConfigMap, object, { fieldManager: "me" })
    expect(made).toMatchObject({
      kind: "ConfigMap",
      data: { k: "v" },
      metadata: { managedFields: [{ manager: "me" }] },
    })
    expect(yield* reasonOf(create(ConfigMap, object))).toBe("AlreadyExists")
    expect((yield* create(ConfigMap, { metadata: { generateName: "a-" } })).metadata.name).toMatch(/^a-\w{5}$/)
  })

  onCluster("keeps wire names", function* () {
    const ingress = [{ from: [{ podSelector: { matchLabels: { app: "web" } } }] }]
    yield* create(NetworkPolicy, { metadata: { name: "a" }, spec: { podSelector: {}, ingress } })
    expect((yield* get(NetworkPolicy, "a")).spec.ingress).toEqual(ingress)

    const openAPIV3Schema = { type: "object", properties: { size: { type: "string", enum: ["S", "L"], default: "S" } } }
    const [group] = (yield* installCrd("Shirt", "shirts", { schema: { openAPIV3Schema } })).apiVersion.split("/")
    const crd = yield* modify(CustomResourceDefinition, `shirts.${group}`, (current) => current)
    expect(crd.spec.versions[0].schema).toEqual({ openAPIV3Schema })
  })

  onCluster("refuses an unknown field unless told otherwise", function* () {
    const object = { metadata: { name: "a" }, dta: {} }
    expect((yield* Effect.flip(create(ConfigMap, object))).message).toContain('unknown field "dta"')
    expect(yield* create(ConfigMap, object, { fieldValidation: "Ignore" })).not.toHaveProperty("dta")
    expect((yield* Effect.flip(replace(ConfigMap, object))).message).toContain('unknown field "dta"')
    expect((yield* Effect.flip(patch(ConfigMap, "a", Patch.merge({ dta: {} })))).message).toContain("dta")
  })

  onCluster("replaces only the version that was read", function* () {
    const before = yield* configMap("a")
    expect((yield* replace(ConfigMap, { ...before, data: { k: "v" } })).data).toEqual({ k: "v" })
    expect(yield* reasonOf(replace(ConfigMap, { ...before, data: {} }))).toBe("Conflict")
  })

  onCluster("stores nothing in a dry run", function* () {
    const dry = { dryRun: true }
    yield* create(Deployment, deployment, dry)
    expect(yield* getOption(Deployment, "web")).toEqual(Option.none())
    const before = yield* create(Deployment, deployment)
    const changed = { ...before, spec: { ...before.spec, replicas: 7 } }
    for (const write of [
      replace(Deployment, changed, dry),
      modify(Deployment, "web", () => changed, dry),
      patch(Deployment, "web", Patch.merge({ spec: { replicas: 7 } }), dry),
      scale(Deployment, "web", 7, dry),
    ]) {
      expect((yield* write).spec.replicas).toBe(7)
    }
    expect(yield* get(Deployment, "web")).toEqual(before)
  })
})

describe("modify", () => {
  onCluster("loses no concurrent change, even if the change drops the version", function* () {
    yield* create(ConfigMap, { metadata: { name: "count" }, data: { n: "0" } })
    const increment = modify(ConfigMap, "count", ({ metadata: { name }, data }) =>
      Effect.as(Effect.yieldNow, { metadata: { name }, data: { n: String(Number(data.n) + 1) } }),
    )
    yield* Effect.all(Array(12).fill(increment), { concurrency: "unbounded" })
    expect((yield* get(ConfigMap, "count")).data).toEqual({ n: "12" })
  })

  onCluster("does not bring back an object that was deleted meanwhile", function* () {
    yield* create(Lease, { metadata: { name: "a" } })
    const change = () => Effect.as(remove(Lease, "a"), { metadata: { name: "a" }, spec: { holderIdentity: "me" } })
    expect(yield* reasonOf(modify(Lease, "a", change))).toBe("NotFound")
    expect(yield* getOption(Lease, "a")).toEqual(Option.none())
  })

  onCluster("takes a change that mutates, and a subresource", function* () {
    yield* create(Deployment, deployment)
    const change = (current) => Object.assign(current, { status: { replicas: 2 } })
    expect((yield* modify(Deployment, "web", change, { subresource: "status" })).status).toEqual({ replicas: 2 })
  })

  onCluster("does not repeat a change that itself fails with a Conflict", function* () {
    const stale = yield* configMap("other")
    yield* patch(ConfigMap, "other", Patch.merge({ data: { k: "v" } }))
    yield* configMap("a")
    const { result, requests } = yield* recorded(reasonOf(modify(ConfigMap, "a", () => replace(ConfigMap, stale))))
    expect([result, requests.length]).toEqual(["Conflict", 2])
  })

  onCluster("gives up after 200 conflicts", function* () {
    yield* configMap("a")
    const conflicting = (times) =>
      Middleware.around(Fault.fail({ code: 409 }, { when: { method: "PUT" }, times }))(modify(ConfigMap, "a", (a) => a))
    expect((yield* conflicting(199)).metadata.name).toBe("a")
    expect(yield* reasonOf(conflicting(200))).toBe("Conflict")
  })

  onCluster("writes no other object, no part of one, and nothing for a change that returns none", function* () {
    const [a, b] = [yield* configMap("a"), yield* configMap("b")]
    for (const call of [
      modify(ConfigMap, "a", () => b),
      modify(ConfigMap, "a", () => ({ ...a, metadata: { ...a.metadata, namespace: "default" } })),
      modify(ConfigMap, "a", () => undefined),
      modify(metadataOnly(ConfigMap), "a", (partial) => partial),
      modify(metadataOnly(ConfigMap), "a", ({ metadata }) => ({ metadata })),
    ]) {
      expect(yield* reasonOf(call)).toBe("InvalidRequest")
    }
    expect(yield* get(ConfigMap, "a")).toEqual(a)
  })
})

describe("patch", () => {
  const images = ({ spec }) => spec.template.spec.containers.map(({ image }) => image)
  const withContainers = (...containers) => ({ spec: { template: { spec: { containers } } } })

  onCluster("merges as each kind of patch says", function* () {
    yield* create(Deployment, deployment)
    const patched = (change) => Effect.map(patch(Deployment, "web", change), images)
    expect(yield* patched(Patch.strategic(withContainers({ name: "app", image: "app:2" })))).toEqual([
      "app:2",
      "proxy:1",
    ])
    const path = "/spec/template/spec/containers/1/image"
    expect(yield* patched(Patch.json([{ op: "replace", path, value: "proxy:2" }]))).toEqual(["app:2", "proxy:2"])
    expect(yield* patched(Patch.strategic(withContainers({ name: "app", $patch: "delete" })))).toEqual(["proxy:2"])
    expect(yield* patched(Patch.merge(withContainers({ name: "new", image: "new:1" })))).toEqual(["new:1"])
  })

  onCluster("locks each kind of patch to a version", function* () {
    let { resourceVersion } = (yield* configMap("a")).metadata
    for (const change of [
      Patch.merge({ metadata: { labels: { by: "merge" } } }),
      Patch.strategic({ metadata: { labels: { by: "strategic" } } }),
      Patch.json([{ op: "add", path: "/metadata/labels/by", value: "json" }]),
    ]) {
      const locked = patch(ConfigMap, "a", change, { resourceVersion })
      const { metadata } = yield* locked
      expect(metadata.labels.by).toBe(change._tag.toLowerCase())
      expect(yield* reasonOf(locked)).toBe("Conflict")
      resourceVersion = metadata.resourceVersion
    }
  })

  onCluster("reaches subresources", function* () {
    yield* create(Deployment, deployment)
    const change = Patch.merge({ spec: { replicas: 4 }, status: { replicas: 2 } })
    expect(yield* patch(Deployment, "web", change, { subresource: "status" })).toMatchObject({
      spec: { replicas: 1 },
      status: { replicas: 2 },
    })
    const scaled = yield* patch(Deployment, "web", Patch.merge({ spec: { replicas: 4 } }), { subresource: "scale" })
    expect(scaled).toMatchObject({ kind: "Scale", spec: { replicas: 4 } })
  })

  onCluster("reports a strategic patch of a custom kind as Unsupported", function* () {
    const Policy = yield* installCrd("Policy", "policies")
    yield* create(Policy, { metadata: { name: "a" } })
    expect(yield* reasonOf(patch(Policy, "a", Patch.strategic({ size: 1 })))).toBe("Unsupported")
  })

  onCluster("refuses what is no patch, and a lock that would not hold", function* () {
    for (const change of [undefined, { data: {} }, [], Patch.merge("{}"), Patch.merge(null), Patch.json({})]) {
      yield* expectRefused(patch(ConfigMap, "a", change), "patch")
    }
    for (const resourceVersion of ["", "0", 7, null]) {
      yield* expectRefused(patch(ConfigMap, "a", Patch.merge({}), { resourceVersion }), "resourceVersion")
    }
  })
})

describe("scale", () => {
  onCluster("sets the replicas, down to none, and takes a lock", function* () {
    const { resourceVersion } = (yield* create(Deployment, deployment)).metadata
    expect((yield* scale(Deployment, "web", 3, { resourceVersion })).spec.replicas).toBe(3)
    expect(yield* reasonOf(scale(Deployment, "web", 5, { resourceVersion }))).toBe("Conflict")
    yield* scale(Deployment, "web", 0)
    expect((yield* get(Deployment, "web")).spec.replicas).toBe(0)
  })

  onCluster("refuses what is no count", function* () {
    for (const replicas of [undefined, null, -1, 1.5, NaN, "2", 2 ** 31]) {
      yield* expectRefused(scale(Deployment, "web", replicas), "replicas")
    }
  })
})

describe("helpers", () => {
  onCluster("ownerReference names the owner's own kind, even from its metadata alone", function* () {
    const { uid } = (yield* create(Deployment, deployment)).metadata
    const owner = yield* get(metadataOnly(Deployment), "web")
    const reference = { apiVersion: "apps/v1", kind: "Deployment", name: "web", uid }
    expect(ownerReference(Deployment, owner)).toEqual(reference)
    const ownerReferences = [ownerReference(Deployment, owner, { controller: true })]
    const { metadata } = yield* create(ConfigMap, { metadata: { name: "a", ownerReferences } })
    expect(metadata.ownerReferences).toEqual([{ ...reference, controller: true, blockOwnerDeletion: true }])
  })

  onCluster("microTime gives what a Lease takes, where a Date is refused", function* () {
    const date = new Date("2030-01-02T03:04:05.678Z")
    const lease = (renewTime) => create(Lease, { metadata: { name: "a" }, spec: { renewTime } })
    expect(yield* reasonOf(lease(date))).toBe("BadRequest")
    expect((yield* lease(microTime(date))).spec.renewTime).toBe("2030-01-02T03:04:05.678000Z")
    expect(microTime(0)).toBe("1970-01-01T00:00:00.000000Z")
  })
})
