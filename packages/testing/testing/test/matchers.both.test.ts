import "@kubeverb/testing/vitest"
import { apply } from "@kubeverb/apply"
import { get, list } from "@kubeverb/crud"
import { ConfigMap, Service } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { expect, it } from "vitest"

const settings = { metadata: { name: "settings" }, data: { mode: "fast", size: "1" } }

onCluster("toHaveObject finds an object by name, and says what is there instead", function* () {
  const name = `${(yield* apply(ConfigMap, settings)).metadata.namespace}/settings`
  const objects = yield* list(ConfigMap)
  expect(objects).toHaveObject("settings")
  expect(objects).toHaveObject(name, { data: { mode: expect.stringMatching(/^f/) } })
  expect(objects).not.toHaveObject("other/settings")
  expect(() => expect(objects).toHaveObject("setings")).toThrow(
    `called "setings", but there are only:\n  ConfigMap ${name}`,
  )
  expect(() => expect([]).toHaveObject("settings")).toThrow("but there are no objects")
  expect(() => expect(objects).not.toHaveObject("settings")).toThrow(`expected ConfigMap ${name} not to exist`)
  expect(() => expect(objects).toHaveObject("settings", { data: { mode: "slow" } })).toThrow(
    expect.objectContaining({
      message: `ConfigMap ${name} exists, but its fields differ`,
      actual: { data: { mode: "fast" } },
    }),
  )
})

onCluster("toHaveFieldOwner takes a field as a conflict names it", function* () {
  const service = (targetPort: number) => ({
    metadata: { name: "web", finalizers: ["example.com/keep"], labels: { "example.com/a.b": String(targetPort) } },
    spec: { ports: [{ port: 80, targetPort }] },
  })
  const object = yield* apply(Service, service(1), { fieldManager: "alice" })
  const { reason } = yield* Effect.flip(apply(Service, service(2), { fieldManager: "bob" }))
  const conflicts = reason._tag === "ApplyConflict" ? reason.conflicts : []
  expect(conflicts).toHaveLength(2)
  for (const { field, manager } of conflicts) expect(object).toHaveFieldOwner(field, manager)
  expect(object).toHaveFieldOwner('metadata.finalizers[="example.com/keep"]', "alice")
  expect(object).toHaveFieldOwner('.spec.ports[port=80,protocol="TCP"]', "alice")
  expect(object).not.toHaveFieldOwner(".spec", "alice")
  expect(() => expect(object).toHaveFieldOwner(conflicts[0]!.field, "bob")).toThrow(
    /"bob" to own .*, but it is owned by "alice"/,
  )
  expect(() => expect(object).toHaveFieldOwner(".spec.type", "alice")).toThrow(/nobody does.*\.targetPort \("alice"\)/s)
})

onCluster("toFailWith takes an error, a Result or an Exit", function* () {
  const missing = get(ConfigMap, "missing")
  const error = yield* Effect.flip(missing)
  expect(error).toFailWith("NotFound", { code: 404, message: expect.stringContaining("missing") })
  expect(yield* Effect.result(missing)).toFailWith("NotFound")
  expect(yield* Effect.exit(missing)).not.toFailWith("Conflict")
  yield* Effect.promise(() => expect(Promise.reject(error)).rejects.toFailWith("NotFound"))

  const success = yield* Effect.exit(apply(ConfigMap, settings))
  const defect = yield* Effect.exit(Effect.die(new Error("a bug")))
  expect(() => expect(success).toFailWith("Conflict")).toThrow(/but it succeeded with ConfigMap .*\/settings/)
  expect(() => expect(defect).toFailWith("Conflict")).toThrow(/no KubeError.*a bug/s)
  expect(() => expect(error).toFailWith("Conflict")).toThrow(
    `with Conflict, but it failed with NotFound: ${error.message}`,
  )
  expect(() => expect(error).toFailWith("NotFound", { code: 410 })).toThrow("the error's fields differ")
})

it("no matcher passes on a value that it does not understand, even negated", () => {
  expect(() => expect(undefined).not.toHaveObject("x")).toThrow("expected an array of Kubernetes objects")
  expect(() => expect(settings).not.toHaveFieldOwner(".data", "x")).toThrow("expected an object with managedFields")
  expect(() => expect(settings).not.toFailWith("Gone")).toThrow("expected an error, a Result or an Exit")
  expect(() => expect(get(ConfigMap, "x")).not.toFailWith("Gone")).toThrow("an Effect that has not run")
})
