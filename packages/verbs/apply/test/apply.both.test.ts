import { expect } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { FieldManager, Transport } from "@kubeverb/core"
import { get, Patch, patch } from "@kubeverb/crud"
import { ConfigMap, NetworkPolicy, Role, Secret } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"

const metadata = { name: "sample" }
const managers = (object: ConfigMap) => object.metadata.managedFields?.map(({ manager }) => manager)

onCluster(
  "creates in the transport's namespace, changes nothing the second time, and leaves the caller's object alone",
  function* () {
    const object = Object.freeze({ metadata: Object.freeze({ ...metadata }), data: { a: "1" } })
    const first = yield* apply(ConfigMap, object)
    expect(first).toMatchObject({
      kind: "ConfigMap",
      metadata: { namespace: (yield* Transport).namespace },
      data: { a: "1" },
    })
    expect(managers(first)).toEqual(["kubeverb"])
    expect(yield* apply(ConfigMap, object)).toEqual(first)
  },
)

onCluster("conflicts with another manager unless forced, and removes what it drops", function* () {
  yield* apply(ConfigMap, { metadata, data: { a: "1", b: "1" } }, { fieldManager: "alice" })
  const asBob = (force: boolean) => apply(ConfigMap, { metadata, data: { a: "2" } }, { fieldManager: "bob", force })
  expect((yield* Effect.flip(asBob(false))).reason).toEqual({
    _tag: "ApplyConflict",
    conflicts: [{ manager: "alice", field: ".data.a" }],
  })
  yield* asBob(true)
  expect((yield* apply(ConfigMap, { metadata }, { fieldManager: "alice" })).data).toEqual({ a: "2" })
})

onCluster("takes the program's field manager", function* () {
  const applied = yield* Effect.provideService(
    apply(ConfigMap, { metadata, data: { a: "1" } }),
    FieldManager,
    "operator",
  )
  expect(managers(applied)).toEqual(["operator"])
})

onCluster("stores nothing on a dry run", function* () {
  expect((yield* apply(ConfigMap, { metadata, data: { a: "1" } }, { dryRun: true })).data).toEqual({ a: "1" })
  expect((yield* Effect.flip(get(ConfigMap, "sample"))).reason._tag).toBe("NotFound")
})

onCluster("keeps text that YAML would refuse or fold", function* () {
  const data = { a: "\u0000\u001b\u007f\u0085 \u009f\u2028 \u2029\ufeff\uffff 😀 é\r\n", b: "yes", c: "0644" }
  expect((yield* apply(ConfigMap, { metadata, data })).data).toEqual(data)
})

onCluster("sends names and fields as they are", function* () {
  expect((yield* apply(Role, { metadata: { name: "My Role?#:é" } })).metadata.name).toBe("My Role?#:é")
  const ingress = [{ from: [{ podSelector: { matchLabels: { app: "web" } } }] }]
  expect((yield* apply(NetworkPolicy, { metadata, spec: { podSelector: {}, ingress } })).spec?.ingress).toEqual(ingress)
})

onCluster("refuses an unknown field", function* () {
  const error = yield* Effect.flip(applyManifest({ apiVersion: "v1", kind: "ConfigMap", metadata, date: {} }))
  expect([error.code, error.message]).toEqual([500, expect.stringContaining(".date: field not declared")])
})

onCluster("does not repeat a Secret's value of the wrong type", function* () {
  const error = yield* Effect.flip(apply(Secret, { metadata, stringData: { pin: 918273645 as never } }))
  expect(error.message).toMatch(/\.stringData\.pin: expected string$/)
})

onCluster("finds the plural of a kind that was just installed", function* () {
  const { apiVersion, kind } = yield* installCrd("Policy", "policies")
  expect((yield* applyManifest({ apiVersion, kind, metadata, spec: { size: 1 } })).spec).toEqual({ size: 1 })
})

onCluster("refuses a manifest that names no kind", function* () {
  for (const object of [{ metadata }, { apiVersion: "v1", metadata }, null, "text"]) {
    expect((yield* Effect.flip(applyManifest(object as never))).reason._tag).toBe("InvalidRequest")
  }
})

onCluster("removes a key that is dropped from stringData, as a patch does one that is null", function* () {
  yield* apply(Secret, { metadata, stringData: { ada: "é", bob: "2", eve: "3" } })
  const applied = yield* apply(Secret, { metadata, data: { cy: "NA==" }, stringData: { ada: "é", bob: "2" } })
  expect(applied.data).toEqual({ ada: "w6k=", bob: "Mg==", cy: "NA==" })
  const patched = yield* patch(Secret, "sample", Patch.merge({ stringData: { ada: "1", bob: null } }))
  expect(patched.data).toEqual({ ada: "MQ==", cy: "NA==" })
})

onCluster("does not take a Promise that was not awaited for a Secret with no keys", function* () {
  const stringData = { ada: "1" }
  yield* apply(Secret, { metadata, stringData })
  for (const fields of [{ stringData: Promise.resolve(stringData) }, { data: Promise.resolve({}), stringData }]) {
    const { message } = yield* Effect.flip(apply(Secret, { metadata, ...fields } as never))
    expect(message).toContain("is of the type Promise")
  }
  expect((yield* get(Secret, "sample")).data).toEqual({ ada: "MQ==" })
})
