import { Kind, type RequestInfo, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"
import { type MockRequest, valuesOf } from "../request/MockRequest.ts"
import type { Access } from "./policyRules.ts"

/** A list or a watch that selects one name needs only a rule for that name. */
const selectedName = ({ query }: MockRequest): string => {
  const requirements = Result.getOrElse(Selector.parseFields(valuesOf(query, "fieldSelector")[0] ?? ""), () => [])
  return requirements.find(({ field, operator }) => field === "metadata.name" && operator === "=")?.value ?? ""
}

/** What the user of a request must be allowed to do. A Namespace counts as being in itself. */
export const requestAccess = (request: MockRequest, info: RequestInfo | undefined): Access => {
  if (info === undefined) return { verb: request.method.toLowerCase(), path: request.path }
  const { verb, plural, namespace, name, subresource = "" } = info
  return {
    verb,
    group: Kind.group(info),
    resource: plural,
    subresource,
    namespace: namespace ?? (plural === "namespaces" ? name : undefined) ?? "",
    name: name ?? (verb === "list" || verb === "watch" ? selectedName(request) : ""),
  }
}
