import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import { callAsync, toEffect } from "./internal/callAsync.ts"
import { KubeError } from "./KubeError.ts"
import type { KubeRequest } from "./KubeRequest.ts"
import type { ResponseHead } from "./KubeResponse.ts"
import { Transport, type TransportService } from "./Transport.ts"

/** A function from a transport layer to a transport layer. Whatever else the layer provides passes through. */
export interface Middleware<out E = never, out R = never> {
  <Out, InnerE, InnerR>(
    layer: Layer.Layer<Out | Transport, InnerE, InnerR>,
  ): Layer.Layer<Out | Transport, E | InnerE, R | InnerR>
}

/**
 * Handles all three kinds of call. The `Transport` that it may use is the inner one. It may be an async function, which
 * awaits `next` and throws a `KubeError` to refuse a request.
 */
export type Handler = <A extends ResponseHead, R>(
  request: KubeRequest,
  next: (request: KubeRequest) => Effect.Effect<A, KubeError, R> & PromiseLike<A>,
) => Effect.Effect<A, KubeError, R | Transport> | Promise<A>

/** The calls that a middleware replaces. */
export type Overrides = Partial<Pick<TransportService, "send" | "stream" | "connect" | "resolve">>

/** The general form, for state, other services, bodies and `resolve`. `build` runs once for each layer it wraps. */
export const wrap =
  <E = never, R = never>(
    build: (inner: TransportService) => Effect.Effect<Overrides, E, R> | Promise<Overrides>,
  ): Middleware<E, Exclude<R, Scope.Scope | Transport>> =>
  <Out, InnerE, InnerR>(layer: Layer.Layer<Out | Transport, InnerE, InnerR>) => {
    // A new layer for each use: layers are memoized, so a shared one would send two clusters' requests to the first.
    const wrapper = Layer.effect(
      Transport,
      Transport.use((inner) => Effect.map(toEffect(build(inner)), (overrides) => ({ ...inner, ...overrides }))),
    )
    return Layer.provideMerge(wrapper, layer) as Layer.Layer<
      Out | Transport,
      E | InnerE,
      Exclude<R, Scope.Scope | Transport> | InnerR
    >
  }

/** The same work, which is run when it is first awaited. */
const awaitable = <A, E, R>(
  effect: Effect.Effect<A, E, R>,
  run: (effect: Effect.Effect<A, E, R>) => Promise<A>,
): Effect.Effect<A, E, R> & PromiseLike<A> => {
  let promise: Promise<A> | undefined
  const then: PromiseLike<A>["then"] = (onValue, onError) => (promise ??= run(effect)).then(onValue, onError)
  return Object.assign(
    Effect.suspend(() => effect),
    // oxlint-disable-next-line unicorn/no-thenable
    { then },
  )
}

/** What an async handler has resolved to: a response, or an Effect that it built from `next`. */
const responseFrom = (result: unknown): Effect.Effect<unknown, unknown, unknown> =>
  Effect.isEffect(result) || Predicate.hasProperty(result, "code")
    ? toEffect(result)
    : Effect.die(new TypeError("a middleware must return the response of next(request)"))

const handling =
  <A extends ResponseHead, R>(
    inner: TransportService,
    handler: Handler,
    next: (request: KubeRequest) => Effect.Effect<A, KubeError, R>,
  ) =>
  (request: KubeRequest): Effect.Effect<A, KubeError, R> =>
    callAsync<unknown>(({ run }) => handler(request, (sent) => awaitable(next(sent), run)), responseFrom).pipe(
      Effect.matchEffect({
        onSuccess: responseFrom,
        onFailure: (error) => (KubeError.is(error) ? Effect.fail(error) : Effect.die(error)),
      }),
      Effect.provideService(Transport, inner),
    ) as Effect.Effect<A, KubeError, R>

/** Puts one handler before all three calls of `inner`. For use in `wrap`, when the handler needs state. */
export const intercept = (inner: TransportService, handler: Handler): Overrides => ({
  send: handling(inner, handler, inner.send),
  stream: handling(inner, handler, inner.stream),
  connect: handling(inner, handler, inner.connect),
})

/**
 * A middleware from one handler. It can change, delay, repeat or refuse a request, but cannot invent a response.
 * @example
 * ```ts
 * import { KubeRequest, Middleware } from "kubeverb/core"
 * Middleware.make((request, next) => next(KubeRequest.setHeaders({ "user-agent": "release" })(request)))
 * ```
 */
export const make = (handler: Handler): Middleware => wrap((inner) => Effect.succeed(intercept(inner, handler)))

/** Applies a middleware to one part of a program. Its state lasts for one run of that part. */
export const around =
  <E, R>(middleware: Middleware<E, R>) =>
  <A, ProgramE, ProgramR>(
    program: Effect.Effect<A, ProgramE, ProgramR>,
  ): Effect.Effect<A, E | ProgramE, R | ProgramR | Transport> =>
    Transport.use((inner) => Effect.provide(program, middleware(Layer.succeed(Transport, inner))))
