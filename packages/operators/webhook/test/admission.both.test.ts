import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { KubeRequest, Transport, Verb } from "@kubeverb/core"
import { create, get, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Namespace, Pod } from "@kubeverb/kinds"
import { serveWebhooks } from "@kubeverb/operator-testing"
import { installCrd, onCluster, unique } from "@kubeverb/test/cluster"
import { Admission } from "@kubeverb/webhook"
import { Effect, Logger } from "effect"

const serve = (...webhooks) => serveWebhooks({ name: unique("set"), webhooks }).pipe(Effect.provide(Logger.layer([])))
const map = (name, labels?) => ({ metadata: { name, labels }, data: { trail: "" } })
const append = (mark, options?) =>
  Admission.mutate(ConfigMap, ({ object }) => ({ ...object, data: { trail: object.data.trail + mark } }), options)
const trailOf = (object) => Effect.map(create(ConfigMap, object), ({ data }) => data.trail)

onCluster("a handler is told the operation, the objects, the user and the dry run", function* () {
  const seen = []
  const record = ({ operation, object, oldObject, name, namespace, dryRun, user }) =>
    void seen.push([
      operation,
      object.data.trail,
      oldObject?.data.trail,
      name,
      namespace,
      dryRun,
      user.groups.includes("system:masters"),
    ])
  yield* serve(Admission.validate(ConfigMap, record, { operations: ["CREATE", "UPDATE", "DELETE"] }))
  const { namespace } = yield* Transport
  yield* create(ConfigMap, map("a"), { dryRun: true })
  yield* apply(ConfigMap, map("a"))
  yield* patch(ConfigMap, "a", Patch.merge({ data: { trail: "x" } }))
  yield* remove(ConfigMap, "a")
  expect(seen).toEqual([
    ["CREATE", "", undefined, "a", namespace, true, true],
    ["CREATE", "", undefined, "a", namespace, false, true],
    ["UPDATE", "x", "", "a", namespace, false, true],
    ["DELETE", "x", "x", "a", namespace, false, true],
  ])
})

onCluster("a denial reaches the client with its causes and warnings, and nothing else is an approval", function* () {
  const cause = { field: "data.trail", message: "is empty" }
  const handlers = {
    causes: ({ warn }) => (warn("mind\nthe gap"), Effect.fail(Admission.deny(cause))),
    plain: async () => Admission.deny("not today"),
    defect: () => Effect.die(new Error("boom")),
    rejects: () => Promise.reject(new Error("bang")),
    verb: (_, { run }) => run(get(ConfigMap, "absent")),
    boolean: () => false,
    slow: () => Effect.never,
  }
  yield* serve(
    Admission.validate(ConfigMap, (request, call) => handlers[request.name](request, call), {
      name: "a.b.c",
      timeout: "2 seconds",
    }),
  )
  const errors = yield* Effect.forEach(Object.keys(handlers), (name) => Effect.flip(create(ConfigMap, map(name))))
  expect(
    errors.map(({ code, status }) => [
      code,
      status.message.replace('admission webhook "a.b.c" denied the request: ', ""),
    ]),
  ).toEqual([
    [422, "data.trail: is empty"],
    [403, "not today"],
    [500, "the webhook failed: boom"],
    [500, "the webhook failed: bang"],
    [500, expect.stringContaining(`${(yield* Transport).namespace}/absent`)],
    [500, "the webhook failed: it returned false: refuse with Admission.deny"],
    [500, "the webhook failed: it did not respond in 1.8 seconds"],
  ])
  expect(errors[0].reason.causes).toEqual([{ ...cause, reason: "FieldValueInvalid" }])
  expect(errors[0].headers["warning"]).toBe('299 - "mind the gap"')
  expect(yield* list(ConfigMap)).toEqual([])
})

