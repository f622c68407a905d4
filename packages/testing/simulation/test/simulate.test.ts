import { randomUUID } from "node:crypto"
import { readFile } from "node:fs/promises"
import { apply } from "@kubeverb/apply"
import { create, get, getOption, list, ownerReference, remove } from "@kubeverb/crud"
import { ConfigMap, Secret, Service } from "@kubeverb/kinds"
import { own, requeueAfter } from "@kubeverb/operator"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { simulate, simulatePromise } from "@kubeverb/simulation"
import { runScript } from "@kubeverb/test/run"
import { informer, waitFor } from "@kubeverb/watch"
import { Clock, Effect, Logger, Option, Random, Stream } from "effect"
import { describe, expect, it } from "vitest"
import { add, App, cluster, Dns, dns, drop, edit, fails, metadata, operate, passes } from "./support.ts"
import { swallowing } from "./swallowing.ts"

const runs = 40
const forever = (effect) => Effect.andThen(effect, Effect.never)

describe("a failure", () => {
  it("explains itself, and can be replayed with the program's logs", async () => {
    const error = await fails(swallowing)
    expect(error.message.replace(/"[\w-]{20,}"/, "…")).toMatchInlineSnapshot(`
      "Diverged: after step 1, the cluster settled in another state than it does without faults.

      Faults:
        the server answers "apply Secret default/shop" with a 500

      Differences:
        Secret default/shop is missing

      Timeline:
           1.000s  step 1   create App default/shop
           1.001s  program  apply ConfigMap default/shop
           1.001s  FAULT    the server answers "apply Secret default/shop" with a 500

      To replay this run with the program's logs, add:
        replay: …"
    `)
    const logs: Array<string> = []
    const replayed = await simulate({ ...swallowing, seed: 99, replay: error.replay }).pipe(
      Effect.flip,
      Effect.provide(Logger.layer([Logger.make(({ message }) => logs.push(String(message)))])),
      Effect.runPromise,
    )
    expect([replayed.message, logs]).toEqual([
      error.message,
      expect.arrayContaining([expect.stringMatching(/^1\.\d+s program Warn: never mind$/)]),
    ])
    expect(JSON.parse(JSON.stringify(error)).reason.differences).toEqual([
      { object: "Secret default/shop", expected: "present" },
    ])
  })

  it("has every distinct finding, each once", async () => {
    const reconcile = ({ metadata: { name } }) =>
      Effect.all([ConfigMap, Secret].map((kind) => Effect.ignore(apply(kind, { metadata: { name } }))))
    const steps = [Effect.andThen(add(), create(App, { metadata: { name: "blog" }, spec: {} }))]
    const error = await simulatePromise({
      cluster,
      program: operate({ reconcile }),
      steps,
      faults: ["ServerError"],
      runs: 12,
    }).catch((it) => it)
    expect(error.findings.map(({ reason }) => reason.differences[0].object)).toEqual([
      "ConfigMap default/shop",
      "Secret default/shop",
    ])
    expect(error.message).toMatch(/^Finding 1 of 2\. Diverged[^]*\nFinding 2 of 2\. Diverged/)
  })

  it("needs a kind of fault that was chosen", async () => {
    const { faults } = await passes({ ...swallowing, faults: ["Crash", "WatchLag"], runs: 20 })
    expect(Object.keys(faults).sort()).toEqual(["Crash", "WatchLag"])
  })

  it("is the same in another process", async () => {
    expect((await runScript("packages/testing/simulation/test/swallowing.ts")).stdout).toBe(
      `${(await fails(swallowing)).message}\n`,
    )
  })

  it("that needs two faults is found in a combination, and has no third", async () => {
    const write = apply(ConfigMap, { metadata })
    const twice = await fails({
      program: forever(Effect.all([Effect.ignore(write), Effect.ignore(write)])),
      faults: ["ServerError", "Crash"],
      runs: 100,
    })
    expect(twice.faults.map(({ _tag }) => _tag)).toEqual(["ServerError", "ServerError"])
  })
})

