import { type Diagnosis, KubeError } from "@kubeverb/core"
import { isIdentityHeader } from "@kubeverb/core/internal"
import * as Cache from "effect/Cache"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Diagnoser } from "../Diagnoser.ts"
import { isMissing, isNotFoundFor, notFoundTarget } from "../internal/notFound.ts"

/** The namespace does not exist. Except on a create, the server says only that the object is missing. */
export interface NamespaceMissing extends Diagnosis {
  readonly _tag: "NamespaceMissing"
  readonly namespace: string
}

/** Few accounts may read namespaces. The others are told that the object is missing, which holds either way. */
const isKnownMissing = (namespace: string) =>
  isMissing(`/api/v1/namespaces/${encodeURIComponent(namespace)}`, "namespaces", namespace).pipe(
    Effect.catchReason("KubeError", "Forbidden", () => Effect.succeed(false)),
  )

/** A namespace that was found is not asked about again for a while, so that expected 404s cost one request each. */
export const makeNamespaceMissing: Effect.Effect<Diagnoser<NamespaceMissing>> = Effect.map(
  Cache.makeWith(isKnownMissing, {
    capacity: 1024,
    timeToLive: (exit) => (Exit.isSuccess(exit) && !exit.value ? "10 seconds" : 0),
    requireServicesAt: "lookup",
  }),
  (missing) =>
    Effect.fnUntraced(function* (error, request) {
      const info = notFoundTarget(error)
      if (info?.namespace === undefined) return undefined
      const { namespace, plural, name } = info
      // What is known here, the transport's own user has found out.
      const isAnother = Object.keys(request?.headers ?? {}).some(isIdentityHeader)
      const isGone =
        KubeError.isNamespaceMissing(error) ||
        (isNotFoundFor(error, plural, name) &&
          (yield* isAnother ? isKnownMissing(namespace) : Cache.get(missing, namespace)))
      if (!isGone) return undefined
      return {
        _tag: "NamespaceMissing",
        summary: `The namespace "${namespace}" does not exist.`,
        remedy: "Create it first, or name another.",
        namespace,
      }
    }),
)
