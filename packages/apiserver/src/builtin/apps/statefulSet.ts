import type { ControllerRevision, StatefulSet, StatefulSetSpec as Spec } from "@kubeverb/kinds/apps/v1"
import { same } from "../../json.ts"
import { each, formatted, immutable, nonNegative, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel } from "../formats.ts"
import { defaultPodSpec, dropGatedFields } from "../pod/defaults.ts"
import { validateTemplate } from "../pod/spec.ts"
import * as Template from "../pod/template.ts"
import { templateWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { claimWarnings, defaultClaim, validateClaimSpec } from "../storage/claim.ts"

const fixed = ["selector", "serviceName", "volumeClaimTemplates", "podManagementPolicy"] as const
const changeable =
  "'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds'"

function* validatePolicies({ podManagementPolicy, updateStrategy = {}, ...spec }: Spec): Errors {
  if (podManagementPolicy !== "OrderedReady" && podManagementPolicy !== "Parallel") {
    yield invalid("spec.podManagementPolicy", podManagementPolicy, "must be 'OrderedReady' or 'Parallel'")
  }
  const { type, rollingUpdate } = updateStrategy
  const path = "spec.updateStrategy"
  if (type === "RollingUpdate") yield* nonNegative(`${path}.rollingUpdate.partition`, rollingUpdate?.partition)
  else if (type !== "OnDelete") yield invalid(path, updateStrategy, "must be 'RollingUpdate' or 'OnDelete'")
  else if (rollingUpdate) {
    yield invalid(`${path}.rollingUpdate`, rollingUpdate, "only allowed for updateStrategy 'RollingUpdate'")
  }
  for (const when of ["whenDeleted", "whenScaled"] as const) {
    const policy = spec.persistentVolumeClaimRetentionPolicy?.[when]
    yield* oneOf(`spec.persistentVolumeClaimRetentionPolicy.${when}`, policy, ["Retain", "Delete"])
  }
}

/** The template as its pods will have it: with a volume for each claim, and named by the controller. */
const withClaims = ({ template, volumeClaimTemplates = [] }: Spec): Spec["template"] => {
  const names = new Set(volumeClaimTemplates.map(({ metadata }) => metadata?.name ?? ""))
  const { hostname: _hostname, subdomain: _subdomain, volumes = [], ...spec } = template.spec ?? { containers: [] }
  const claimed = Array.from(names, (name) => ({ name, persistentVolumeClaim: { claimName: name } }))
  return { ...template, spec: { ...spec, volumes: [...claimed, ...volumes.filter(({ name }) => !names.has(name))] } }
}

const parts = ["readyReplicas", "currentReplicas", "updatedReplicas", "availableReplicas"] as const

/** The rules of a StatefulSet. */
export const statefulSet: Rules<StatefulSet> = {
  name: dnsLabel,
  defaults({ spec }) {
    if (spec === undefined) return
    spec.replicas ??= 1
    spec.revisionHistoryLimit ??= 10
    spec.podManagementPolicy ||= "OrderedReady"
    const strategy = (spec.updateStrategy ??= {})
    if (!strategy.type) strategy.rollingUpdate ??= {}
    strategy.type ||= "RollingUpdate"
    if (strategy.type === "RollingUpdate" && strategy.rollingUpdate) strategy.rollingUpdate.partition ??= 0
    const retention = (spec.persistentVolumeClaimRetentionPolicy ??= {})
    retention.whenDeleted ||= "Retain"
    retention.whenScaled ||= "Retain"
    defaultPodSpec(spec.template.spec)
    for (const claim of spec.volumeClaimTemplates ?? []) {
      defaultClaim(Object.assign(claim, { apiVersion: "v1", kind: "PersistentVolumeClaim" }))
    }
  },
  prepare: ({ spec }) => dropGatedFields(spec?.template.spec),
  raisesGeneration: specChanged,
  *validate({ spec }, old) {
    if (spec === undefined) return
    yield* validatePolicies(spec)
    if (old === undefined) {
      for (const [field, claim] of each("spec.volumeClaimTemplates", spec.volumeClaimTemplates)) {
        yield* validateClaimSpec(`${field}.spec`, claim.spec)
      }
      yield* formatted("spec.serviceName", spec.serviceName || undefined, dnsLabel)
    }
    yield* Template.validateCounts("spec", spec, ["replicas", "minReadySeconds"])
    yield* nonNegative("spec.ordinals.start", spec.ordinals?.start)
    yield* Template.validateOwnSelector(spec.selector, "statefulset")
    if (Template.isUsable(spec.selector)) {
      yield* Template.validateMatch("spec", spec)
      yield* validateTemplate("spec.template", withClaims(spec))
    } else yield invalid("spec.selector", spec.selector, "")
    yield* Template.validateEndless(spec, "StatefulSet")
    if (old && fixed.some((key) => !same(spec[key], old.spec?.[key]))) {
      yield forbidden("spec", `updates to statefulset spec for fields other than ${changeable} are forbidden`)
    }
  },
  *validateStatus({ status }, old) {
    yield* Template.validateCounts("status", status, ["replicas", ...parts, "observedGeneration", "collisionCount"])
    yield* Template.validateParts(status, parts, "replicas")
    yield* Template.validateParts(status, ["availableReplicas"], "readyReplicas")
    yield* Template.validateCollisions(status, old.status)
  },
  *warnings({ metadata, spec }, old) {
    if (metadata.generation !== old?.metadata.generation) yield* templateWarnings("spec.template", spec?.template)
    for (const [field, claim] of each("spec.volumeClaimTemplates", spec?.volumeClaimTemplates))
      yield* claimWarnings(field, claim.spec)
    if ((spec?.revisionHistoryLimit ?? 0) < 0) {
      yield "spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended"
    }
  },
}

/** The rules of a ControllerRevision. */
export const controllerRevision: Rules<ControllerRevision> = {
  *validate({ data, revision }, old) {
    if (data === undefined) yield required("data", "data is mandatory")
    yield* nonNegative("revision", revision)
    if (old) yield* immutable("data", data, old.data)
  },
}
