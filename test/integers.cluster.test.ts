import { apply } from "@kubeverb/apply"
import { Verb } from "@kubeverb/core"
import { create, get, modify, replace } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import { parse } from "@kubeverb/manifest"
import { sync } from "@kubeverb/sync"
import { informer } from "@kubeverb/watch"
import { Effect } from "effect"
import { expect } from "vitest"
import { installCrd, onCluster } from "./support/cluster.ts"

onCluster("a stored int64 past 2^53 is kept by modify, and refused once it has been rounded", function* () {
  const Widget = yield* installCrd("Widget", "widgets")
  const large = JSON.rawJSON("9007199254740993")
  const pod = { containers: [{ name: "web", image: "web" }], terminationGracePeriodSeconds: large }
  for (const [kind, spec] of [
    [Widget, { sizes: [large] }],
    [Pod, pod],
  ]) {
    yield* create(kind, { metadata: { name: "a" }, spec })
    yield* modify(kind, "a", (current) => ({
      ...current,
      metadata: { ...current.metadata, labels: { changed: "yes" } },
    }))
    const cached = yield* (yield* informer(kind)).get("a")
    for (const read of [yield* get(kind, "a"), cached]) {
      for (const write of [replace(kind, read), apply(kind, { metadata: { name: "a" }, spec: read.spec })]) {
        expect((yield* Effect.flip(write)).message).toContain("is an integer past 2^53")
      }
    }
    const { body } = yield* Effect.flatMap(Verb.request("read", kind, { name: "a" }), Verb.send)
    expect(body).toMatch(/"changed":"yes".*9007199254740993/)
  }
})

onCluster("a manifest's large numbers are stored as they were written", function* () {
  const Widget = yield* installCrd("Widget", "widgets")
  const sizes = "9007199254740992,9007199254740993,10000000000000000"
  const objects = yield* parse(
    `{apiVersion: ${Widget.apiVersion}, kind: Widget, metadata: {name: a}, sizes: [${sizes},1e18]}`,
  )
  yield* sync(objects, { set: "large" })
  yield* sync(objects, { set: "large" })
  const { body } = yield* Effect.flatMap(Verb.request("read", Widget, { name: "a" }), Verb.send)
  expect(body).toContain(`[${sizes},1000000000000000000]`)
})
