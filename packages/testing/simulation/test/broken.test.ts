// Programs that end every run alike, and are wrong all the same.
import { createHash, randomUUID } from "node:crypto"
import { apply } from "@kubeverb/apply"
import { get, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, PersistentVolumeClaim as Claim, Secret, StatefulSet } from "@kubeverb/kinds"
import { own, TerminalError } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import { Effect, Random } from "effect"
import { describe, expect, it } from "vitest"
import { claim, deployment } from "./sites.ts"
import { add, App, cluster, drop, edit, fails, metadata, operate, passes } from "./support.ts"

const page = own(ConfigMap, { metadata })
const settings = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" } }
const withSettings = { objects: [...cluster.objects, settings] }
const random = (use) => Effect.flatMap(Random.next, (n) => use({ password: String(n) }))
const password = (options = {}) => random((stringData) => own(Secret, { metadata, stringData }, options))
const reconciling = (reconcile, more = {}) => operate({ owns: [ConfigMap, Secret, Claim], reconcile, ...more })
const onError = (undo) =>
  Effect.tapError(
    get(StatefulSet, "none").pipe(Effect.catchReason("KubeError", "NotFound", () => Effect.void)),
    () => undo,
  )

it.each([
  [
    "NeverSettled",
    /reconcile of App default\/shop keeps failing: Cannot read/,
    { program: reconciling(async (app) => app.spec.a.b) },
  ],
  [
    "NeverSettled",
    /keeps failing: too large/,
    {
      program: reconciling(({ spec }) => (spec.n ? Effect.fail("too large") : page)),
      steps: [add(), edit({ n: 9 }), drop],
    },
  ],
  ["NeverSettled", /keeps failing: it is interrupted/, { program: reconciling(() => Effect.never) }],
  [
    "NeverSettled",
    /the program keeps failing: no luck/,
    { program: Effect.forever(Effect.delay(Effect.logError("no luck"), "1 minute")) },
  ],
  ["NoEffect", /did nothing after/, { program: reconciling(() => page, { filter: () => false }) }],
  [
    "NoEffect",
    /refuses App default\/shop: no\n.*mayRefuseAll/,
    { program: reconciling(() => Effect.fail(new TerminalError({ message: "no" }))) },
  ],
  [
    "ChangedByRestart",
    /data.password has another value/,
    { program: reconciling(() => password()), faults: ["Restart"], runs: 2 },
  ],
  [
    "ChangedByRestart",
    /ConfigMap default\/shop: data.password should be/,
    { program: reconciling(() => random((data) => own(ConfigMap, { metadata, data }))), faults: ["Restart"], runs: 2 },
  ],
  [
    "DataLost",
    /PersistentVolumeClaim default\/shop was deleted and made anew/,
    {
      program: reconciling(() => Effect.andThen(own(Claim, claim("shop")), onError(remove(Claim, "shop")))),
      cluster: { ...cluster, workloads: true },
      // That a later step deletes the claim is no excuse.
      steps: [add(), drop],
      faults: ["ServerError"],
      runs: 14,
    },
  ],
  [
    "DataLost",
    /Secret default\/shop: data.password was replaced/,
    {
      program: reconciling(() => Effect.andThen(password({ once: true }), onError(password()))),
      faults: ["ServerError"],
      runs: 14,
    },
  ],
])("%s %s", async (tag, message, scenario) => {
  const error = await fails({ steps: [add()], runs: 0, ...scenario })
  expect([error.reason._tag, error.message]).toEqual([tag, expect.stringMatching(message)])
})

const needsSettings = reconciling(() => Effect.andThen(get(ConfigMap, "settings"), page))

it.each([
  ["waits for what a later step brings", { program: needsSettings, steps: [add(), apply(ConfigMap, settings)] }],
  [
    "misses what a step took away",
    { program: needsSettings, cluster: withSettings, steps: [add(), remove(ConfigMap, "settings")] },
  ],
])("a program passes that %s", async (_, scenario) => {
  expect((await passes({ ...scenario, runs: 0 })).errors).toBeGreaterThan(0)
})

const notReady = setCondition(App, "shop", { type: "Ready", status: "False", reason: "TooLarge" })
const terminal = Effect.fail(new TerminalError({ message: "too large" }))

describe.each([
  ["sets a condition and fails", "NeverSettled", Effect.andThen(notReady, Effect.fail("too large"))],
  ["writes and throws a TerminalError", "NoEffect", Effect.andThen(page, terminal)],
  ["only throws a TerminalError", "NoEffect", terminal],
])("a reconciler that %s", (_, tag, refuse) => {
  const finalizer = { name: "example.com/page", cleanup: () => Effect.void }
  const program = reconciling(({ spec }) => (spec.isGood ? Effect.void : refuse), { finalizer })
  const good = { apiVersion: "example.com/v1", kind: "App", metadata: { name: "blog" }, spec: { isGood: true } }

  it("fails if no object works, although its cleanup does", async () => {
    const { reason, message } = await fails({ program, steps: [add(), edit({ n: 1 }), drop], runs: 0 })
    expect([reason._tag, message]).toEqual([
      tag,
      expect.stringMatching(/no object works.*App default\/shop.*too large/),
    ])
  })

  it.each([
    ["beside an object that works", { steps: [add(), apply(App, good)] }],
    ["beside one that was there from the start", { steps: [add()], cluster: { objects: [...cluster.objects, good] } }],
    ["if the object worked before", { steps: [add({ isGood: true }), edit({ isGood: false })] }],
    ["if it works later", { steps: [add(), edit({ isGood: true })] }],
    ["with mayRefuseAll", { steps: [add()], mayRefuseAll: true }],
  ])("passes %s", async (_, scenario) => {
    expect((await passes({ program, ...scenario, runs: 0 })).requests).toBeGreaterThan(0)
  })

  it("passes beside an object that it deletes once that has worked", async () => {
    const done = remove(App, "blog", { ignoreNotFound: true })
    const oneShot = reconciling(({ spec }) => (spec.isGood ? done : refuse))
    expect((await passes({ program: oneShot, steps: [apply(App, good), add()], runs: 0 })).writes).toBeGreaterThan(0)
  })
})

it("the checksum of a secure password is no difference, nor are the names of the pods that have it", async () => {
  const program = operate({
    owns: [Secret, Deployment],
    reconcile: Effect.fn(function* () {
      const { data } = yield* own(Secret, { metadata, stringData: { password: randomUUID() } }, { once: true })
      const checksum = createHash("sha256").update(JSON.stringify(data)).digest("hex")
      yield* own(Deployment, deployment("shop", { args: [checksum] }))
    }),
  })
  const scenario = { program, cluster: { ...cluster, workloads: true }, steps: [add()] }
  expect((await passes({ ...scenario, faults: ["Crash"], runs: 4 })).runs).toBe(4)
})

it("the name of a provisioned volume is no difference", async () => {
  const { spec } = deployment("shop")
  const cleanup = () =>
    Effect.all([
      remove(StatefulSet, "shop", { ignoreNotFound: true }),
      remove(Claim, "data-shop-0", { ignoreNotFound: true }),
    ])
  const program = operate({
    owns: [StatefulSet],
    reconcile: () => own(StatefulSet, { metadata, spec: { ...spec, volumeClaimTemplates: [claim("data")] } }),
    finalizer: { name: "example.com/claims", cleanup },
  })
  const scenario = { program, cluster: { ...cluster, workloads: true }, steps: [add(), drop, add()] }
  expect((await passes({ ...scenario, faults: ["EarlySteps"], runs: 20 })).runs).toBe(20)
})
