// The server accepts a webhook that no request can match, and whoever relies on that is not told.
import { Kind } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import type { LabelSelector } from "@kubeverb/kinds/meta/v1"
import type { AdmissionWebhook } from "./AdmissionWebhook.ts"
import type { Operation } from "./Handler.ts"

/** The resources that have each subresource. A request for one of these is a `CONNECT`. */
const connections: Readonly<Record<string, ReadonlyArray<string>>> = {
  exec: ["pods"],
  attach: ["pods"],
  portforward: ["pods"],
  proxy: ["pods", "services", "nodes"],
}

/** The same for the subresources besides `status` that take an `UPDATE` of the whole object. */
const updates: Readonly<Record<string, ReadonlyArray<string>>> = {
  resize: ["pods"],
  ephemeralcontainers: ["pods"],
  finalize: ["namespaces"],
  approval: ["certificatesigningrequests"],
}

const withoutStatus =
  /^(?:configmaps|secrets|serviceaccounts|endpoints|endpointslices|events|leases|limitranges|podtemplates|(?:cluster)?role(?:binding)?s)$/

const isBuiltIn = (kind: Kind): boolean =>
  /^(?:[^.]*|(?:authorization|rbac\.authorization|certificates|coordination|discovery|events)\.k8s\.io)$/.test(
    Kind.group(kind),
  )

export const isConnection = (kind: Kind, subresource: string | undefined): boolean =>
  kind.apiVersion === "v1" && Object.hasOwn(connections, subresource ?? "")

/** An aggregated API may have any subresource. */
const hasSubresource = (kind: Kind, subresource: string): boolean => {
  const versions = (kind as Partial<Crd>).definition?.spec.versions
  if (versions) return subresource === "status" && versions.some(({ subresources }) => subresources?.status)
  if (!isBuiltIn(kind)) return true
  if (subresource === "status") return !withoutStatus.test(kind.plural ?? "")
  return Object.entries({ ...connections, ...updates }).some(
    ([name, resources]) => name === subresource && resources.includes(kind.plural ?? ""),
  )
}

/** The operations that a webhook is registered for. */
export const operationsOf = ({ kind, options }: AdmissionWebhook<unknown>): ReadonlyArray<Operation> =>
  options.operations ?? (isConnection(kind, options.subresource) ? ["CONNECT"] : ["CREATE", "UPDATE"])

/** Why the server would never send one of the requests that a webhook asks for, if it would not. */
export const whyNeverCalled = (webhook: AdmissionWebhook<unknown>): string | undefined => {
  const { type, kind, options } = webhook
  const { subresource } = options
  const operations = operationsOf(webhook)
  if (Kind.group(kind) === "admissionregistration.k8s.io") return `the server calls no webhook for a ${kind.kind}`
  if (subresource !== undefined && !hasSubresource(kind, subresource))
    return `a ${kind.kind} has no subresource ${subresource} that admission sees`
  if (isConnection(kind, subresource)) {
    if (type === "Mutating") return `${subresource} has no object to mutate: use Admission.validate`
    if (options.labels !== undefined)
      return `labels never match a request for ${subresource}: get the object in the handler`
    return operations.includes("CONNECT")
      ? undefined
      : `a request for ${subresource} is a CONNECT, which operations lacks`
  }
  if (operations.includes("CONNECT"))
    return `CONNECT is only for the subresources ${Object.keys(connections).join(", ")}`
  const isUpdated = subresource === "status" || Object.hasOwn(updates, subresource ?? "")
  return isUpdated && !operations.includes("UPDATE")
    ? `a write to ${subresource} is an UPDATE, which operations lacks`
    : undefined
}

/** A label of which a selector asks what no value, and no absence, can meet. */
export const unmatchableKey = ({ matchExpressions = [] }: LabelSelector = {}): string | undefined =>
  [...Map.groupBy(matchExpressions, ({ key }) => key)].find(([, requirements]) => {
    const meetsAll = (value: string | undefined): boolean =>
      requirements.every(({ operator, values = [] }) => {
        if (operator === "In" || operator === "NotIn")
          return values.some((each) => each === value) === (operator === "In")
        return (value !== undefined) === (operator === "Exists")
      })
    const anyOtherValue = " "
    return ![undefined, anyOtherValue, ...requirements.flatMap(({ values = [] }) => values)].some(meetsAll)
  })?.[0]
