import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import type { KubeError } from "./KubeError.ts"
import type { KubeRequest } from "./KubeRequest.ts"
import type { ResponseHead } from "./KubeResponse.ts"
import { Transport, type TransportService } from "./Transport.ts"

/** A function from a transport layer to a transport layer. Whatever else the layer provides passes through. */
export interface Middleware<out E = never, out R = never> {
  <Out, InnerE, InnerR>(
    layer: Layer.Layer<Out | Transport, InnerE, InnerR>,
  ): Layer.Layer<Out | Transport, E | InnerE, R | InnerR>
}

/** Handles all three kinds of call. The `Transport` that it may use is the inner one. */
export type Handler = <A extends ResponseHead, R>(
  request: KubeRequest,
  next: (request: KubeRequest) => Effect.Effect<A, KubeError, R>,
) => Effect.Effect<A, KubeError, R | Transport>

/** The calls that a middleware replaces. */
export type Overrides = Partial<Pick<TransportService, "send" | "stream" | "connect" | "resolve">>

/** The general form, for state, other services, bodies and `resolve`. `build` runs once for each layer it wraps. */
export const wrap =
  <E = never, R = never>(
    build: (inner: TransportService) => Effect.Effect<Overrides, E, R>,
  ): Middleware<E, Exclude<R, Scope.Scope | Transport>> =>
  <Out, InnerE, InnerR>(layer: Layer.Layer<Out | Transport, InnerE, InnerR>) => {
    // A new layer for each use: layers are memoized, so a shared one would send two clusters' requests to the first.
    const wrapper = Layer.effect(
      Transport,
      Transport.use((inner) => Effect.map(build(inner), (overrides) => ({ ...inner, ...overrides }))),
    )
    return Layer.provideMerge(wrapper, layer) as Layer.Layer<
      Out | Transport,
      E | InnerE,
      Exclude<R, Scope.Scope | Transport> | InnerR
    >
  }

/** Puts one handler before all three calls of `inner`. For use in `wrap`, when the handler needs state. */
export const intercept = (inner: TransportService, handler: Handler): Overrides => ({
  send: (request) => Effect.provideService(handler(request, inner.send), Transport, inner),
  stream: (request) => Effect.provideService(handler(request, inner.stream), Transport, inner),
  connect: (request) => Effect.provideService(handler(request, inner.connect), Transport, inner),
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
