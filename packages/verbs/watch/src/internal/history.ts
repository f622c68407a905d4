// After a restore of etcd, the server accepts a watch from a version that its history no longer has, and stays silent.
// So a watch that was interrupted asks whether what it has reported is still the server's past.
import { type Kind, KubeError, type KubeObject, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { acceptMetadata, isAtLeast, isComparable, isTransient } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type { Tracker } from "./Tracker.ts"

/** A restore takes the server away. A watch that the server itself ended early needs only the cheaper check. */
export type Interruption = "EndedEarly" | "Broke"

interface Page {
  readonly items?: ReadonlyArray<KubeObject> | null
  readonly metadata?: { readonly resourceVersion?: string; readonly continue?: string }
}

/** `"Unknown"` if the server no longer has, or cannot list, the collection as it was at that version. */
export const checkHistory = Effect.fnUntraced(function* (
  kind: Kind,
  options: Verb.CollectionOptions,
  resourceVersion: string,
  interruption: Interruption,
  tracker: Pick<Tracker<KubeObject>, "size" | "hasReported">,
): Effect.fn.Return<"Same" | "Restored" | "Unknown", KubeError, Transport> {
  if (!isComparable(resourceVersion)) return "Same"
  const request = acceptMetadata("list")(yield* Verb.collection("list", kind, options))
  const fetch = (query: KubeRequest.ParametersInput): Verb<Page | null> =>
    Effect.flatMap(Verb.send(KubeRequest.setQuery(query)(request)), Verb.json) as Verb<Page | null>

  const latest = (yield* fetch({ limit: 1 }))?.metadata?.resourceVersion
  if (isComparable(latest) && !isAtLeast(latest, resourceVersion)) return "Restored"
  if (interruption === "EndedEarly") return "Same"

  // The restored server may already have passed that version again, with other changes.
  let query: KubeRequest.ParametersInput = { resourceVersion, resourceVersionMatch: "Exact" }
  for (let count = 0; ;) {
    const page: Page | null = yield* Effect.catchIf(fetch({ ...query, limit: 500 }), isUnlistable, () =>
      Effect.succeed(null),
    )
    if (page?.metadata?.resourceVersion !== resourceVersion) return "Unknown"
    const items = page.items ?? []
    if (!items.every((item) => tracker.hasReported(item))) return "Restored"
    count += items.length
    if (!page.metadata.continue) return count === tracker.size ? "Same" : "Restored"
    query = { continue: page.metadata.continue }
  }
})

const isUnlistable = (error: KubeError): boolean => KubeError.hasReason(error, "Gone") || !isTransient(error)
