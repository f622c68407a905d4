// Ordinary async code in a run: timers, clocks, and calls to an outside system.
import * as timers from "node:timers/promises"
import { promisify } from "node:util"
import { apply } from "@kubeverb/apply"
import { ConfigMap } from "@kubeverb/kinds"
import { simulate } from "@kubeverb/simulation"
import { Context, Effect, Layer } from "effect"
import { describe, expect, it, vi } from "vitest"
import { add, fails, metadata, operate, passes } from "./support.ts"

const minute = 60_000
const captured = setTimeout
const inRun = (work) => ({ program: Effect.andThen(Effect.promise(work), Effect.never), runs: 0 })

describe("virtual time", () => {
  const waits = {
    setTimeout: () => new Promise((resolve) => setTimeout(resolve, minute)),
    "a setTimeout that was captured before the run": () => promisify(captured)(minute),
    "node:timers/promises": () => timers.setImmediate().then(() => timers.setTimeout(minute)),
    "AbortSignal.timeout": () =>
      timers.setTimeout(9 * minute, 0, { signal: AbortSignal.timeout(minute) }).catch(() => {}),
    setInterval: () =>
      new Promise((resolve) => {
        let ticks = 0
        const interval = setInterval(() => ++ticks === 3 && resolve(clearInterval(interval)), minute / 3)
      }),
    "a timer that is refreshed, and one that is cleared": () =>
      new Promise((resolve) => {
        clearTimeout(setTimeout(resolve, 1))
        const timer = setTimeout(resolve, minute - 10)
        setTimeout(() => timer.refresh(), 10)
      }),
  }

  it.each(Object.entries(waits))("has %s", async (_, wait) => {
    const seen = new Set<string>()
    const clocks = () => [Date.now(), new Date().getTime(), performance.now()]
    const work = async () => {
      const before = clocks()
      await wait()
      seen.add(String(clocks().map((time, index) => time - before[index]!)))
    }
    await passes({ ...inRun(work), settleTime: "10 minutes" })
    expect([...seen]).toEqual([String([minute, minute, minute])])
  })

  it("ends a timer with its process, which an exception in it crashes", async () => {
    const program = Effect.andThen(
      Effect.sync(() => setInterval(() => JSON.parse("{"), 1000)),
      Effect.never,
    )
    expect((await fails({ program })).message).toMatch(/keeps failing: .*JSON/)
  })

  it("is undone after a run, and is not seen by other code during one", async () => {
    const globals = () => [Date, Date.now, Reflect.get(performance, "now"), setTimeout, timers.setTimeout]
    const descriptors = () => [Object.getOwnPropertyDescriptor(globalThis, "Date"), Object.keys(performance)]
    const before = { globals: globals(), descriptors: descriptors(), now: Date.now() }
    const wake = Promise.withResolvers<void>()
    const bystander = wake.promise.then(async () => {
      const seen = { globals: globals(), now: Date.now(), isDuringRun }
      await timers.setTimeout(1)
      return { ...seen, firedDuringRun: isDuringRun }
    })
    let isDuringRun = false
    const late = vi.fn()
    const work = async () => {
      isDuringRun = true
      wake.resolve()
      setTimeout(late, 1).unref()
      await timers.setTimeout(1000)
      isDuringRun = false
    }
    await passes(inRun(work))
    const calls = late.mock.calls.length
    const seen = await bystander
    await timers.setTimeout(2)
    expect(seen).toMatchObject({ globals: before.globals, isDuringRun: true, firedDuringRun: false })
    expect(Math.abs(seen.now - before.now)).toBeLessThan(10 * minute)
    expect([globals(), descriptors(), late.mock.calls.length]).toEqual([before.globals, before.descriptors, calls])
  })
})

describe("an outside system", () => {
  class Dns extends Context.Service<Dns, any>()("Dns") {}
  class Zone {
    readonly #records: Array<string> = []
    get all() {
      return this.#records
    }
    async has(name: string) {
      return this.#records.includes(name)
    }
    add(name: string) {
      return timers.setTimeout(50).then(() => this.#records.push(name))
    }
  }
  const withEffects = () => {
    const all: Array<string> = []
    return {
      all,
      has: (name) => Effect.sync(() => all.includes(name)),
      add: (name) => Effect.sync(() => all.push(name)),
    }
  }
  const call = (result) => (Effect.isEffect(result) ? result : Effect.tryPromise(() => result))

  describe.each([
    ["Effects", withEffects],
    ["Promises", () => new Zone()],
  ])("whose methods return %s", (_, make) => {
    const scenario = (register) => ({
      outside: { layer: Layer.sync(Dns, () => ({ zone: make() })), state: Dns.useSync(({ zone }) => zone.all) },
      program: operate({ reconcile: () => Dns.use(({ zone }) => register(zone)) }),
      steps: [add()],
      runs: 30,
    })
    const ifMissing = (zone, write) => Effect.flatMap(call(zone.has("shop")), (has) => (has ? Effect.void : write))
    const write = (zone) => Effect.suspend(() => call(zone.add("shop")))
    const mark = apply(ConfigMap, { metadata })

    it("can fail", async () => {
      const error = await fails(scenario((zone) => ifMissing(zone, Effect.ignore(write(zone)))))
      expect(error.message).toContain(`Faults:\n  "call Dns.zone.add" fails`)
    })

    it("can lose a response", async () => {
      const error = await fails(scenario((zone) => ifMissing(zone, Effect.retry(write(zone), { times: 3 }))))
      expect(error.faults).toMatchObject([{ _tag: "OutsideLostAnswer" }])
    })

    it("outlives a crash during a call, and passes a program that looks before it writes", async () => {
      const register = (zone) => Effect.andThen(mark, ifMissing(zone, write(zone)))
      const sound = await passes({ ...scenario(register), runs: 60 })
      expect(sound.faults).toMatchObject({ OutsideError: expect.any(Number), OutsideLostAnswer: expect.any(Number) })
      const blind = await fails({ ...scenario((zone) => write(zone)), faults: ["Crash"] })
      expect(blind.message).toContain(`crashes after "call Dns.zone.add"`)
    })
  })
})

it("shows progress on a terminal, and clears it", async () => {
  const written: Array<string> = []
  let now = 0
  vi.spyOn(performance, "now").mockImplementation(() => (now += 1000))
  vi.spyOn(process.stderr, "write").mockImplementation((text) => written.push(String(text)) > 0)
  const { isTTY } = process.stderr
  process.stderr.isTTY = true
  await Effect.runPromise(simulate({ program: apply(ConfigMap, { metadata }), runs: 2 })).finally(() => {
    process.stderr.isTTY = isTTY
  })
  expect(written).toEqual(["\r\u001B[Ksimulate: run 1 of 2", "\r\u001B[Ksimulate: run 2 of 2", "\r\u001B[K"])
})
