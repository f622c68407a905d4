import { Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { ConfigMap, CSINode, Lease } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { Admission, Conversion, Webhook } from "@kubeverb/webhook"
import { Effect, Logger, Result, Schema } from "effect"
import { expect, it } from "vitest"

/** What a webhook answers to a review whose `request` has these fields, as text. */
const answerOf = async (webhook, review: string, fields: string) => {
  let endpoint
  const transport = { supplyWebhooks: (supplied) => Effect.sync(() => void ([endpoint] = supplied)) }
  const body = `{${review},"request":{"uid":"u",${fields}}}`
  const program = Effect.andThen(Webhook.supply({ name: "test", webhooks: [webhook] }), () => endpoint.handle(body))
  const reply = await Effect.runPromise(
    program.pipe(Effect.scoped, Effect.provideService(Transport, transport as never), Effect.provide(Logger.layer([]))),
  )
  return reply.body
}
const admission = `"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview"`
const creating = (more = "") =>
  `"operation":"CREATE","object":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"}${more}}`
const twins = ["1700000000000000001", "1700000000000000002"]

const base = { group: "example.com", version: "v1", kind: "Item", plural: "items", scope: "Namespaced" } as const
const older = Crd.make({ ...base, version: "v1alpha1", spec: Schema.Struct({ old: Schema.Int }) })
const Item = Crd.addVersion(Crd.make({ ...base, spec: Schema.Struct({ id: Schema.Int }) }), older, {
  toStorage: (item) => ({ ...item, spec: { id: item.spec.old } }),
  fromStorage: (item) => ({ ...item, spec: { old: item.spec.id } }),
})

it.each([
  function* () {
    yield* Admission.deny("no")
  },
  async () => Effect.fail("no"),
  () => Effect.sync(() => Effect.fail("no")),
  () => Result.fail("no"),
  () => "no",
  () => ({ allowed: false }),
  () => ({ response: { allowed: false } }),
  () => [{ field: "spec", message: "no" }],
  () => [undefined, Admission.deny("no")],
])("a validator whose checks did not run approves nothing: %#", async (handler) => {
  const { response } = JSON.parse(
    await answerOf(Admission.validate(ConfigMap, handler as never), admission, creating()),
  )
  expect([response.allowed, response.status.code]).toEqual([false, 500])
})

it.each([undefined, true, { allowed: true }, [undefined], { metadata: { name: "a" } }])(
  "what a validator's last step leaves behind is no refusal: %j",
  async (result) => {
    expect(
      await answerOf(
        Admission.validate(ConfigMap, () => result),
        admission,
        creating(),
      ),
    ).toContain('"allowed":true')
  },
)

it("an object that is too deep for a mutation is denied", async () => {
  const deep = creating(`,"a":${"[".repeat(10_000)}${"]".repeat(10_000)}`)
  expect(
    await answerOf(
      Admission.mutate(ConfigMap, ({ object }) => object),
      admission,
      deep,
    ),
  ).toContain('"allowed":false')
})

it("a conversion is not misled by brackets and quotes in strings", async () => {
  const metadata = { name: "a", annotations: { a: '}]"{', b: "\\" } }
  const objects = JSON.stringify(
    [1, 2].map((old) => ({ apiVersion: older.apiVersion, kind: "Item", metadata, spec: { old } })),
  )
  const review = `"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview"`
  const body = await answerOf(
    Conversion.make(Item),
    `${review},"response":{"result":{"metadata":{}}}`,
    `"objects":${objects},"desiredAPIVersion":"example.com/v1"`,
  )
  expect(JSON.parse(body).response.convertedObjects).toMatchObject([1, 2].map((id) => ({ metadata, spec: { id } })))
})

it("a mutation is refused rather than mistake one large integer for another", async () => {
  const dropLast = Admission.mutate(ConfigMap, ({ object }) => (object.ids.pop(), object))
  expect(await answerOf(dropLast, admission, creating(`,"ids":[${twins.join()}]`))).toMatch(
    /"allowed":false.*neither can be moved/,
  )
})

it("a conversion gives each object its own large integer", async () => {
  const objects = twins.map(
    (id) => `{"apiVersion":"example.com/v1alpha1","kind":"Item","metadata":{"name":"a"},"spec":{"old":${id}}}`,
  )
  const review = `"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview"`
  const body = await answerOf(
    Conversion.make(Item),
    review,
    `"desiredAPIVersion":"example.com/v1","objects":[${objects.join()}]`,
  )
  expect(body.match(/(?<="id":)\d+/g)).toEqual(twins)
})

it("manifests spare what a node needs, and hold no conversion that nothing serves", () => {
  const install = { image: "operator:1", namespace: "ops" }
  const webhooks = [Admission.validate(Lease, () => {}), Admission.validate(CSINode, () => {})]
  const configuration = Operator.manifests(Operator.make({ name: "test", webhooks }), install).find(({ kind }) =>
    kind.startsWith("Validating"),
  )
  expect(configuration?.["webhooks"]).toMatchObject(
    webhooks.map(() => ({ matchConditions: [{ expression: expect.stringMatching(/system:nodes.*node-controller/) }] })),
  )
  expect(() => Operator.manifests(Operator.make({ name: "test" }), { ...install, crds: [Item] })).toThrow(
    /add Conversion.make/,
  )
})