describe("no false alarm", () => {
  it("for what varies by chance or with time", async () => {
    const reconcile = Effect.fn(function* (app) {
      if (Option.isNone(yield* getOption(Secret, "shop"))) {
        yield* own(Secret, {
          metadata,
          stringData: {
            seeded: String(yield* Random.next),
            secure: randomUUID(),
            coin: String(yield* Random.nextBoolean),
          },
        })
      }
      const service = yield* own(Service, { metadata, spec: { type: "NodePort", ports: [{ port: 80 }] } })
      if ((yield* list(ConfigMap)).length === 0)
        yield* own(ConfigMap, { metadata: { name: `job-${yield* Random.nextInt}` }, data: { [app.metadata.uid]: "x" } })
      const status = {
        address: service.spec?.clusterIP,
        version: service.metadata.resourceVersion,
        since: app.status?.since ?? (yield* Clock.currentTimeMillis),
      }
      yield* patchStatus(App, { metadata, status })
      yield* setCondition(App, "shop", { type: "Ready", status: "True", observedGeneration: app.metadata.generation })
    })
    expect(
      (
        await passes({
          program: operate({ owns: [ConfigMap, Secret, Service], reconcile }),
          steps: [add(), edit({ n: 1 })],
          runs: 80,
        })
      ).runs,
    ).toBe(80)
  })

  it("for a program that only resyncs each hour, or backs off for minutes", async () => {
    const copy = Effect.flatMap(getOption(Secret, "source"), (source) =>
      Option.isSome(source) ? own(ConfigMap, { metadata }) : Effect.void,
    )
    const program = operate({
      owns: [ConfigMap],
      backoff: { min: "10 minutes" },
      reconcile: () => Effect.andThen(copy, requeueAfter("1 hour")),
    })
    const steps = [add(), create(Secret, { metadata: { name: "source" } }), get(ConfigMap, "shop")]
    expect((await passes({ program, steps, runs })).summary).toMatch(
      /^40 runs passed: a sample of 36 of the \d+ single faults and 4 combinations/,
    )
  })

  it("for steps that depend on the program's work", async () => {
    const finalizer = { name: "example.com/x", cleanup: () => Effect.void }
    const program = operate({ owns: [ConfigMap], finalizer, reconcile: () => own(ConfigMap, { metadata }) })
    const steps = [
      add(),
      remove(ConfigMap, "shop"),
      waitFor(ConfigMap, "shop", () => true),
      drop,
      apply(App, { metadata, spec: {} }),
    ]
    expect((await passes({ program, steps, runs: 150 })).runs).toBe(150)
  })

  it("for a child that is collected while its owner's deletion is not yet seen", async () => {
    const steps = [add(), drop]
    const onRuntime = operate({ owns: [Secret], reconcile: () => own(Secret, { metadata }) })
    const onInformers = Effect.gen(function* () {
      const [apps, secrets] = [yield* informer(App), yield* informer(Secret)]
      const child = (app) => apply(Secret, { metadata: { ...metadata, ownerReferences: [ownerReference(App, app)] } })
      yield* Stream.runForEach(Stream.merge(apps.events, secrets.events), () =>
        Effect.flatMap(apps.list(), Effect.forEach(child)),
      )
    })
    for (const program of [onRuntime, onInformers])
      expect((await passes({ program, steps })).faults.WatchLag).toBeGreaterThan(10)
  })

  it("for a program that prints", async () => {
    const program = forever(
      Effect.andThen(
        Effect.sync(() => console.log("a line from a simulated program")),
        Effect.sleep("1 second"),
      ),
    )
    expect((await passes({ program, runs: 0 })).runs).toBe(0)
  })

  it("for a field that is ignored, or an async reconciler", async () => {
    const reconcile = async ({ status }, { run }) => {
      await Promise.resolve()
      await run(patchStatus(App, { metadata, status: { turns: (status?.turns ?? 0) + 1 } }))
    }
    const scenario = { program: operate({ reconcile }), steps: [add()], runs }
    expect((await fails(scenario)).message).toMatch(/App default\/shop: status.turns should be 1, but is 2/)
    expect((await passes({ ...scenario, ignore: [{ kind: App, field: "status" }] })).runs).toBe(runs)
  })
})

it("a crash runs no finalizer, in the cluster or outside it", async () => {
  const finalizer = Effect.all([apply(Secret, { metadata }), Dns.useSync((records) => records.push("closed"))])
  const program = Effect.onInterrupt(forever(Effect.retry(apply(ConfigMap, { metadata }), { times: 9 })), () =>
    Effect.ignore(finalizer),
  )
  expect((await passes({ program, outside: dns })).faults.Crash).toBeGreaterThan(4)
})

describe("what cannot be simulated gets an error that says so", () => {
  let count = 0
  const never = new Promise(() => {})
  const write = (data) => forever(Effect.suspend(() => apply(ConfigMap, { metadata, data: data() })))
  it.each([
    [
      "NotSimulated",
      /the file system at .*simulate\.test\.ts:\d+/,
      { program: operate({ reconcile: () => readFile(import.meta.filename) }), steps: [add()] },
    ],
    ["NotSimulated", /waits on a Promise/, { program: Effect.promise(() => never) }],
    ["NotRepeatable", /data.n should be/, { program: write(() => ({ n: String(Math.random()) })) }],
    [
      "NotRepeatable",
      /request 1 was "get Secret default\/n\d"/,
      { program: forever(Effect.suspend(() => getOption(Secret, `n${count++}`))) },
    ],
    ["StepFailed", /step 1 failed: remove App/, { program: Effect.never, steps: [drop] }],
    ["StepFailed", /it never ended/, { program: Effect.never, steps: [Effect.never] }],
    ["NeverSettled", /keeps failing: no config/, { program: Effect.fail("no config") }],
    ["NeverSettled", /keeps failing: create ConfigMap/, { program: forever(create(ConfigMap, { metadata })) }],
    ["NeverSettled", /without ever waiting/, { program: Effect.forever(Effect.void) }],
    [
      "NeverSettled",
      /kept changing/,
      {
        program: Effect.forever(
          Effect.delay(
            Effect.flatMap(Random.next, (n) => apply(ConfigMap, { metadata, data: { n: `${n}` } })),
            "1 hour",
          ),
        ),
      },
    ],
    ["InvalidOption", /"step" is not one of the options/, { program: Effect.never, step: [] }],
    ["InvalidOption", /faults must be a list of some of Crash, /, { program: Effect.never, faults: ["crash"] }],
    ["InvalidOption", /replay must be/, { program: Effect.never, replay: "nonsense" }],
    [
      "InvalidOption",
      /cannot be built/,
      { program: Effect.never, cluster: { objects: [...cluster.objects, { apiVersion: "v1", kind: "Nope" }] } },
    ],
  ])("%s %s", async (tag, message, scenario) => {
    const error = await fails(scenario)
    expect([error.reason._tag, error.message]).toEqual([tag, expect.stringMatching(message)])
  })
})
