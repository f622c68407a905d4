import { Check, type Kind, KubeError, type KubeObject, type Transport } from "@kubeverb/core"
import * as Stream from "effect/Stream"
import { listAndWatch } from "./internal/ListWatch.ts"
import { watchRules } from "./internal/rules.ts"
import type { WatchEvent, WatchOptions } from "./types.ts"

const problemWith = Check.options<WatchOptions>(watchRules)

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
): Stream.Stream<WatchEvent<T>, KubeError, Transport> => {
  const problem = problemWith(options)
  return problem === undefined
    ? listAndWatch(kind, options)
    : Stream.fail(KubeError.invalid({ verb: "watch" }, problem))
}
