import { deepCopy, type Kind, type KubeObject, type ObjectRef } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import type { Selection, Watched } from "../cache/options.ts"

/** The objects to reconcile. With no namespace, it is that of the object that changed, else the transport's. */
type Names = ReadonlyArray<ObjectRef.NamespacedName>

/** A reason for a reconcile other than a change of something that the last one read. */
export type Trigger<R = never> =
  | {
      readonly _tag: "Kind"
      readonly watched: Watched
      readonly map: (object: KubeObject) => Effect.Effect<Names, unknown, R>
    }
  | { readonly _tag: "Stream"; readonly stream: Stream.Stream<ObjectRef.NamespacedName, unknown, R> }

/**
 * Watches another kind, and reconciles the objects that `map` names for each change. It is called with the state before
 * and the state after. If it returns an Effect, that reads from the cache as a reconcile does, and is retried 10 times if it fails.
 */
export const fromKind = <T extends KubeObject, R = never>(
  watched: Kind<T> | (Selection & { readonly kind: Kind<T> }),
  map: (object: NoInfer<T>) => Names | Effect.Effect<Names, unknown, R>,
): Trigger<R> => ({
  _tag: "Kind",
  watched,
  map: (object) =>
    Effect.suspend(() => {
      const names = map(deepCopy(object) as T)
      return Effect.isEffect(names) ? names : Effect.succeed(names)
    }),
})

/** Reconciles each object that a stream names. If the stream fails, that is logged and it is run again, with backoff. */
export const fromStream = <R = never>(stream: Stream.Stream<ObjectRef.NamespacedName, unknown, R>): Trigger<R> => ({
  _tag: "Stream",
  stream,
})
