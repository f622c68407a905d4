import { accessTo, decide } from "../auth/authorize.ts"
import { valueOf } from "../cel/fromSchema.ts"
import type { Question } from "../cel/functions/authorizer.ts"
import { Opaque } from "../cel/values.ts"
import { groupVersion } from "../resources/Resource.ts"
import type { Attributes } from "./Plugin.ts"

/** The values of an expression's variables. */
export type Variables = ReadonlyMap<string, unknown>

const kindOf = ({ kind }: Attributes): object => ({ ...groupVersion(kind.apiVersion), kind: kind.kind })

const resourceOf = ({ target: { resource } }: Attributes): object => ({
  ...groupVersion(resource.apiVersion),
  resource: resource.plural,
})

const optionsKinds = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions", CONNECT: undefined }

/** A request as an AdmissionReview describes it, without its uid and its objects. `original` is how it was made, if it has been converted since. */
export const describeRequest = (attributes: Attributes, original: Attributes = attributes): object => {
  const { target, operation, object, dryRun } = attributes
  const subResource = target.subresource || undefined
  const options = optionsKinds[operation] && {
    apiVersion: "meta.k8s.io/v1",
    kind: optionsKinds[operation],
    ...attributes.options,
    ...(dryRun && { dryRun: ["All"] }),
  }
  return {
    kind: kindOf(attributes),
    resource: resourceOf(attributes),
    subResource,
    requestKind: kindOf(original),
    requestResource: resourceOf(original),
    requestSubResource: subResource,
    name: target.name || object?.metadata.name,
    namespace: accessTo(target, "").namespace || undefined,
    operation,
    userInfo: target.user,
    dryRun,
    options,
  }
}

/** The values of `requestDeclarations` for a request. */
export const requestVariables = (attributes: Attributes, original: Attributes = attributes): Variables => {
  const { target, kind, object, old } = attributes
  const { store, user, namespace } = target
  const question: Question = { decide: (who, access) => decide({ store, user: who }, access), user, access: {} }
  return new Map([
    ["object", valueOf(object && kind.encode(object))],
    ["oldObject", valueOf(old && kind.encode(old))],
    ["request", valueOf(describeRequest(attributes, original))],
    ["namespaceObject", valueOf(store.get("namespaces", "", namespace)?.object)],
    ["authorizer", new Opaque("Authorizer", question)],
    ["authorizer.requestResource", new Opaque("ResourceCheck", { ...question, access: accessTo(target, "") })],
  ])
}
