import { KubeRequest } from "@kubeverb/core"
import { overlay, pick, places } from "./json.ts"
import type { Operation, Step } from "./steps.ts"
import type { Subject } from "./subjects/Subject.ts"

export interface Address {
  subject: Subject
  namespace: string
  name: string
}

export const pathOf = ({ subject, namespace, name }: Address, apiVersion = subject.apiVersions[0]!) =>
  `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}${subject.clusterScoped ? "" : `/namespaces/${namespace}`}/${subject.plural}/${name}`

/** The places whose values each server makes up for itself. Moved elsewhere, they could not be compared. */
const madeUp =
  /^\/(apiVersion|kind|metadata(?!\/(labels|annotations|finalizers|ownerReferences)))|controller-uid|clusterIP|nodePort/i

const jsonPatch = (operations: Array<Operation>, current: object) => {
  const choices = places(current).filter(
    ({ pointer, value }) => !madeUp.test(pointer) && !/controller-uid|clusterIP|nodePort/i.test(JSON.stringify(value)),
  )
  return operations.map(({ op, at, from }) => {
    const { pointer: path, value } = pick(choices, at) ?? { pointer: "/missing", value: 1 }
    const source = pick(
      choices.filter(
        (other) => typeof other.value === typeof value && Array.isArray(other.value) === Array.isArray(value),
      ),
      from,
    )
    if (op === "remove") return { op, path }
    if (op === "copy" || op === "move") return { op, path, from: source?.pointer ?? path }
    return { op, path, value: op === "test" && from % 4 > 0 ? value : (source?.value ?? value) }
  })
}

/** The request for a step, given what one server holds now and the first resourceVersion that it gave the object. */
export const requestFor = (address: Address, step: Step, stored: any, firstVersion = "1"): KubeRequest => {
  const { verb, apiVersion, subresource, body } = step
  const identity = {
    ...(subresource === "scale"
      ? { apiVersion: "autoscaling/v1", kind: "Scale" }
      : { apiVersion, kind: address.subject.kind }),
    metadata: { name: address.name },
  }
  const resourceVersion = step.lock && ((step.lock === "current" && stored?.metadata.resourceVersion) || firstVersion)
  const locked = (object: object) => (resourceVersion ? overlay(object, { metadata: { resourceVersion } }) : object)
  const current = subresource === "scale" ? { spec: { replicas: stored?.spec?.replicas } } : (stored ?? {})
  const dryRun = step.dryRun ? "All" : undefined

  const path = pathOf(address, apiVersion)
  if (verb === "delete") {
    const options = { ...body, dryRun: dryRun && [dryRun], preconditions: resourceVersion && { resourceVersion } }
    return KubeRequest.remove(options)(KubeRequest.make({ verb, path }))
  }
  const request = KubeRequest.make({
    verb,
    path: verb === "create" ? path.replace(/\/[^/]*$/, "") : [path, subresource].filter(Boolean).join("/"),
    query: { fieldManager: step.manager, force: step.force, dryRun, fieldValidation: step.fieldValidation },
  })
  const withBody = {
    apply: () => KubeRequest.applyPatch(locked(overlay(identity, body))),
    create: () => KubeRequest.post(overlay(identity, body)),
    replace: () => KubeRequest.put(locked(overlay(identity, body))),
    modify: () => KubeRequest.put(locked([current, identity, body].reduce(overlay))),
    merge: () => KubeRequest.mergePatch(locked(body)),
    strategic: () => KubeRequest.strategicPatch(locked(body)),
    json: () => KubeRequest.jsonPatch(jsonPatch(body, JSON.parse(JSON.stringify(current)))),
  }
  return withBody[verb]()(request)
}
