import type { Verb } from "@kubeverb/core"
import { Namespace } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { find } from "./internal/refs.ts"
import { appliedBy } from "./inventory/membership.ts"

/** A namespace is managed if a kubeverb set applied it, and external if anything else made it. */
export type NamespaceStatus = "missing" | "managed" | "external"

/** Tells whether a namespace exists, and whether any set holds it. */
export const namespaceStatus = (name: string): Verb<NamespaceStatus> =>
  Effect.map(find(Namespace, { name }), (namespace) => {
    if (namespace === undefined) return "missing"
    return appliedBy(namespace) === undefined ? "external" : "managed"
  })
