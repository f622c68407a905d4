import type { Kind, KubeError, KubeObject, Transport } from "@kubeverb/core"
import type * as Stream from "effect/Stream"
import { listAndWatch } from "./internal/ListWatch.ts"
import type { WatchEvent, WatchOptions } from "./types.ts"

/**
 * Reports each object as `Added`, then `Synced`, then every change in order, for as long as it is run. It outlasts
 * broken connections and restarts of the server, and reads no faster than its consumer. It fails on a refusal that
 * lasts, such as a missing permission or a kind that is not served.
 * @example
 * ```ts
 * import { Console, Stream } from "effect"
 * import { Pod } from "kubeverb/kinds"
 * import { watch } from "kubeverb/watch"
 * Stream.runForEach(watch(Pod, { labels: { app: "web" } }), (event) => Console.log(event._tag))
 * ```
 */
export const watch = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  options: WatchOptions = {},
): Stream.Stream<WatchEvent<T>, KubeError, Transport> => listAndWatch(kind, options)
