import { expect, it } from "@effect/vitest"
import { KubeError, KubeRequest, Middleware, Transport, Verb } from "@kubeverb/core"
import { json, scripted } from "@kubeverb/test/scripted"
import { Context, Deferred, Effect, Layer } from "effect"

const request = KubeRequest.make({ verb: "test", path: "/x" })
const mark = (name: string) => Middleware.make((each, next) => next({ ...each, path: `${each.path}/${name}` }))

it.effect("one handler covers the three kinds of call, the last in the pipe first", () => {
  const { sent, layer } = scripted()
  return Effect.gen(function* () {
    yield* Effect.all([Verb.send(request), Verb.stream(request), Verb.connect(request)])
    expect(sent.map(({ mode, path }) => `${mode} ${path}`)).toEqual(
      ["send", "stream", "connect"].map((mode) => `${mode} /x/outer/inner`),
    )
  }).pipe(Effect.provide(layer.pipe(mark("inner"), mark("outer"))))
})

it.effect("a handler's own requests go to the inner transport", () => {
  const { sent, layer } = scripted()
  const probing = Middleware.make((each, next) => Effect.andThen(Verb.send({ ...request, path: "/probe" }), next(each)))
  return Effect.gen(function* () {
    yield* Verb.send(request)
    expect(sent.map(({ path }) => path)).toEqual(["/probe/inner", "/x/outer/inner"])
  }).pipe(Effect.provide(layer.pipe(mark("inner"), probing, mark("outer"))))
})

it.effect("around covers one part of a program", () => {
  const { sent, layer } = scripted()
  const part = Middleware.around(mark("part"))
  return Effect.gen(function* () {
    yield* Effect.all([part(Verb.send(request)), Verb.send(request), part(part(Verb.send(request)))])
    expect(sent.map(({ path }) => path)).toEqual(["/x/part", "/x", "/x/part/part"])
  }).pipe(Effect.provide(layer))
})

it.effect("one middleware over two clusters sends each its own requests", () => {
  class First extends Context.Service<First, Transport["Service"]>()("First") {}
  const [one, two, shared] = [scripted(), scripted(), mark("shared")]
  const first = Layer.effect(First, Transport).pipe(Layer.provide(one.layer.pipe(shared)))
  return Effect.gen(function* () {
    yield* (yield* First).send({ ...request, path: "/one" })
    yield* Verb.send({ ...request, path: "/two" })
    expect([one.sent, two.sent]).toMatchObject([[{ path: "/one/shared" }], [{ path: "/two/shared" }]])
  }).pipe(Effect.provide(Layer.merge(first, two.layer.pipe(shared))))
})

it.effect("wrap can answer by itself, and the layer's other services pass through", () => {
  class Extra extends Context.Service<Extra, number>()("Extra") {}
  const canned = Middleware.wrap(() => Effect.succeed({ send: () => Effect.succeed(json("canned")) }))
  return Effect.gen(function* () {
    expect([(yield* Verb.send(request)).body, yield* Extra, (yield* Transport).namespace]).toEqual([
      '"canned"',
      7,
      "home",
    ])
  }).pipe(Effect.provide(Layer.merge(scripted().layer, Layer.succeed(Extra, 7)).pipe(canned)))
})

it.effect("a handler can be an async function, which awaits `next` or returns it", () => {
  const { sent, layer } = scripted(({ path }) => json({}, path === "/gone" ? 404 : 200))
  const codes = []
  const withToken = Middleware.make(async (each, next) =>
    next(KubeRequest.setHeaders({ authorization: await Promise.resolve("Bearer a") })(each)),
  )
  const audit = Middleware.make(async (each, next) => {
    if (each.path === "/no") throw KubeError.invalid(each, "no")
    const response = await next(each)
    codes.push(response.code)
    return response
  })
  const reasonFor = (path) => Effect.map(Effect.flip(Verb.send({ ...request, path })), ({ reason }) => reason._tag)
  return Effect.gen(function* () {
    yield* Effect.all([Verb.send(request), Verb.stream(request), Verb.connect(request)])
    expect(codes).toEqual([200, 200, 200])
    expect([yield* reasonFor("/gone"), yield* reasonFor("/no")]).toEqual(["NotFound", "InvalidRequest"])
    expect(sent.map(({ headers }) => headers.authorization)).toEqual(Array(4).fill("Bearer a"))
  }).pipe(Effect.scoped, Effect.provide(layer.pipe(withToken, audit)))
})

it.effect("interrupting a call aborts the request that an async handler awaits", () =>
  Effect.gen(function* () {
    const [started, aborted] = [yield* Deferred.make(), yield* Deferred.make()]
    const hang = Effect.andThen(Deferred.succeed(started, true), Effect.never)
    const { layer } = scripted(() => Effect.onInterrupt(hang, () => Deferred.succeed(aborted, true)))
    const passOn = Middleware.make(async (each, next) => next(each))
    yield* Effect.race(Effect.provide(Verb.send(request), passOn(layer)), Deferred.await(started))
    expect(yield* Deferred.await(aborted)).toBe(true)
  }),
)