onCluster("mutations run in order, once more if needed, and before validation", function* () {
  const validated = []
  const unchanged = Admission.mutate(ConfigMap, ({ object }) => (validated.push("last"), object), {
    reinvocationPolicy: "IfNeeded",
  })
  const validate = Admission.validate(ConfigMap, ({ object }) => void validated.push(object.data.trail))
  yield* serve(
    validate,
    append("a", { reinvocationPolicy: "IfNeeded" }),
    append("b", { labels: { b: "yes" } }),
    unchanged,
  )
  expect(yield* trailOf(map("one"))).toBe("a")
  expect(yield* trailOf(map("two", { b: "yes" }))).toBe("aba")
  expect(validated).toEqual(["last", "a", "last", "last", "aba"])
})

onCluster("selectors, match conditions and subresources choose the requests", function* () {
  const condition = (expression) => ({ matchConditions: [{ name: "c", expression }] })
  yield* serve(
    append("n", { namespaceLabels: { tier: { in: ["gold"] } } }),
    append("l", { labels: "mark" }),
    append("c", condition('object.metadata.name.startsWith("c")')),
    append("i", { ...condition("object.data.absent == 'x'"), failurePolicy: "Ignore" }),
    append("f", { ...condition("object.data.absent == 'x'"), labels: "broken" }),
    Admission.validate(Pod, () => Admission.deny("no status"), { subresource: "status" }),
  )
  expect(yield* Effect.forEach([map("a"), map("b", { mark: "" }), map("c")], trailOf)).toEqual(["", "l", "c"])
  expect((yield* patch(ConfigMap, "b", Patch.merge({ metadata: { labels: null } }))).data.trail).toBe("ll")
  const broken = yield* Effect.flip(trailOf(map("d", { broken: "" })))
  expect([broken.code, broken.status.message]).toEqual([403, expect.stringContaining("no such key: absent")])
  yield* create(Pod, { metadata: { name: "p" }, spec: { containers: [{ name: "c", image: "i" }] } })
  expect(
    (yield* Effect.flip(patch(Pod, "p", Patch.merge({ status: { message: "m" } }), { subresource: "status" }))).message,
  ).toContain("no status")

  yield* patch(Namespace, (yield* Transport).namespace, Patch.merge({ metadata: { labels: { tier: "gold" } } }))
  const dryRun = Effect.map(create(ConfigMap, map("e"), { dryRun: true }), ({ data }) => data.trail)
  expect(yield* Effect.repeat(dryRun, { until: Boolean, times: 1000 })).toBe("n")
})

onCluster("what a mutation adds gets its defaults, and is owned by nobody", function* () {
  const addSidecar = ({ object }) => (object.spec.containers.unshift({ name: "sidecar", image: "s:1" }), object)
  yield* serve(Admission.mutate(Pod, addSidecar, { operations: ["CREATE"] }))
  const { spec, metadata } = yield* apply(Pod, {
    metadata: { name: "p" },
    spec: { containers: [{ name: "c", image: "i" }] },
  })
  expect(spec.containers).toMatchObject([
    { name: "sidecar", imagePullPolicy: "IfNotPresent" },
    { name: "c", imagePullPolicy: "Always" },
  ])
  expect(JSON.stringify(metadata.managedFields)).not.toContain("sidecar")
})

onCluster("a mutation of a custom resource keeps the fields that it does not know", function* () {
  const Thing = { ...(yield* installCrd("Thing", "things")), plural: "things", scope: "Namespaced" }
  const change = ({ object, warn }) => (
    warn("changed"),
    { ...object, spec: { ...object.spec, "a/b~": 1, gone: undefined } }
  )
  yield* serve(Admission.mutate(Thing, change))
  const request = KubeRequest.post({
    apiVersion: Thing.apiVersion,
    kind: "Thing",
    metadata: { name: "t" },
    spec: { gone: 1, kept: [{ x: null }] },
  })
  const { headers, body } = yield* Verb.send(request(yield* Verb.collection("create", Thing)))
  expect([JSON.parse(body).spec, headers["warning"]]).toEqual([{ "a/b~": 1, kept: [{ x: null }] }, '299 - "changed"'])
})
