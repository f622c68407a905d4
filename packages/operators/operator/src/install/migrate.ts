// The command `migrate`. It runs with the rights of whoever installs the operator, which its own roles lack.
import type { KubeError, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import * as Effect from "effect/Effect"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import type { Operator } from "../run/definition.ts"
import { isCrd } from "../run/webhooks.ts"
import type { ManifestOptions } from "./options.ts"

/** The kinds whose CRDs the manifests hold, each with all its versions. */
const installedKinds = (
  { controllers, webhooks }: Operator<unknown>,
  { crds }: Partial<ManifestOptions>,
): Array<Crd> => {
  const kinds = [
    ...(crds ?? controllers.map(({ kind }) => kind).filter(isCrd)),
    ...webhooks.flatMap((webhook) => (webhook.type === "Conversion" ? [webhook.kind] : [])),
  ].sort((left, right) => left.definition.spec.versions.length - right.definition.spec.versions.length)
  return [...new Map(kinds.map((kind) => [kind.definition.metadata.name, kind])).values()]
}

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
  args: ReadonlyArray<string>,
): Effect.Effect<void, KubeError | OperatorError, Transport> => {
  if (args.length > 0)
    return Effect.fail(invalidOption("usage: migrate. It takes no arguments: KUBECONFIG chooses the cluster"))
  const kinds = installedKinds(operator, manifests)
  if (kinds.length === 0)
    return Effect.fail(invalidOption(`${operator.name} installs no CRD, so there is nothing to migrate`))
  return Effect.forEach(kinds, migrateOne, { discard: true })
}
