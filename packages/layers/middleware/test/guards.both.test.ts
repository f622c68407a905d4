import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware, Transport } from "@kubeverb/core"
import { create, evict, get, list, Patch, patch, remove, removeAll, replace } from "@kubeverb/crud"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { dryRun, readOnly, warnings } from "@kubeverb/middleware"
import { raw } from "@kubeverb/raw"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"

const kept = { metadata: { name: "kept" }, data: { a: "1" } }
const changed = { ...kept, data: { a: "2" } }

const everyWrite = Effect.gen(function* () {
  yield* apply(ConfigMap, kept)
  yield* apply(Pod, { metadata: { name: "kept" }, spec: { containers: [{ name: "app", image: "app" }] } })
  const path = `/api/v1/namespaces/${(yield* Transport).namespace}/configmaps/kept`
  const bodies = [undefined, "", {}, "{}", Buffer.from("{}"), { dryRun: [] }, `{"dryRun":null}`]
  return [
    apply(ConfigMap, changed),
    create(ConfigMap, { metadata: { name: "new" } }),
    replace(ConfigMap, changed),
    patch(ConfigMap, "kept", Patch.merge(changed)),
    remove(ConfigMap, "kept", { gracePeriod: 0 }),
    removeAll(ConfigMap, { all: true }),
    evict(Pod, "kept"),
    ...bodies.map((body) => raw(path, { method: "DELETE", body })),
  ]
})

const stored = Effect.all([list(ConfigMap), list(Pod)])

onCluster("under dryRun every write succeeds, and none is stored", function* () {
  const writes = yield* everyWrite
  const before = yield* stored
  const [applied] = yield* Middleware.around(dryRun())(Effect.all(writes))
  expect(applied.data).toEqual({ a: "2" })
  expect(yield* stored).toEqual(before)
})

onCluster("under readOnly every write is refused, and reads go on", function* () {
  const guarded = Middleware.around(readOnly())
  const errors = yield* guarded(Effect.forEach(yield* everyWrite, Effect.flip))
  for (const { message } of errors) expect(message).toContain("refused by readOnly")
  expect((yield* guarded(get(ConfigMap, "kept"))).data).toEqual({ a: "1" })
})

onCluster("warnings reports each of the server's warnings once", function* () {
  const heard: Array<string> = []
  const onWarning = (text: string) => Effect.sync(() => void heard.push(text))
  const sloppy = create(ConfigMap, { metadata: { generateName: "w-" }, a: 1, b: 2 }, { fieldValidation: "Warn" })
  yield* Middleware.around(warnings({ onWarning }))(Effect.all([sloppy, sloppy]))
  expect(heard).toEqual([`unknown field "a"`, `unknown field "b"`])
})
