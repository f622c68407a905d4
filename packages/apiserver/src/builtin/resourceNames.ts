import { formatted } from "./checks.ts"
import { type Errors, invalid } from "./FieldError.ts"
import { qualifiedName } from "./formats.ts"

/** The objects that a quota can count by a bare name. */
export const counted: ReadonlyArray<string> = [
  "pods",
  "resourcequotas",
  "services",
  "replicationcontrollers",
  "secrets",
  "persistentvolumeclaims",
  "configmaps",
  "services.nodeports",
  "services.loadbalancers",
]

/** The names of the amounts that a quota can add up. */
export const measured: RegExp =
  /^(?:(?:requests\.|limits\.)?(?:cpu|memory|ephemeral-storage)|requests\.storage|(?:requests\.)?hugepages-.*)$/

export const isHugePages = (name: string): boolean => name.startsWith("hugepages-")

export const isQuotaResource = (name: string): boolean => counted.includes(name) || measured.test(name)

/** The name of any resource is one of Kubernetes' own, or has a domain. */
export function* validateStandardName(field: string, name: string): Errors {
  if (qualifiedName(name).length > 0) yield* formatted(field, name, qualifiedName)
  else if (!name.includes("/") && name !== "storage" && !isQuotaResource(name))
    yield invalid(field, name, "must be a standard resource type or fully qualified")
}
