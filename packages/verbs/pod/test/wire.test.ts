// What the verbs make of bytes that no well-behaved kubelet sends, or that arrive cut at awkward places.
import { describe, expect, it } from "@effect/vitest"
import { KubeError } from "@kubeverb/core"
import { Deployment, Pod } from "@kubeverb/kinds"
import { exec, logs, logsMatching, portForward } from "@kubeverb/pod"
import { Effect, Stream } from "effect"
import * as fc from "fast-check"
import { cut, failure, frame, giving, textOf, texts, v4 } from "./support.ts"

const seeded = { seed: 20_261_226, numRuns: 500 }
const app = { container: "app" }
const ls = (options = {}) => exec(Pod, "web", ["ls"], { ...app, ignoreExitCode: true, ...options })
const forwarded = Effect.scoped(Effect.flatMap(portForward(Pod, "web", 80), ({ incoming }) => textOf(incoming)))
const status = (value) => frame(3, JSON.stringify(value))
const success = status({ status: "Success" })
const exited = (message) => ({ reason: "NonZeroExitCode", details: { causes: [{ reason: "ExitCode", message }] } })
const broken = KubeError.make({ verb: "test" }, { _tag: "Unreachable", mayHaveBeenSent: true }, "reset")
const thenBroken = (...pieces) => Stream.concat(Stream.fromArray(pieces), Stream.fail(broken))
const offsets = fc.array(fc.nat(), { maxLength: 12 })

describe("logs", () => {
  it.effect("gives the same lines wherever the bytes are cut", () =>
    Effect.gen(function* () {
      const bytes = Buffer.concat([Buffer.from("é🙂\r\n\n€\r€\nlast"), Buffer.of(0xff, 0xe2, 0x82)])
      const cuts = [...bytes.keys()].map((offset) => [offset])
      for (const at of [...cuts, cuts.flat()]) {
        const lines = yield* giving(cut(bytes, at))(texts(logs(Pod, "web", app)))
        expect(lines).toEqual(["é🙂", "", "€\r€", "last\ufffd\ufffd"])
      }
    }),
  )

  it.effect("gives the lines before one that is too long, and stops reading", () =>
    Effect.gen(function* () {
      const bytes = Buffer.from("abc\nabcd\nz\n")
      for (const offset of bytes.keys()) {
        const seen = []
        const lines = Stream.runForEach(logs(Pod, "web", { ...app, maxLineLength: 3 }), ({ text }) =>
          Effect.sync(() => seen.push(text)),
        )
        expect([(yield* failure(giving(cut(bytes, [offset]))(lines)))[0], seen]).toEqual(["TooLarge", ["abc"]])
      }
      const endless = Stream.forever(Stream.succeed(Buffer.alloc(1000, "x")))
      expect(yield* failure(giving(endless)(texts(logs(Pod, "web", app))))).toEqual([
        "TooLarge",
        "logs Pod default/web (log): a line is longer than maxLineLength (1048576)",
      ])
    }),
  )

  it.effect("fails when the connection breaks, and does not pass off half a line as a whole one", () =>
    Effect.gen(function* () {
      const lines = logs(Pod, "web", app).pipe(Stream.catch(({ reason }) => Stream.succeed({ text: reason._tag })))
      expect(yield* giving(thenBroken(Buffer.from("one\ntw")))(texts(lines))).toEqual(["one", "Unreachable"])
    }),
  )
})

describe("exec", () => {
  it.effect.each([
    ["closes with no status", [frame(1, "half")], "Unreachable", "no exit status"],
    ["closes after an empty status", [frame(3, "")], "Unreachable", "no exit status"],
    ["breaks", thenBroken(frame(1, "half")), "Unreachable", "reset"],
    ["gives half a status", [frame(3, '{"status":"Succ')], "Decode", "expected an exit status"],
    ["gives a status that is null", [status(null)], "Decode", "expected an exit status"],
    ["gives a status that says nothing", [status({})], "ServerError", "no reason"],
    ["gives a failure with the code 0", [status(exited("0"))], "Decode", "no exit code"],
    ["gives a failure with an empty code", [status(exited(""))], "Decode", "no exit code"],
    ["uses an unknown channel", [frame(9, "x"), success], "Decode", "unknown channel 9"],
    ["never ends its status", Stream.forever(Stream.succeed(frame(3, " ".repeat(65_536)))), "TooLarge", "1 MiB"],
  ])("fails if the server %s", ([, messages, reason, words]) =>
    Effect.map(failure(giving(messages)(ls())), (got) => expect(got).toEqual([reason, expect.stringContaining(words)])),
  )

  it.effect("keeps output that follows the status, and a status that a reset follows", () =>
    Effect.gen(function* () {
      const result = yield* giving(thenBroken(status(exited("-1")), frame(1, "late")))(ls())
      expect(result).toEqual({ exitCode: -1, stdout: "late", stderr: "" })
    }),
  )

  it.effect("refuses a server that chose no protocol, whose status it could not read", () =>
    Effect.map(failure(giving([success], { protocol: "" })(ls())), ([reason]) => expect(reason).toBe("Decode")),
  )

  it("gives the same result however each channel is cut", async () => {
    const text = fc.string({ unit: "grapheme" })
    const property = fc.asyncProperty(
      text,
      text,
      fc.integer({ min: 1, max: 255 }),
      offsets,
      async (stdout, stderr, exitCode, at) => {
        const channels = [stdout, stderr, JSON.stringify(exited(`${exitCode}`))].map((it) => cut(Buffer.from(it), at))
        const messages = channels[0].flatMap((_, piece) =>
          channels.map((pieces, index) => frame(index + 1, pieces[piece])),
        )
        expect(await Effect.runPromise(giving(messages)(ls()))).toEqual({ exitCode, stdout, stderr })
      },
    )
    await fc.assert(property, seeded)
  })
})

