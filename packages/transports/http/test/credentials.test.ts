import { rmSync } from "node:fs"
import { inspect } from "node:util"
import { expect, it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import * as Http from "@kubeverb/transport-http"
import { Deferred, Effect, Fiber, Redacted } from "effect"
import { TestClock } from "effect/testing"
import * as fc from "fast-check"
import { certificateFor, connect, echo, folder, json, jwt, send, serve, stream } from "./servers.ts"

const authorization = Effect.map(json(), ({ headers }) => headers.authorization?.[0])
const on = (server, credentials) => Effect.provide(Http.layer({ ...server.options, credentials }))

/** Gives the tokens t1, t2 and so on. */
const counting = (more: (run: number) => object = () => ({})) => {
  const source = {
    runs: 0,
    get: Effect.sync(() => ({ token: Redacted.make(`t${++source.runs}`), ...more(source.runs) })),
  }
  return source
}

const accepting = (token: string, log = []) =>
  serve((request, response) => {
    log.push(request.headers.authorization)
    if (request.headers.authorization === `Bearer ${token}`) echo(request, response)
    else response.writeHead(401).end()
  })

it.effect("sends basic authentication as UTF-8, unless the request has its own", () =>
  Effect.gen(function* () {
    const basic = { username: "zoë", password: Redacted.make("a:b") }
    const [ours, own] = yield* Effect.all([authorization, json("/", { headers: { authorization: "Own" } })]).pipe(
      on(yield* serve(), { basic }),
    )
    expect([ours, own.headers.authorization]).toEqual(["Basic em/DqzphOmI=", ["Own"]])
  }),
)

it.effect("keeps a credential until its refreshAt", () =>
  Effect.gen(function* () {
    const after = (time) => Effect.andThen(TestClock.adjust(time), authorization)
    const got = yield* Effect.forEach([0, 999, 1], after).pipe(
      on(yield* serve(), counting((n) => ({ refreshAt: n * 1000 })).get),
    )
    expect(got).toEqual(["Bearer t1", "Bearer t1", "Bearer t2"])
  }),
)

it.effect("refreshes once for any number of refused requests, and sends each again whole", () =>
  Effect.gen(function* () {
    const source = counting()
    const post = json("/", { method: "POST", body: "data" })
    const got = yield* Effect.replicateEffect(post, 20, { concurrency: 20 }).pipe(
      on(yield* accepting("t2"), source.get),
    )
    expect([source.runs, got.map(({ body }) => body)]).toEqual([2, Array(20).fill("data")])
  }),
)

it.effect.each([send, stream, connect])(
  "tries a second credential and no third, and never the same twice (%#)",
  (call) =>
    Effect.gen(function* () {
      const log = []
      const server = yield* accepting("none", log)
      expect((yield* Effect.flip(call()).pipe(on(server, counting().get))).reason).toEqual({ _tag: "Unauthorized" })
      const error = yield* Effect.flip(call()).pipe(on(server, { token: Redacted.make(jwt({ exp: 86_400 })) }))
      expect(error).toMatchObject({
        code: 401,
        reason: { _tag: "Unauthorized", expiredAt: "1970-01-02T00:00:00.000Z" },
      })
      expect(inspect(error, { depth: 10 })).not.toContain("c2ln")
      expect(log).toEqual(["Bearer t1", "Bearer t2", `Bearer ${jwt({ exp: 86_400 })}`])
    }),
)

it.effect(
  "shares a run among those who wait, also when it fails or its first caller leaves, and keeps no failure",
  () =>
    Effect.gen(function* () {
      const gate = yield* Deferred.make()
      let runs = 0
      const source = Effect.suspend(() =>
        runs++ === 0 ? Effect.andThen(Deferred.await(gate), Effect.fail({ message: "no login" })) : Effect.succeed({}),
      )
      yield* Effect.gen(function* () {
        const [first, ...others] = yield* Effect.replicateEffect(
          Effect.forkChild(Effect.flip(send()), { startImmediately: true }),
          5,
        )
        yield* Fiber.interrupt(first)
        yield* Deferred.succeed(gate, undefined)
        for (const error of yield* Fiber.joinAll(others)) {
          expect(error).toMatchObject({ reason: { _tag: "Credentials" }, message: "test GET /: no login" })
        }
        expect([runs, (yield* send()).code]).toEqual([1, 200])
      }).pipe(on(yield* serve(), source))
    }),
)

it.effect("connects anew with a new certificate, and only then", () =>
  Effect.gen(function* () {
    const [ann, bob] = yield* Effect.forEach(["ann", "bob"], certificateFor)
    const pairs = [ann, ann, bob]
    const source = Effect.sync(() => pairs.shift()).pipe(
      Effect.map(({ cert, key }) => ({ certificate: { cert, key: Redacted.make(key) }, refreshAt: 0 })),
    )
    const server = yield* serve()
    const got = yield* Effect.replicateEffect(json(), 3).pipe(on(server, source))
    expect([got.map(({ subject }) => subject), server.opened]).toEqual([["ann", "ann", "bob"], 2])
  }),
)

it.effect("reads a token file again each minute, and keeps its last token while it is empty or gone", () =>
  Effect.gen(function* () {
    const { write } = yield* folder()
    const path = write("token", "\ufeffone\r\n")
    const changes = [() => {}, () => write("token", "two"), () => write("token", ""), () => rmSync(path)]
    const server = yield* serve()
    const got = yield* Effect.forEach(changes, (change) =>
      Effect.sync(change).pipe(Effect.andThen(TestClock.adjust("1 minute")), Effect.andThen(authorization)),
    ).pipe(on(server, Http.tokenFile(path)))
    expect(got).toEqual(["Bearer one", "Bearer two", "Bearer two", "Bearer two"])
    const error = yield* Effect.flip(send()).pipe(on(server, Http.tokenFile(path)))
    expect(error.message).toContain(`${path} cannot be read (ENOENT)`)
  }),
)

it("finds a valid time or none in any token", async () => {
  const tokens = fc.oneof(
    fc.string(),
    fc.jsonValue().map((claims) => jwt(claims as object)),
    fc.jsonValue().map((exp) => jwt({ exp })),
  )
  const property = fc.property(tokens, (token) => !Number.isNaN(Http.tokenExpiry(Redacted.make(token))?.getTime()))
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

it.effect.each(["authorization", "Authorization"])("a request with its own %s goes with no other credential", (name) =>
  Effect.gen(function* () {
    const { cert, key } = yield* certificateFor("admin")
    const asGuest = Middleware.make((request, next) => next({ ...request, headers: { [name]: "Bearer guest" } }))
    const credentials = { token: Redacted.make("admin"), certificate: { cert, key: Redacted.make(key) } }
    const calls = Effect.all([json(), Middleware.around(asGuest)(json()), json()])
    const got = yield* calls.pipe(on(yield* serve(), credentials))
    const admin = ["admin", ["Bearer admin"]]
    expect(got.map(({ subject, headers }) => [subject, headers.authorization])).toEqual([
      admin,
      [undefined, ["Bearer guest"]],
      admin,
    ])
  }),
)
