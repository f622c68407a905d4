import { describe, expect, it } from "@effect/vitest"
import { ConfigMap } from "@kubeverb/kinds"
import { watch } from "@kubeverb/watch"
import { Clock, Duration, Effect, Fiber, Stream } from "effect"
import { TestClock } from "effect/testing"
import { body, brief, line, object, page, refusal, scriptedWatch } from "./support.ts"

/** The events of so much time, and the error and its time if the watch failed. */
const during = Effect.fnUntraced(function* (time, server, options?) {
  const seen = { events: [], error: undefined, failedAt: undefined }
  const fiber = yield* watch(ConfigMap, options).pipe(
    Stream.runForEach((event) => Effect.sync(() => seen.events.push(event))),
    Effect.catch((error) =>
      Effect.map(Clock.currentTimeMillis, (failedAt) => Object.assign(seen, { error, failedAt })),
    ),
    server.provide,
    Effect.forkChild({ startImmediately: true }),
  )
  yield* TestClock.adjust(time)
  yield* Fiber.interrupt(fiber)
  return { ...seen, retries: seen.events.filter(({ _tag }) => _tag === "Reconnecting") }
})

const first = (answer) => (call) => (call === 0 ? answer : Stream.never)

describe("its place", () => {
  it.effect("is the list's version, then the last event's or bookmark's", () =>
    Effect.gen(function* () {
      const bodies = [
        body(line("ADDED", object("a", 6)), line("MODIFIED", object("a", 7)).slice(0, 40)),
        body(line("BOOKMARK", { metadata: { resourceVersion: "9" } })),
      ]
      const server = scriptedWatch({
        list: (call) => page([], call === 0 ? 5 : 9),
        watch: (call) => bodies[call] ?? Stream.never,
      })
      const { events } = yield* during("1 minute", server)
      expect(server.watches.map(({ resourceVersion }) => resourceVersion)).toEqual(["5", "6", "9"])
      expect(server.watches[0].allowWatchBookmarks).toBe("true")
      expect(events.filter((event) => "object" in event).map(brief)).toEqual(["Added a"])
    }),
  )

  it.effect.each([
    { code: 410, reason: "Expired" },
    { code: 504, details: { causes: [{ reason: "ResourceVersionTooLarge" }] } },
  ])("is found by a new list after an ERROR event with $code", (status) =>
    Effect.gen(function* () {
      const server = scriptedWatch({
        list: (call) => (call === 0 ? page([]) : page([object("b", 8)], 9)),
        watch: first(body(line("ADDED", object("a", 2)) + line("ERROR", { kind: "Status", ...status }))),
      })
      const { events } = yield* during("1 minute", server)
      expect(events.map(brief).join()).toBe("Synced,Added a,Reconnecting,Added b,Deleted a,Relisted,Reconnected")
      expect(server.watches[1].resourceVersion).toBe("9")
    }),
  )

  it.effect("in a list outlasts a failed page, and an expired token repeats and misses nothing", () =>
    Effect.gen(function* () {
      const pages = [
        page([object("a", 1), object("b", 2)], 3, "next"),
        refusal(503),
        refusal(410),
        page([object("a", 1), object("c", 3)], 9),
      ]
      const server = scriptedWatch({ list: (call) => pages[call] })
      const { events } = yield* during("1 minute", server)
      expect(server.lists.map((query) => query.continue)).toEqual([undefined, "next", "next", undefined])
      expect(events.map(brief).join()).toBe(
        "Added a,Added b,Reconnecting,Reconnecting,Added c,Deleted b,Synced,Reconnected",
      )
    }),
  )
})

