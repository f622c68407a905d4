import type { EventEmitter } from "node:events"
import type { GenericClass, KubernetesObject } from "../objects.ts"

/** What has happened to an object. A callback gets only the first three. */
export const WatchPhase = {
  Added: "ADDED",
  Modified: "MODIFIED",
  Deleted: "DELETED",
  Bookmark: "BOOKMARK",
  Error: "ERROR",
} as const
export type WatchPhase = (typeof WatchPhase)[keyof typeof WatchPhase]
/** Lets each member stand as a type too, as that of an enum does. */
export declare namespace WatchPhase {
  type Added = "ADDED"
  type Modified = "MODIFIED"
  type Deleted = "DELETED"
  type Bookmark = "BOOKMARK"
  type Error = "ERROR"
}

/** The names of a watcher's `events`, and what a listener gets. */
export const WatchEvent = {
  /** The watch is open: its path. */
  CONNECT: "connect",
  /** The callback has succeeded: the object and the phase. */
  DATA: "data",
  /** The callback threw, or an object fails its kind's schema: the error. */
  DATA_ERROR: "data_error",
  /** A page of a list has come: the page. */
  LIST: "list",
  /** A list failed: the error. One of the next two follows. */
  LIST_ERROR: "list_error",
  /** The server refused: the error. */
  WATCH_ERROR: "watch_error",
  /** The server did not respond, or the connection broke: the error. */
  NETWORK_ERROR: "network_error",
  /** The server has forgotten the watch's place, so it lists again: the resourceVersion. */
  OLD_RESOURCE_VERSION: "old_resource_version",
  /** The count of failures in a row has changed: the count. */
  INC_RESYNC_FAILURE_COUNT: "inc_resync_failure_count",
  /** The watch tries again after a failure: the count. */
  RECONNECT: "reconnect",
  /** Never emitted, since tries do not overlap. */
  RECONNECT_PENDING: "reconnect_pending",
  /** `resyncFailureMax` is past, and the watch closes: an error. */
  GIVE_UP: "give_up",
  /** The watch has closed: an `AbortError`. */
  ABORT: "abort",
  /** The watch starts: the time, in ISO form. */
  INIT_CACHE_MISS: "init_cache_miss",
  /** A list has shown a change: the time of `INIT_CACHE_MISS`. */
  CACHE_MISS: "cache_miss",
} as const
export type WatchEvent = (typeof WatchEvent)[keyof typeof WatchEvent]
/** Lets each member stand as a type too, as that of an enum does. */
export declare namespace WatchEvent {
  type CONNECT = typeof WatchEvent.CONNECT
  type DATA = typeof WatchEvent.DATA
  type DATA_ERROR = typeof WatchEvent.DATA_ERROR
  type LIST = typeof WatchEvent.LIST
  type LIST_ERROR = typeof WatchEvent.LIST_ERROR
  type WATCH_ERROR = typeof WatchEvent.WATCH_ERROR
  type NETWORK_ERROR = typeof WatchEvent.NETWORK_ERROR
  type OLD_RESOURCE_VERSION = typeof WatchEvent.OLD_RESOURCE_VERSION
  type INC_RESYNC_FAILURE_COUNT = typeof WatchEvent.INC_RESYNC_FAILURE_COUNT
  type RECONNECT = typeof WatchEvent.RECONNECT
  type RECONNECT_PENDING = typeof WatchEvent.RECONNECT_PENDING
  type GIVE_UP = typeof WatchEvent.GIVE_UP
  type ABORT = typeof WatchEvent.ABORT
  type INIT_CACHE_MISS = typeof WatchEvent.INIT_CACHE_MISS
  type CACHE_MISS = typeof WatchEvent.CACHE_MISS
}

/** A watch's callback. The next call waits until this one has settled, or with `concurrency`, the next for this object. */
export type WatchAction<T extends GenericClass, K extends KubernetesObject = InstanceType<T>> = (
  object: K,
  phase: WatchPhase,
) => Promise<void> | void

/** The options of `Watch`. */
export type WatchCfg = {
  /**
   * How many callbacks may run at once, up to `Infinity`. Those for one object still run one at a time, in order. By
   * default the connection's `watchConcurrency`, which is 1.
   */
  concurrency?: number | undefined
  /** How many times in a row to try again before giving up. By default there is no limit. */
  resyncFailureMax?: number | undefined
  /** The pause between failures in a row. By default 5. */
  resyncDelaySec?: number | undefined
  /** How soon a callback that threw gets its object again. By default 600; `resyncDelaySec` if a list showed it. */
  relistIntervalSec?: number | undefined
  /** How often the connection is renewed, which reveals a dead one. By default 300. */
  lastSeenLimitSeconds?: number | undefined
}

/** What `Watch` returns. Until it is closed, a started watch keeps the process alive. */
export interface Watcher<_Model = unknown> {
  /**
   * Resolves once the callback has had every object and the watch is open, or at the first failure, after which it
   * goes on trying. It rejects only for input that can never work. Aborting the controller closes the watch.
   */
  start(): Promise<AbortController>
  close(): void
  /** Emits each `WatchEvent`. */
  readonly events: EventEmitter
}
