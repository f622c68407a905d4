import type { KubeObject, Transport } from "@kubeverb/core"
import { isTransient } from "@kubeverb/core/internal"
import type { Reflector } from "@kubeverb/watch"
import { reflectBatches } from "@kubeverb/watch/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { KindCache } from "./KindCache.ts"
import type { ResourceCache } from "./ResourceCache.ts"

/** A cache, and the watch that fills it. */
export interface Watch {
  readonly resource: ResourceCache
  readonly cache: KindCache
  readonly reflector: Reflector<KubeObject>
  /** Since when the server has been refusing the watch, as opposed to being down. */
  readonly refusedSince: () => number | undefined
}

/** The cache also gets the objects that fail their kind's check, so that a read can report them. */
export const startWatch = Effect.fnUntraced(function* (
  resource: ResourceCache,
  cache: KindCache,
): Effect.fn.Return<Watch, never, Transport | Scope.Scope> {
  const clock = yield* Clock.Clock
  const { namespace, selectors } = cache.query
  const options = { ...selectors, namespace, allNamespaces: namespace === undefined, retryRefusals: true }
  let refusedSince: number | undefined
  const reflector = yield* reflectBatches<KubeObject>({ ...cache.kind, check: undefined }, options, (batch) => {
    const [event] = batch.events
    const isRefused = event?._tag === "Reconnecting" && event.error !== undefined && !isTransient(event.error)
    refusedSince = isRefused ? (refusedSince ?? clock.currentTimeMillisUnsafe()) : undefined
    resource.receive(cache, batch)
  })
  return { resource, cache, reflector, refusedSince: () => refusedSince }
})
