import type { APIService } from "@kubeverb/kinds/apiregistration/v1"
import { formatted, needs } from "../checks.ts"
import { invalid, required } from "../FieldError.ts"
import { dns1035Label, dnsSubdomain, pathSegment } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { validateServicePort } from "./client.ts"

/** The rules of an APIService. The mock stores it, and does not serve its group. */
export const apiService: Rules<APIService> = {
  name: pathSegment,
  defaults({ spec }) {
    if (spec?.service) spec.service.port ??= 443
  },
  prepare(object, old, { now }) {
    if (old || object.spec?.service) return
    const local = { reason: "Local", message: "Local APIServices are always available" }
    object.status = { conditions: [{ type: "Available", status: "True", lastTransitionTime: now, ...local }] }
  },
  *validate({ metadata, spec }) {
    const { group = "", version = "", groupPriorityMinimum = 0, versionPriority = 0 } = spec ?? {}
    const { service, caBundle, insecureSkipTLSVerify: isInsecure } = spec ?? {}
    if (metadata.name && metadata.name !== `${version}.${group}`) {
      yield invalid("metadata.name", metadata.name, `must be \`spec.version+"."+spec.group\`: "${version}.${group}"`)
    }
    if (group) yield* formatted("spec.group", group, dnsSubdomain)
    else if (version !== "v1")
      yield required("spec.group", "only v1 may have an empty group and it better be legacy kube")
    yield* formatted("spec.version", version, dns1035Label)
    if (groupPriorityMinimum <= 0 || groupPriorityMinimum > 20_000) {
      yield invalid("spec.groupPriorityMinimum", groupPriorityMinimum, "must be positive and less than 20000")
    }
    if (versionPriority <= 0 || versionPriority > 1000) {
      yield invalid("spec.versionPriority", versionPriority, "must be positive and less than 1000")
    }
    yield* needs("spec.service", service, "namespace", "name")
    yield* validateServicePort("spec.service.port", service?.port)
    if (caBundle && !service) yield invalid("spec.caBundle", caBundle, "local APIServices may not have a caBundle")
    const insecure = "spec.insecureSkipTLSVerify"
    if (isInsecure && !service) yield invalid(insecure, true, "local APIs may not have insecureSkipTLSVerify")
    else if (isInsecure && caBundle) yield invalid(insecure, true, "may not be true if caBundle is present")
  },
  statusIgnores: [["metadata"], ["spec"]],
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