describe("back-off", () => {
  it.effect.each([
    ["closes each watch at once", () => Stream.empty],
    ["sends one event and hangs up", (call) => body(line("MODIFIED", object("a", call + 2)))],
    ["answers 500", () => refusal(500)],
    ["answers 410 whatever the version", () => refusal(410)],
  ])("grows to 10 seconds, and never gives up, when the server %s", ([, answer]) =>
    Effect.gen(function* () {
      const { retries, error } = yield* during(
        "5 minutes",
        scriptedWatch({ list: (call) => page([], call * 1000 + 1), watch: answer }),
      )
      expect(error).toBeUndefined()
      expect(retries.length).toBeGreaterThan(30)
      expect(retries.length).toBeLessThan(70)
      for (const [index, { attempt, delay }] of retries.entries()) {
        const longest = Math.min(100 * 2 ** index, 10_000)
        expect(attempt).toBe(index + 1)
        expect(Duration.toMillis(delay)).toBeGreaterThanOrEqual(longest / 2)
        expect(Duration.toMillis(delay)).toBeLessThanOrEqual(longest)
      }
    }),
  )

  it.effect("starts again once a connection has lasted", () =>
    Effect.gen(function* () {
      const lasting = Stream.fromEffectDrain(Effect.sleep("5 seconds"))
      const answers = [refusal(502), refusal(502), lasting, refusal(502)]
      const { retries } = yield* during("1 minute", scriptedWatch({ watch: (call) => answers[call] ?? Stream.never }))
      expect(retries.map(({ attempt }) => attempt)).toEqual([1, 2, 1, 2])
      expect(retries[2].delay).toEqual(Duration.zero)
    }),
  )

  it.effect("honours Retry-After, up to a minute", () =>
    Effect.gen(function* () {
      const answers = ["7", "61"].map((seconds) => ({ ...refusal(429), headers: { "retry-after": seconds } }))
      const server = scriptedWatch({ watch: (call) => answers[call] })
      const { retries } = yield* during("66 seconds", server)
      expect(retries.map(({ delay }) => Duration.toSeconds(delay))).toEqual([7, 60])
      expect(server.watches).toHaveLength(2)
    }),
  )
})

describe("silence", () => {
  it.effect("is left alone until the server should have ended the watch", () =>
    Effect.gen(function* () {
      const server = scriptedWatch({})
      expect((yield* during("314 seconds", server)).retries).toEqual([])
      expect(Number(server.watches[0].timeoutSeconds)).toBeGreaterThanOrEqual(240)
      expect(Number(server.watches[0].timeoutSeconds)).toBeLessThanOrEqual(300)
    }),
  )

  it.effect.each([
    ["in a watch", { watch: first(Stream.never) }],
    ["before a watch's answer", { watch: first(Effect.never) }],
    ["in a list", { list: (call) => (call === 0 ? Effect.never : page([])) }],
  ])("%s is then taken for a dead connection", ([, script]) =>
    Effect.gen(function* () {
      const { events, retries } = yield* during("316 seconds", scriptedWatch(script))
      expect(retries.map(({ error }) => error.reason._tag)).toEqual(["Timeout"])
      expect(events.at(-1)).toEqual({ _tag: "Reconnected" })
    }),
  )

  it.effect("is not what a slow consumer causes, which instead holds the reading back", () =>
    Effect.gen(function* () {
      let read = 0
      const endless = Stream.fromEffectRepeat(Effect.sync(() => Buffer.from(line("MODIFIED", object("a", ++read)))))
      const server = scriptedWatch({ watch: () => endless })
      const versions = []
      yield* watch(ConfigMap).pipe(
        Stream.filter((event) => event._tag !== "Synced"),
        Stream.runForEach((event) => (versions.push(event.object.metadata.resourceVersion), Effect.sleep("1 hour"))),
        server.provide,
        Effect.forkChild({ startImmediately: true }),
      )
      yield* TestClock.adjust("210 minutes")
      expect(versions).toEqual(["1", "2", "3", "4"])
      expect(read).toBeLessThanOrEqual(6)
      expect(server.watches).toHaveLength(1)
    }),
  )
})

describe("a refusal", () => {
  it.effect.each([401, 403, 404])("with %i fails the stream soon if nothing has worked yet", (code) =>
    Effect.gen(function* () {
      const server = scriptedWatch({ list: () => refusal(code) })
      expect((yield* during("1 second", server)).error.code).toBe(code)
      expect(server.lists).toHaveLength(3)
    }),
  )

  it.effect.each([401, 403, 404])("with %i later fails the stream once it has lasted 10 seconds", (code) =>
    Effect.gen(function* () {
      const { error, failedAt } = yield* during("1 minute", scriptedWatch({ watch: () => refusal(code) }))
      expect(error.code).toBe(code)
      expect(failedAt).toBeGreaterThanOrEqual(10_000)
      expect(failedAt).toBeLessThan(20_000)
    }),
  )

  it.effect("now and then never fails it", () =>
    Effect.gen(function* () {
      const quiet = Stream.fromEffectDrain(Effect.sleep("4 minutes"))
      const { error, retries } = yield* during(
        "1 hour",
        scriptedWatch({ watch: (call) => (call % 3 ? refusal(401) : quiet) }),
      )
      expect(error).toBeUndefined()
      expect(retries.length).toBeGreaterThan(40)
    }),
  )

  it.effect("of watching at all fails it at once", () =>
    Effect.gen(function* () {
      const { error, retries } = yield* during("1 second", scriptedWatch({ watch: () => refusal(405) }))
      expect([error.reason._tag, retries]).toEqual(["Unsupported", []])
    }),
  )
})
