import type {
  CustomResourceConversion,
  CustomResourceDefinition as Crd,
  CustomResourceDefinitionNames as Names,
} from "@kubeverb/kinds/apiextensions/v1"
import { isEmpty } from "../../json.ts"
import { chosen, each, formatted, immutable, present } from "../checks.ts"
import { validateClient } from "../extension/client.ts"
import { validateReviewVersions } from "../extension/webhooks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dns1035Label, dnsSubdomain, type Format } from "../formats.ts"
import { approvalKey, isProtected } from "./status.ts"
import { validateVersions } from "./versions.ts"

const joined = (problems: ReadonlyArray<string>, prefix = ""): Array<string> =>
  problems.length > 0 ? [prefix + problems.join(",")] : []

const resourceName: Format = (name) => joined(dns1035Label(name))

const kindName: Format = (name) =>
  joined(dns1035Label(name.toLowerCase()), "may have mixed case, but should otherwise match: ")

const groupName: Format = (group) =>
  dnsSubdomain(group).length > 0 || group.includes(".")
    ? joined(dnsSubdomain(group))
    : ["should be a domain with at least one dot"]

function* validateNames({ plural, singular, kind, listKind, shortNames, categories }: Names): Errors {
  yield* present("spec.names.plural", plural, resourceName)
  yield* present("spec.names.singular", singular, resourceName)
  yield* present("spec.names.kind", kind, kindName)
  yield* present("spec.names.listKind", listKind, kindName)
  if (kind && kind === listKind) yield invalid("spec.names.listKind", listKind, "kind and listKind may not be the same")
  for (const [field, name] of [
    ...each("spec.names.shortNames", shortNames),
    ...each("spec.names.categories", categories),
  ]) {
    yield* formatted(field, name, resourceName)
  }
}

function* validateConversion({ strategy, webhook }: CustomResourceConversion): Errors {
  const { clientConfig, conversionReviewVersions } = webhook ?? {}
  const client = "spec.conversion.webhookClientConfig"
  const versions = "spec.conversion.conversionReviewVersions"
  yield* chosen("spec.conversion.strategy", strategy, ["None", "Webhook"])
  if (strategy !== "Webhook") {
    const why = "should not be set when strategy is not set to Webhook"
    if (clientConfig) yield forbidden(client, why)
    if (!isEmpty(conversionReviewVersions)) yield forbidden(versions, why)
    return
  }
  if (clientConfig) yield* validateClient(client, clientConfig)
  else yield required(client, "required when strategy is set to Webhook")
  if (isEmpty(conversionReviewVersions)) yield required(versions)
  else yield* validateReviewVersions(versions, conversionReviewVersions)
}

function* validateApproval({ metadata, spec }: Crd): Errors {
  const field = `metadata.annotations[${approvalKey}]`
  const annotation = metadata.annotations?.[approvalKey]
  if (!isProtected(spec.group) || annotation?.startsWith("unapproved") || URL.parse(annotation ?? "")?.host) return
  const rule = `protected groups must have approval annotation "${approvalKey}"`
  const see = "see https://github.com/kubernetes/enhancements/pull/1111"
  yield annotation
    ? invalid(field, annotation, `${rule} with either a URL or a reason starting with "unapproved", ${see}`)
    : required(field, `${rule}, ${see}`)
}

/** Every version that objects may still be stored in must stay. */
function* validateStoredVersions({ spec, status }: Crd): Errors {
  const stored = status?.storedVersions ?? []
  const versions = spec.versions ?? []
  if (stored.length === 0) return yield invalid("status.storedVersions", null, "must have at least one stored version")
  const unmatched = new Set(stored)
  for (const { name, storage } of versions) {
    if (unmatched.delete(name) || !storage) continue
    yield invalid("status.storedVersions", stored, `must have the storage version ${name}`)
  }
  for (const [field, name] of each("status.storedVersions", stored)) {
    if (!unmatched.has(name)) continue
    const why = `missing from spec.versions; ${name} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${name} and removes ${name} from status.storedVersions`
    yield invalid(field, name, why)
  }
}

function* validateChange({ spec }: Crd, { spec: old, status }: Crd): Errors {
  yield* immutable("spec.group", spec.group, old.group)
  yield* immutable("spec.names.plural", spec.names.plural, old.names.plural)
  if (!status?.conditions?.some((it) => it.type === "Established" && it.status === "True")) return
  yield* immutable("spec.scope", spec.scope, old.scope)
  yield* immutable("spec.names.kind", spec.names.kind, old.names.kind)
}

/** Checks a CustomResourceDefinition. */
export function* validateDefinition(crd: Crd, old: Crd | undefined): Errors {
  const { metadata, spec } = crd
  if (old) yield* validateChange(crd, old)
  else if (metadata.name && metadata.name !== `${spec.names.plural}.${spec.group}`) {
    yield invalid("metadata.name", metadata.name, 'must be spec.names.plural+"."+spec.group')
  }
  yield* present("spec.group", spec.group, groupName)
  yield* chosen("spec.scope", spec.scope, ["Cluster", "Namespaced"])
  yield* validateVersions(spec.versions ?? [])
  yield* validateNames(spec.names)
  if (spec.conversion) yield* validateConversion(spec.conversion)
  yield* validateStoredVersions(crd)
  yield* validateApproval(crd)
  if (spec.preserveUnknownFields) {
    const why =
      "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead"
    yield invalid("spec.preserveUnknownFields", true, why)
  }
}
