import { readFileSync } from "node:fs"
import { it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, getOption, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, Secret, Service } from "@kubeverb/kinds"
import { Controller, Operator, own, pruneOwned } from "@kubeverb/operator"
import { Recorder } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Option } from "effect"
import { expect } from "vitest"
import { children } from "./fixtures/children.ts"
import { start } from "./support.ts"

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"))

it.effect("children that format 1 stored are not written again, and can be pruned", () => {
  const owns = [Secret, Service, Deployment]
  const recorder = Recorder.make()
  const reconcile = ({ data }) =>
    Effect.andThen(
      Effect.forEach(data ? [] : owns, (kind) => own(kind, children[kind.kind])),
      pruneOwned,
    )
  return Effect.gen(function* () {
    // The mock stores its first objects under a manager of its own.
    for (const { kind, metadata } of fixture("format-1-children").slice(1)) {
      const change = Patch.json([{ op: "replace", path: "/metadata/managedFields", value: metadata.managedFields }])
      yield* patch(
        owns.find((each) => each.kind === kind)!,
        "shop",
        change,
      )
    }
    const operator = Operator.make({ name: "shops", controllers: [Controller.make(ConfigMap, { owns, reconcile })] })
    const { idle } = yield* Middleware.around(recorder.middleware)(Operator.start(operator))
    yield* idle
    expect(recorder.requests(({ method }) => method !== "GET")).toEqual([])
    yield* Effect.andThen(patch(ConfigMap, "shop", Patch.merge({ data: { closed: "yes" } })), idle)
    expect(yield* Effect.forEach(owns, (kind) => getOption(kind, "shop"))).toEqual(owns.map(() => Option.none()))
  }).pipe(Effect.scoped, Effect.provide(Mock.layer({ objects: fixture("format-1-children") })))
})

it.effect("a shard cleans up what left it under its annotation, or with none and no label, and nothing else", () => {
  const { finalizer: name, annotations } = fixture("shard")
  const cleaned: Array<string> = []
  const finalizer = { name, cleanup: ({ metadata }) => Effect.sync(() => cleaned.push(metadata.name)) }
  const objects = {
    noted: { annotations },
    unnoted: {},
    "unnoted-of-another": { labels: { shard: "b" } },
    anothers: { annotations: { [Object.keys(annotations)[0]!]: "shard=b" } },
  }
  return Effect.gen(function* () {
    for (const [each, metadata] of Object.entries(objects)) {
      yield* Effect.andThen(
        create(ConfigMap, { metadata: { name: each, finalizers: [name], ...metadata } }),
        remove(ConfigMap, each),
      )
    }
    yield* create(ConfigMap, { metadata: { name: "new", labels: { shard: "a" } } })
    yield* (yield* start([Controller.make(ConfigMap, { finalizer, reconcile: () => Effect.void })], {
      labels: { shard: "a" },
    })).idle
    expect([cleaned.toSorted(), (yield* list(ConfigMap)).length]).toEqual([["noted", "unnoted"], 3])
    expect((yield* get(ConfigMap, "new")).metadata.annotations).toEqual(annotations)
  }).pipe(Effect.scoped, Effect.provide(Mock.layer()))
})
