// Requests that must not get past a webhook unseen, and objects that a webhook must not trap.
import { expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { create, get, Patch, patch, remove, removeAll } from "@kubeverb/crud"
import { ConfigMap, Job, Pod, Service, ValidatingWebhookConfiguration } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { serveWebhooks } from "@kubeverb/operator-testing"
import { exec } from "@kubeverb/pod"
import { controlPlane, onCluster, unique } from "@kubeverb/test/cluster"
import { Admission, Webhook } from "@kubeverb/webhook"
import { Effect, Logger, Schema as S } from "effect"

const serve = (...webhooks) => serveWebhooks({ name: unique("set"), webhooks }).pipe(Effect.provide(Logger.layer([])))
const refusalOf = (effect) => Effect.map(Effect.flip(effect), ({ message }) => message)
const spec = { containers: [{ name: "main", image: "app:1" }] }
const allow = () => {}
const label = Patch.merge({ metadata: { labels: { edited: "yes" } } })

onCluster("a validator for exec is called", function* () {
  const seen = []
  const noShell = ({ operation, name, object }) => (
    seen.push([operation, name, object.command]),
    Admission.deny("no shells")
  )
  yield* serve(Admission.validate(Pod, noShell, { subresource: "exec" }))
  yield* create(Pod, { metadata: { name: "web" }, spec })
  expect(yield* refusalOf(exec(Pod, "web", ["sh"]))).toContain("no shells")
  expect(seen).toEqual([["CONNECT", "web", controlPlane ? ["sh"] : undefined]])
})

it.each([
  [Admission.validate(Pod, allow, { subresource: "attach", operations: ["CREATE"] }), "is a CONNECT"],
  [Admission.validate(Pod, allow, { subresource: "exec", labels: { a: "b" } }), "labels never match"],
  [Admission.mutate(Service, allow, { subresource: "proxy" }), "no object to mutate"],
  [Admission.validate(Pod, allow, { operations: ["CONNECT"] }), "CONNECT is only for"],
  [Admission.validate(Pod, allow, { subresource: "log" }), "no subresource log"],
  [Admission.validate(ConfigMap, allow, { subresource: "status" }), "no subresource status"],
  [Admission.validate(Pod, allow, { subresource: "status", operations: ["CREATE"] }), "is an UPDATE"],
  [Admission.validate(Pod, allow, { namespaceLabels: "a=b,a!=b" }), "nothing can match"],
  [Admission.validate(ValidatingWebhookConfiguration, allow), "calls no webhook"],
])("a webhook that could never be called is refused: %#", (webhook, message) => {
  expect(() => Webhook.configurations({ name: "set", webhooks: [webhook] }, { url: "https://127.0.0.1" })).toThrow(
    message,
  )
})

it("so is one whose only namespace is exempt", () => {
  const operator = Operator.make({ name: "policy", webhooks: [Admission.validate(Pod, allow)] })
  const manifests = (namespaces) => Operator.manifests(operator, { image: "policy", namespace: "ops", namespaces })
  expect(() => manifests(["ops", "kube-system"])).toThrow("would never be called")
  expect(manifests(["ops", "shop"]).at(-1).kind).toBe("ValidatingWebhookConfiguration")
})

onCluster("the deletion of a collection names each object", function* () {
  const keep = ({ name }) => (name === "ledger" ? Admission.deny("keep it") : undefined)
  yield* serve(Admission.validate(ConfigMap, keep, { operations: ["DELETE"] }))
  yield* create(ConfigMap, { metadata: { name: "ledger", labels: { team: "a" } } })
  expect(yield* refusalOf(removeAll(ConfigMap, { labels: { team: "a" } }))).toContain("keep it")
})

onCluster("an object that is older than a mutation can be updated, and what is mutable is mutated", function* () {
  const names = {
    group: `${unique("g")}.example.com`,
    version: "v1",
    kind: "Disk",
    plural: "disks",
    scope: "Namespaced",
  }
  const Disk = Crd.make({
    ...names,
    spec: S.Struct({ zone: S.String, tier: S.String }),
    rules: [{ at: "spec.zone", rule: "self == oldSelf" }],
  })
  const metadata = { name: "old" }
  yield* Crd.install(Disk)
  yield* create(Disk, { metadata, spec: { zone: "a", tier: "a" } })
  yield* create(Pod, { metadata: { ...metadata, finalizers: ["example.com/a"] }, spec })
  yield* create(Job, { metadata, spec: { template: { spec: { ...spec, restartPolicy: "Never" } } } })
  const inject = (pod) => {
    pod.containers = [
      { name: "sidecar", image: "sidecar" },
      { ...pod.containers.at(-1), image: "mirror/app:1" },
    ]
    pod.tolerations = [
      ...(pod.tolerations ?? []).filter(({ key }) => key !== "spot"),
      { key: "spot", operator: "Exists" },
    ]
    pod.hostname = "injected"
  }
  yield* serve(
    Admission.mutate(Pod, ({ object }) => (inject(object.spec), object)),
    Admission.mutate(Job, ({ object }) => (inject(object.spec.template.spec), (object.spec.parallelism = 2), object)),
    Admission.mutate(Disk, ({ object }) => ({ ...object, spec: { zone: "b", tier: "b" } })),
  )
  const pod = (yield* patch(Pod, "old", label)).spec
  expect(pod.containers).toMatchObject([{ name: "main", image: "mirror/app:1" }])
  expect([pod.tolerations.at(-1).key, pod.hostname]).toEqual(["spot", undefined])
  expect((yield* patch(Job, "old", label)).spec).toMatchObject({ parallelism: 2, template: { spec } })
  expect((yield* patch(Disk, "old", label)).spec).toEqual({ zone: "a", tier: "b" })
  expect((yield* create(Pod, { metadata: { name: "new" }, spec })).spec.containers).toHaveLength(2)
  yield* remove(Pod, "old")
  yield* patch(Pod, "old", Patch.merge({ metadata: { finalizers: null } }))
  expect(yield* refusalOf(get(Pod, "old"))).toContain("not found")
})
