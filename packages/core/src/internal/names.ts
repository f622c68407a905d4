import * as Result from "effect/Result"
import type { Descriptor } from "../Kind.ts"
import { describeType, isRecord, show } from "./json.ts"

/** Anything else may be a URL, and so may hold a password: it is never quoted. */
export const isPath = (value: unknown): value is string => typeof value === "string" && /^\/(?!\/)/.test(value)

export const isApiVersion = (value: unknown): value is string =>
  typeof value === "string" && /^(?:[a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/i.test(value)

export const apiVersionProblem = (apiVersion: unknown): string =>
  `apiVersion must look like "v1" or "apps/v1", but is ${show(apiVersion)}`

/** `/api/v1`, or `/apis/apps/v1`. */
export const groupVersionPath = (apiVersion: string): string =>
  apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`

/** The segments of a path, or nothing if an escape is malformed. The server decodes first, so `%2F` parts segments. */
export const pathSegments = (path: string): Array<string> | undefined =>
  (path.includes("%") ? Result.getOrUndefined(Result.try(() => decodeURIComponent(path))) : path)
    ?.split("/")
    .filter((segment) => segment !== "")

/** Whether a header is one of `Impersonate-User`, `Impersonate-Group` and the rest. */
export const isImpersonationHeader = (name: string): boolean => /^impersonate-/i.test(name)

/** The server's own rule for what can stand as one segment of a path. Each kind's stricter rule is left to it. */
export const segmentProblem = (what: string, value: unknown): string | undefined => {
  if (value === undefined || value === null || value === "") return `${what} is missing`
  if (typeof value !== "string") return `${what} must be a string, but is ${show(value)}`
  if (value === "." || value === "..") return `${what} cannot be ${show(value)}`
  if (/[/%\p{Cc}\p{Cs}]/u.test(value)) return `${what} ${show(value)} cannot hold "/", "%" or a control character`
  return undefined
}

export const kindProblem = (kind: Descriptor): string | undefined => {
  if (!isRecord(kind)) return `expected a Kind, but got ${show(kind)}`
  if (!isApiVersion(kind.apiVersion)) return apiVersionProblem(kind.apiVersion)
  if (kind.scope !== undefined && kind.scope !== "Namespaced" && kind.scope !== "Cluster") {
    return `scope must be "Namespaced" or "Cluster", but is ${show(kind.scope)}`
  }
  return (
    segmentProblem("kind", kind.kind) ?? (kind.plural === undefined ? undefined : segmentProblem("plural", kind.plural))
  )
}

/** Where an object disagrees with the kind and the namespace that it is to be written as. */
export const objectProblem = (kind: Descriptor, object: unknown, namespace: string | undefined): string | undefined => {
  if (!isRecord(object)) return `expected an object, but got ${describeType(object)}`
  for (const field of ["apiVersion", "kind"] as const) {
    if (object[field] !== undefined && object[field] !== kind[field]) {
      return `the object's ${field} is ${show(object[field])}, not ${show(kind[field])}`
    }
  }
  const metadata = object["metadata"] ?? {}
  if (!isRecord(metadata)) return `metadata must be an object, but is ${show(metadata)}`
  const own = metadata["namespace"]
  return own && namespace !== undefined && own !== namespace
    ? `the object's namespace is ${show(own)}, but options.namespace is ${show(namespace)}`
    : undefined
}

const label = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/

/** A label of RFC 1123, such as a namespace's name. */
export const isDnsLabel = (name: unknown): name is string =>
  typeof name === "string" && name.length <= 63 && label.test(name)

/** A subdomain of RFC 1123, such as the name of most objects. The API server limits only its whole length. */
export const isDnsSubdomain = (name: unknown): name is string =>
  typeof name === "string" && name.length <= 253 && name.split(".").every((part) => label.test(part))

export const isIdentityHeader = (name: string): boolean => /^(?:impersonate-|authorization$)/i.test(name)
