// The command `migrate`. It runs with the rights of whoever installs the operator, which its own roles lack.
import type { KubeError, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import * as Effect from "effect/Effect"
import { crdsOf } from "../install/manifests.ts"
import type { ManifestOptions } from "../install/options.ts"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import type { Operator } from "../run/definition.ts"

const migrateOne = Effect.fnUntraced(function* (kind: Crd) {
  const say = (text: string): void => void process.stdout.write(`${kind.definition.metadata.name}: ${text}\n`)
  const { objects, removedVersions } = yield* Crd.migrate(kind, {
    onProgress: ({ done, remaining }) => say(`checked ${done}${remaining ? `, about ${remaining} to go` : ""}`),
  })
  const removed = removedVersions.length > 0 ? `, and none is stored in ${removedVersions.join(" or ")} any more` : ""
  say(`migrated ${objects} to ${kind.apiVersion}${removed}`)
})

/** Moves the objects of each of the operator's kinds to its storage version, and prints its progress. */
export const migrate = (
  operator: Operator<unknown>,
  manifests: Partial<ManifestOptions>,
): Effect.Effect<void, KubeError | OperatorError, Transport> => {
  const kinds = crdsOf(operator, manifests.crds)
  if (kinds.length === 0)
    return Effect.fail(invalidOption(`${operator.name} installs no CRD, so there is nothing to migrate`))
  return Effect.forEach(kinds, migrateOne, { discard: true })
}
