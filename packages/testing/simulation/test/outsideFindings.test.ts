// One bug in a call to an outside system shows under many faults, and in many ways. It is one finding.
import { patchStatus } from "@kubeverb/patch-status"
import { Context, Effect, Layer } from "effect"
import { expect, it } from "vitest"
import { add, App, drop, fails, metadata, operate } from "./support.ts"

class Cloud extends Context.Service<Cloud, any>()("Cloud") {}

const layer = Layer.sync(Cloud, () => {
  const databases = new Map<string, { name: string }>()
  const records = new Set<string>()
  let count = 0
  return {
    databases,
    records,
    create: (name) =>
      Effect.sync(() => {
        databases.set(`db-${++count}`, { name })
        return `db-${count}`
      }),
    destroy: (id) => Effect.sync(() => databases.delete(id)),
    register: (name) => Effect.sync(() => records.add(name)),
  }
})

const create = Cloud.use((cloud) => cloud.create("shop"))
const createOnce = ({ status }) =>
  status?.id ? Effect.void : Effect.flatMap(create, (id) => patchStatus(App, { metadata, status: { id } }))
const finalizer = { name: "example.com/db", cleanup: ({ status }) => Cloud.use((cloud) => cloud.destroy(status?.id)) }
const findingsOf = async (controller, state, steps = [add(), drop]) => {
  const faults = ["Crash", "ServerError", "OutsideError", "OutsideLostAnswer", "Restart", "EarlySteps"]
  const outside = { layer, state: Cloud.useSync(state) }
  return (await fails({ program: operate(controller), outside, steps, faults, runs: 60 })).findings
}

it.each([
  ["is made at every reconcile", { reconcile: () => create }],
  ["is repeated if its result was not stored", { reconcile: createOnce, finalizer }],
  ["has its errors swallowed", { reconcile: (app) => Effect.ignore(createOnce(app)), finalizer }],
])("a call that %s is one finding", async (_, controller) => {
  const findings = await findingsOf(controller, ({ databases }) => databases)
  expect(findings.map(({ message }) => message)).toHaveLength(1)
})

it("bugs in two calls, to two parts of the state, are two findings", async () => {
  const register = Effect.ignore(Cloud.use((cloud) => cloud.register("shop")))
  const createIfMissing = Cloud.use(({ databases }) => (databases.size > 0 ? Effect.void : Effect.ignore(create)))
  const reconcile = () => Effect.andThen(register, createIfMissing)
  const findings = await findingsOf({ reconcile }, ({ databases, records }) => ({ databases, records }), [add()])
  expect(findings.map(({ reason }: any) => reason.differences[0].field)).toEqual([
    'state.records["shop"]',
    "state.databases.db-1.name",
  ])
})
