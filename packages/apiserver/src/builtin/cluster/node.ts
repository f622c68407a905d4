import type { Node, Taint } from "@kubeverb/kinds/core/v1"
import { at, isRecord, same } from "../../json.ts"
import { allFormatted, chosen, each, formatted, repeats, unique } from "../checks.ts"
import { isListOfFlat, validateEmbedded } from "../embeddedJson.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { cidr, labelValue, qualifiedName } from "../formats.ts"
import { validateDualStack } from "../network/common.ts"
import { validateAmount } from "../pod/resources.ts"
import { taintEffects } from "../pod/scheduling.ts"
import { roundResources } from "../quantity.ts"
import type { Rules } from "../Rules.ts"

const notReady = { key: "node.kubernetes.io/not-ready", effect: "NoSchedule" } as const

function* validateTaints(path: string, taints: ReadonlyArray<Taint> | undefined): Errors {
  const isRepeat = repeats()
  for (const [field, taint] of each(path, taints)) {
    yield* formatted(`${field}.key`, taint.key, qualifiedName)
    const problems = labelValue(taint.value ?? "")
    if (problems.length > 0) yield invalid(`${field}.value`, taint.value, problems.join(";"))
    yield* chosen(`${field}.effect`, taint.effect, taintEffects)
    if (!isRepeat(`${taint.effect} ${taint.key}`)) continue
    const error = duplicate(field, taint)
    yield { ...error, message: `${error.message}: taints must be unique by key and effect pair` }
  }
}

const taintsKey = "scheduler.alpha.kubernetes.io/taints"
const avoidKey = "scheduler.alpha.kubernetes.io/preferAvoidPods"

function* validateAvoided({ preferAvoidPods }: { readonly preferAvoidPods?: Array<unknown> }): Errors {
  for (const [field, avoided] of each(`metadata.annotations.${avoidKey}`, preferAvoidPods)) {
    const controller = at(avoided, ["podSignature", "podController"])
    if (!isRecord(controller)) yield required(`${field}.PodSignature`)
    else if (controller["controller"] !== true) {
      yield invalid(`${field}.PodSignature.PodController.Controller`, false, "must point to a controller")
    }
  }
}

function* validateNodeAnnotations({ metadata: { annotations } }: Node): Errors {
  const path = "metadata.annotations"
  yield* validateEmbedded(path, annotations, taintsKey, isListOfFlat, (taints: Array<Taint>) =>
    validateTaints(`${path}.${taintsKey}`, taints),
  )
  const isAvoidPods = (value: unknown): boolean => isRecord(value) && Array.isArray(value["preferAvoidPods"] ?? [])
  yield* validateEmbedded(`${path}.AvoidPods`, annotations, avoidKey, isAvoidPods, validateAvoided)
}

function* validateResources({ status }: Node): Errors {
  for (const list of ["capacity", "allocatable"] as const) {
    for (const [name, value] of Object.entries(status?.[list] ?? {})) {
      yield* validateAmount(`status.${list}.${name}`, name, value)
    }
  }
}

/** The rules of a Node. */
export const node: Rules<Node> = {
  defaults({ spec = {}, status }) {
    const range = spec.podCIDR || spec.podCIDRs?.[0]
    if (range) spec.podCIDR = range
    if (range && spec.podCIDRs?.[0] !== range) spec.podCIDRs = [range]
    roundResources(status?.capacity)
    roundResources(status?.allocatable)
    if (status?.capacity) status.allocatable ??= { ...status.capacity }
  },
  admit(object, old) {
    const spec = (object.spec ??= {})
    const isTainted = spec.taints?.some(({ key, effect }) => key === notReady.key && effect === notReady.effect)
    if (old === undefined && !isTainted) (spec.taints ??= []).push({ ...notReady })
  },
  *validate(object, old) {
    const { spec = {} } = object
    const { podCIDRs, providerID } = old?.spec ?? {}
    // The server's path for these is wrong, and clients see it so.
    yield* validateTaints("metadata.taints", spec.taints)
    yield* validateNodeAnnotations(object)
    yield* validateResources(object)
    yield* allFormatted("spec.podCIDRs", spec.podCIDRs, cidr)
    yield* validateDualStack("spec.podCIDRs", spec.podCIDRs ?? [])
    if (podCIDRs && !same(spec.podCIDRs, podCIDRs)) {
      yield forbidden("spec.podCIDRs", 'node updates may not change podCIDR except from "" to valid')
    }
    if (providerID && spec.providerID !== providerID) {
      yield forbidden("spec.providerID", 'node updates may not change providerID except from "" to valid')
    }
  },
  *validateStatus(object) {
    yield* validateResources(object)
    yield* unique(
      "status.addresses",
      object.status?.addresses?.map(({ type, address }) => `${type} ${address}`),
    )
  },
  warnings: ({ spec }) =>
    spec?.externalID ? ["spec.externalID: this field is deprecated, and is unused by Kubernetes"] : [],
  keepsStatusOnCreate: true,
  fields: { "spec.unschedulable": ({ spec }) => String(spec?.unschedulable ?? false) },
}
