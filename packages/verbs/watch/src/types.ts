import type { KubeError, KubeObject, Verb } from "@kubeverb/core"
import type * as Duration from "effect/Duration"

/** What a watch reports. Most callers need only the first three tags and `Synced`. More tags may be added. */
export type WatchEvent<T> =
  /** The object was there at the start, has been created, or has come to match the selector. */
  | { readonly _tag: "Added"; readonly object: T }
  /** From a store, reflector or informer, `previous` is the state before. A plain `watch` keeps no objects. */
  | { readonly _tag: "Modified"; readonly object: T; readonly previous?: T }
  /** The object is gone, or no longer matches the selector. This is its last state. */
  | { readonly _tag: "Deleted"; readonly object: T; readonly partial: false }
  /**
   * The same, but it went while the watch was away, or fails its kind's check. Rely only on its name, namespace, uid,
   * resourceVersion, labels and ownerReferences.
   */
  | { readonly _tag: "Deleted"; readonly object: KubeObject; readonly partial: true }
  /** Every object that was there at the start has been reported. It comes once. */
  | { readonly _tag: "Synced" }
  /** The object fails its kind's check. Once it passes again, it is `Added`. */
  | { readonly _tag: "Invalid"; readonly object: KubeObject; readonly error: KubeError }
  /** The watch will be opened again after `delay`. There is no `error` if the server simply ended it. */
  | {
      readonly _tag: "Reconnecting"
      readonly error: KubeError | undefined
      /** Counts from 1, and starts again once a connection has lasted. */
      readonly attempt: number
      readonly delay: Duration.Duration
    }
  /** The watch is open again. */
  | { readonly _tag: "Reconnected" }
  /** The server had forgotten the watch's place, and the events before this one are what a new list showed. */
  | { readonly _tag: "Relisted" }

/** The options of `watch` and `informer`. */
export interface WatchOptions extends Verb.CollectionOptions {
  /** How many objects each request of a list asks for. By default 500. */
  readonly pageSize?: number | undefined
  /** Leaves out `metadata.managedFields`, which is often near half of an object. */
  readonly dropManagedFields?: boolean | undefined
  /**
   * How long the server keeps one watch open, from a second to a day; by default 5 minutes. A connection that is silent
   * for longer counts as dead, which over HTTP/1.1 is the only way to tell.
   */
  readonly renewAfter?: Duration.Input | undefined
  /**
   * Once it has been open, the watch outlasts any 401, 403 or 404, as it does a server that is down, and reports each as
   * `Reconnecting`. By default it fails when one has lasted 10 seconds.
   */
  readonly retryRefusals?: boolean | undefined
}