it("a tunnel drops the port from the start of each channel, wherever that is cut", async () => {
  const property = fc.asyncProperty(fc.string(), offsets, async (text, at) => {
    const data = cut(Buffer.from(`P\0${text}`), at).map((piece) => frame(0, piece))
    expect(await Effect.runPromise(giving([frame(1, "P\0"), ...data], { protocol: v4 })(forwarded))).toBe(text)
  })
  await fc.assert(property, seeded)
})

it("any messages at all end in a result or a KubeError", async () => {
  const any = fc.jsonValue({ maxDepth: 2 })
  const causes = fc.oneof(any, fc.array(fc.oneof(any, fc.record({ reason: fc.constant("ExitCode"), message: any }))))
  const nearStatus = fc.record(
    {
      status: fc.oneof(any, fc.constantFrom("Success", "Failure")),
      reason: fc.oneof(any, fc.constant("NonZeroExitCode")),
      message: any,
      details: fc.oneof(any, fc.record({ causes })),
    },
    { requiredKeys: [] },
  )
  const message = fc.oneof(
    fc.uint8Array(),
    fc.tuple(fc.constantFrom(0, 1, 2, 3, 4, 255), fc.uint8Array()).map(([channel, data]) => frame(channel, data)),
    fc.oneof(any, nearStatus).map(status),
  )
  const seen = new Set()
  const property = fc.asyncProperty(fc.array(message, { maxLength: 4 }), fc.boolean(), async (messages, breaks) => {
    const write = () => (breaks ? Effect.fail(broken) : Effect.void)
    const over = giving(breaks ? thenBroken(...messages) : messages, { protocol: v4, write })
    for (const call of [ls({ stdin: "x", closeStdin: false }), forwarded]) {
      const outcome = await Effect.runPromise(Effect.catchTag(over(call), "KubeError", Effect.succeed))
      seen.add(outcome.reason?._tag ?? typeof outcome)
      if (outcome.exitCode === 0) expect(Buffer.concat(messages).toString()).toContain('"Success"')
    }
  })
  await fc.assert(property, { ...seeded, numRuns: 2000 })
  expect(seen).toEqual(new Set(["object", "string", "Decode", "ServerError", "Unreachable"]))
})

it.effect("refuses bad input before anything is sent", () =>
  Effect.gen(function* () {
    const log = (options) => texts(logs(Pod, "web", options))
    const cases = [
      [exec(Pod, "web", "ls -l"), "must be an array"],
      [exec(Pod, "web", []), "must be an array"],
      [exec(Pod, "web", ["echo", undefined]), "command[1]"],
      [exec(Pod, "web", ["echo", "a\0b"]), "command[1]"],
      [exec(Pod, "web", ["echo", "\ud83d"]), "command[1]"],
      [exec(Pod, undefined, ["ls"]), "name is missing"],
      [exec(Deployment, "web", ["ls"]), "needs a Pod"],
      [ls({ stdin: { a: 1 } }), "stdin must be"],
      [ls({ resize: Stream.empty }), "resize needs tty"],
      [ls({ maxOutputBytes: Number.NaN }), "maxOutputBytes"],
      [portForward(Pod, "web", 0), "from 1 to 65535"],
      [portForward(Pod, "web", "80,81"), "from 1 to 65535"],
      [portForward(Pod, "web", undefined), "from 1 to 65535"],
      [log({ tail: -1 }), "tail must be"],
      [log({ maxLineLength: 0 }), "maxLineLength must be"],
      [log({ since: "yesterday" }), "since must be"],
      [log({ since: Number.POSITIVE_INFINITY }), "since must be"],
      [log({ since: new Date("soon") }), "since must be"],
      [log({ container: "a", allContainers: true }), "not both"],
      [texts(logs(Pod, "a/b")), "cannot hold"],
      [texts(logs(undefined, "web")), "expected a Kind"],
      [texts(logsMatching(undefined)), "selector"],
      [texts(logsMatching({ app: undefined })), "cannot have the value"],
    ]
    for (const [call, words] of cases) {
      expect(yield* failure(giving([])(call))).toEqual(["InvalidRequest", expect.stringContaining(words)])
    }
    const resize = Stream.succeed({ columns: undefined, rows: 24 })
    expect((yield* failure(giving(Stream.never)(ls({ tty: true, resize }))))[0]).toBe("InvalidRequest")
  }),
)
