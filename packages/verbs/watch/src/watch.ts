import { type Kind, KubeError, type KubeObject, type Transport, type Verb } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Stream from "effect/Stream"
import { millis } from "./internal/millis.ts"
import { Watcher } from "./internal/Watcher.ts"
import type { WatchEvent } from "./WatchEvent.ts"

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
}

const second = 1000
const day = 86_400_000

/**
 * Reports each object as `Added`, then `Synced`, then every change in order, for as long as it is run. It outlasts
 * broken connections and restarts of the server, and reads no faster than its consumer. It fails on a refusal that
 * lasts, such as a missing permission or a kind that is not served.
 */
export const watch = <T extends KubeObject>(
  kind: Kind<T>,
  options: WatchOptions = {},
): Stream.Stream<WatchEvent<T>, KubeError, Transport> =>
  Stream.suspend(() => {
    const renewAfter = millis(options.renewAfter ?? "5 minutes")
    if (!(renewAfter >= second && renewAfter <= day)) {
      return Stream.fail(KubeError.invalid({ verb: "watch" }, "renewAfter must be a duration from a second to a day"))
    }
    const watcher = new Watcher(kind, { ...options, renewAfter })
    return Stream.forever(Stream.suspend(() => watcher.step()))
  })
