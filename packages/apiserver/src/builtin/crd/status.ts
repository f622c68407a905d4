import type {
  CustomResourceDefinition as Crd,
  CustomResourceDefinitionCondition as Condition,
  CustomResourceDefinitionNames as Names,
} from "@kubeverb/kinds/apiextensions/v1"
import { withCondition } from "../../conditions.ts"
import { same, showAggregate } from "../../json.ts"
import type { Cluster } from "../Rules.ts"

/** The annotation without which a CRD may not be in one of Kubernetes's own groups. */
export const approvalKey = "api-approved.kubernetes.io"

/** Whether a group is one of Kubernetes's own. */
export const isProtected = (group: string): boolean => /(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group)

/** Sets a condition. Its time moves only when its status does. */
export const setCondition = (crd: Crd, now: string, condition: Condition): void => {
  const status = (crd.status ??= {})
  status.conditions = withCondition(status.conditions, condition, now)
}

const namesInGroup = (crd: Crd, all: Array<Crd>): Array<Partial<Names>> =>
  all
    .filter(({ metadata, spec }) => spec.group === crd.spec.group && metadata.name !== crd.metadata.name)
    .map(({ status }) => status?.acceptedNames ?? {})

/** Accepts each name that no other CRD of the group has, and says which was the last that one has. */
const acceptNames = (
  crd: Crd,
  others: ReadonlyArray<Partial<Names>>,
): Pick<Condition, "reason" | "message"> | undefined => {
  const resources = new Set(
    others.flatMap(({ plural, singular, shortNames = [] }) => [plural, singular, ...shortNames]),
  )
  const kinds = new Set(others.flatMap(({ kind, listKind }) => [kind, listKind]))
  const accepted: Record<string, unknown> = { plural: "", kind: "", ...crd.status?.acceptedNames }
  const pools = { plural: resources, singular: resources, shortNames: resources, kind: kinds, listKind: kinds }
  let conflict: Pick<Condition, "reason" | "message"> | undefined
  for (const [field, taken] of [...Object.entries(pools), ["categories", new Set()] as const]) {
    const wanted = crd.spec.names[field as keyof Names]
    const clashes = [wanted ?? []].flat().filter((name) => taken.has(name))
    const message = showAggregate(clashes.map((name) => `"${name}" is already in use`))
    const reason = `${field.charAt(0).toUpperCase()}${field.slice(1)}Conflict`
    if (clashes.length > 0) conflict = { reason, message }
    else if (wanted === undefined) delete accepted[field]
    else accepted[field] = structuredClone(wanted)
  }
  crd.status = { ...crd.status, acceptedNames: accepted as Names }
  return conflict
}

const approval = (annotation: string): Omit<Condition, "type"> =>
  annotation.startsWith("unapproved")
    ? { status: "False", reason: "UnapprovedAnnotation", message: `not approved: ${JSON.stringify(annotation)}` }
    : { status: "True", reason: "ApprovedAnnotation", message: `approved in ${annotation}` }

/** The CRD once the server's controllers have accepted its names and established it, if that changes it. */
export const establish = (stored: Crd, { now, list }: Cluster): Crd | undefined => {
  const crd = { ...stored, status: structuredClone(stored.status ?? {}) }
  const set = (type: string, condition: Omit<Condition, "type">): void => setCondition(crd, now, { type, ...condition })
  const annotation = crd.metadata.annotations?.[approvalKey]
  if (annotation && isProtected(crd.spec.group)) set("KubernetesAPIApprovalPolicyConformant", approval(annotation))

  const conflict = acceptNames(crd, namesInGroup(crd, list("customresourcedefinitions.apiextensions.k8s.io")))
  if (conflict === undefined) {
    set("NamesAccepted", { status: "True", reason: "NoConflicts", message: "no conflicts found" })
    set("Established", {
      status: "True",
      reason: "InitialNamesAccepted",
      message: "the initial names have been accepted",
    })
  } else {
    set("NamesAccepted", { status: "False", ...conflict })
    if (!crd.status.conditions?.some(({ type }) => type === "Established")) {
      set("Established", { status: "False", reason: "NotAccepted", message: "not all names are accepted" })
    }
  }
  return same(crd.status, stored.status) ? undefined : crd
}
