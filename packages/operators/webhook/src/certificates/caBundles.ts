import { disownCaBundle } from "@kubeverb/converge/internal"
import type { AnyObject, Kind, Verb } from "@kubeverb/core"
import { getOption, Patch, patch } from "@kubeverb/crud"
import { CustomResourceDefinition, MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { WebhookSet } from "../WebhookSet.ts"

/** An object that tells the API server which CAs to trust. */
export interface BundleHolder {
  readonly kind: Kind
  readonly name: string
}

/** A holder as it was read: the JSON pointer and the value of each `caBundle`. One that does not exist has none. */
export interface HeldBundles extends BundleHolder {
  readonly object: AnyObject | undefined
  readonly bundles: ReadonlyArray<readonly [path: string, value: string | undefined]>
}

/** The CRDs that a set converts, and its configurations. */
export const holdersOf = ({ webhooks }: WebhookSet<unknown>, configuration: string): Array<BundleHolder> => [
  ...webhooks.flatMap((each) =>
    each.type === "Conversion" ? [{ kind: CustomResourceDefinition, name: each.kind.definition.metadata.name }] : [],
  ),
  ...(webhooks.some(({ type }) => type === "Mutating")
    ? [{ kind: MutatingWebhookConfiguration, name: configuration }]
    : []),
  ...(webhooks.some(({ type }) => type === "Validating")
    ? [{ kind: ValidatingWebhookConfiguration, name: configuration }]
    : []),
]

const bundlesIn = (object: AnyObject | undefined): HeldBundles["bundles"] => {
  const { spec, webhooks = [] } = (object ?? {}) as Partial<
    Pick<CustomResourceDefinition, "spec"> & Pick<MutatingWebhookConfiguration, "webhooks">
  >
  const conversion = spec?.conversion?.webhook?.clientConfig
  return conversion
    ? [["/spec/conversion/webhook/clientConfig/caBundle", conversion.caBundle]]
    : webhooks.map(({ clientConfig }, index) => [`/webhooks/${index}/clientConfig/caBundle`, clientConfig.caBundle])
}

export const readBundles = (holder: BundleHolder): Verb<HeldBundles> =>
  Effect.map(getOption(holder.kind, holder.name), (found) => {
    const object = Option.getOrUndefined(found)
    return { ...holder, object, bundles: bundlesIn(object) }
  })

/** Sets each `caBundle`, unless the object has changed since it was read. It returns whether all had that value already. */
export const publish = ({ kind, name, object, bundles }: HeldBundles, bundle: string): Verb<boolean> => {
  const value = Buffer.from(bundle).toString("base64")
  const operations = bundles.filter(([, held]) => held !== value).map(([path]) => ({ op: "add" as const, path, value }))
  const written: Verb<unknown> =
    operations.length === 0
      ? Effect.succeed(object)
      : patch(kind, name, Patch.json(operations), { resourceVersion: object?.metadata.resourceVersion })
  // Whichever tool installs the release that drops a conversion webhook must be able to remove its `caBundle`.
  const disowned = Effect.tap(written, (stored) =>
    stored && kind === CustomResourceDefinition ? disownCaBundle(stored as CustomResourceDefinition) : Effect.void,
  )
  return Effect.as(disowned, operations.length === 0)
}
