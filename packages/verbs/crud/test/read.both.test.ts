import { describe, expect } from "@effect/vitest"
import { Kind, Middleware, Transport } from "@kubeverb/core"
import { create, get, getOption, list, listPage, listStream, metadataOnly, remove, replace } from "@kubeverb/crud"
import { ConfigMap, Namespace, Role } from "@kubeverb/kinds"
import { installCrd, onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect, Option, Stream } from "effect"
import { configMap, expectRefused, names, reasonOf, recorded } from "./support.ts"

const five = ["a", "b", "c", "d", "e"]
const makeFive = Effect.forEach(five, (name) => configMap(name))

describe("get", () => {
  onCluster("reads what was written, under the name as given", function* () {
    const role = yield* create(Role, { metadata: { name: "MyRole:a?b" } })
    expect(yield* get(Role, "MyRole:a?b")).toEqual(role)
    expect(yield* getOption(Role, "MyRole:a?b")).toEqual(Option.some(role))
    expect(yield* reasonOf(get(Role, "myrole:a?b"))).toBe("NotFound")
    expect(yield* getOption(Role, "MyRole:a")).toEqual(Option.none())
  })

  onCluster("does not take a wrong plural or an unknown kind for a missing object", function* () {
    expect(yield* reasonOf(getOption({ ...ConfigMap, plural: "configmapz" }, "a"))).toBe("NotFound")
    expect(yield* reasonOf(getOption(Kind.make({ apiVersion: "v1", kind: "Nothing" }), "a"))).toBe("UnknownKind")
  })

  onCluster("refuses a name that would address something else", function* () {
    for (const name of [undefined, "", ".", "..", "a/b"]) yield* expectRefused(get(ConfigMap, name), "the name")
  })
})

describe("list", () => {
  onCluster("pages underneath, and gives items their kind and apiVersion", function* () {
    const made = yield* makeFive
    const { result, requests } = yield* recorded(list(ConfigMap, { pageSize: 2 }))
    expect(result).toEqual(made)
    expect(requests).toHaveLength(3)
    expect(yield* Stream.runCollect(listStream(ConfigMap, { pageSize: 2 }))).toEqual(made)
    expect(yield* list(ConfigMap, { namespace: "no-such-namespace" })).toEqual([])
  })

  onCluster("gives pages of one version, whatever is written meanwhile", function* () {
    yield* makeFive
    const first = yield* listPage(ConfigMap, { pageSize: 3 })
    yield* remove(ConfigMap, "d")
    yield* configMap("f")
    const second = yield* listPage(ConfigMap, { pageSize: 3, continue: first.continue })
    expect(names([...first.items, ...second.items])).toEqual(five)
    expect(first.remainingItemCount).toBe(2)
    expect(second).toMatchObject({ resourceVersion: first.resourceVersion, continue: undefined })
  })

  onCluster("streams no further than it is read", function* () {
    yield* makeFive
    const { requests } = yield* recorded(Stream.runDrain(Stream.take(listStream(ConfigMap, { pageSize: 2 }), 2)))
    expect(requests).toHaveLength(1)
  })

  onCluster("never repeats or skips when a continue token expires", function* () {
    yield* makeFive
    const expiring = Middleware.around(Fault.fail({ code: 410 }, { when: ({ query }) => "continue" in query }))
    expect(names(yield* expiring(list(ConfigMap, { pageSize: 2 })))).toEqual(five)
    expect(yield* reasonOf(expiring(Stream.runCollect(listStream(ConfigMap, { pageSize: 2 }))))).toBe("Gone")
  })

  onCluster("selects by labels and fields", function* () {
    yield* configMap("a", { app: "web", tier: "front" })
    yield* configMap("b", { app: "db" })
    yield* configMap("c")
    for (const [options, expected] of [
      [{ labels: { app: "web" } }, ["a"]],
      [{ labels: { app: { in: ["web", "db"] } } }, ["a", "b"]],
      [{ labels: { app: { notIn: ["web"] } } }, ["b", "c"]],
      [{ labels: { app: { exists: true }, tier: { exists: false } } }, ["b"]],
      [{ labels: "app!=db,tier" }, ["a"]],
      [{ labels: {} }, ["a", "b", "c"]],
      [{ fields: { "metadata.name": { not: "a" } } }, ["b", "c"]],
      [{ fields: { "metadata.name": { not: "a,metadata.name=b" } } }, ["a", "b", "c"]],
    ]) {
      expect(names(yield* list(ConfigMap, options)), JSON.stringify(options)).toEqual(expected)
    }
    yield* expectRefused(list(ConfigMap, { labels: { app: "a,b=c" } }), "cannot have the value")
  })

  onCluster("spans namespaces when asked", function* () {
    const labels = { run: unique("run") }
    const { name: namespace } = (yield* create(Namespace, { metadata: { generateName: "other-" } })).metadata
    yield* create(ConfigMap, { metadata: { name: "there", labels } }, { namespace })
    yield* configMap("here", labels)
    expect(names(yield* list(ConfigMap, { labels }))).toEqual(["here"])
    const all = yield* list(ConfigMap, { labels, allNamespaces: true })
    expect(all.map(({ metadata }) => metadata.namespace)).toEqual([namespace, (yield* Transport).namespace])
  })

  onCluster("refuses a page size that is no count", function* () {
    for (const pageSize of [0, -1, 1.5, NaN]) yield* expectRefused(list(ConfigMap, { pageSize }), "pageSize")
  })

  onCluster("fails for an object that fails its kind's check, unless told what to do with it", function* () {
    const Widget = yield* installCrd("Widget", "widgets")
    yield* create(Widget, { metadata: { name: "bad" }, size: "big" })
    yield* create(Widget, { metadata: { name: "good" }, size: 1 })
    const Checked = { ...Widget, check: ({ size }) => (typeof size === "number" ? undefined : "size is no number") }

    const error = yield* Effect.flip(list(Checked))
    expect(error.reason._tag).toBe("Decode")
    expect(error.message).toMatch(/^list Widget \S+\/bad: size is no number$/)

    const invalid = []
    const onInvalid = ({ object }) => Effect.sync(() => void invalid.push(object))
    expect(names(yield* list(Checked, { onInvalid }))).toEqual(["good"])
    expect(names(yield* Stream.runCollect(listStream(Checked, { onInvalid, pageSize: 1 })))).toEqual(["good"])
    expect(names(invalid)).toEqual(["bad", "bad"])
  })
})

describe("metadataOnly", () => {
  onCluster("reads metadata alone, which cannot be written back", function* () {
    const { metadata } = yield* configMap("a", { app: "web" })
    const partial = { apiVersion: "meta.k8s.io/v1", kind: "PartialObjectMetadata", metadata }
    expect(yield* get(metadataOnly(ConfigMap), "a")).toEqual(partial)
    expect(yield* list(metadataOnly(ConfigMap))).toEqual([partial])
    yield* expectRefused(replace(ConfigMap, partial), "meta.k8s.io/v1")
  })
})
