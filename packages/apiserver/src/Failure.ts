import type { Status } from "@kubeverb/core"
import { type FieldError, summary } from "./builtin/FieldError.ts"

/**
 * The end of a request that did not succeed. Handlers throw these, and `serve` responds with them.
 * It is no `Error`, since a stack trace costs more than the rest of a 404.
 */
export class Failure {
  readonly status: Status & { readonly code: number; readonly message: string }

  constructor(code: number, reason: string | undefined, message: string, details?: Status["details"]) {
    const rest = { ...(reason && { reason }), ...(details && { details }) }
    this.status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, ...rest, code }
  }
}

/** What a failure calls a resource. */
export interface Named {
  readonly group: string
  readonly plural: string
}

/** `deployments.apps`, or `pods`. */
export const qualified = (name: string, group: string): string => (group ? `${name}.${group}` : name)

/** The `details` of a Status about one object. */
export const detailsOf = ({ group, plural }: Named, name: string): NonNullable<Status["details"]> => ({
  ...(name && { name }),
  ...(group && { group }),
  kind: plural,
})

const subject = ({ group, plural }: Named, name: string): string =>
  `${qualified(plural, group)} ${JSON.stringify(name)}`

/** A 400. */
export const badRequest = (message: string): Failure => new Failure(400, "BadRequest", message)

/** A 403. */
export const forbidden = (resource: Named, name: string, why: string, more?: Status["details"]): Failure => {
  const who = name ? subject(resource, name) : qualified(resource.plural, resource.group)
  return new Failure(403, "Forbidden", `${who} is forbidden: ${why}`, { ...detailsOf(resource, name), ...more })
}

/** The 404 of a missing object. */
export const notFound = (resource: Named, name: string): Failure =>
  new Failure(404, "NotFound", `${subject(resource, name)} not found`, detailsOf(resource, name))

/** The 404 of a path in a built-in group. */
export const noRoute = (): Failure =>
  new Failure(404, "NotFound", "the server could not find the requested resource", {})

/** The 405 of a method that a path does not take. */
export const noMethod = (): Failure =>
  new Failure(405, "MethodNotAllowed", "the server does not allow this method on the requested resource", {})

/** The 405 of what a real server does and the mock does not. */
export const notMocked = (what: string): Failure =>
  new Failure(405, "MethodNotAllowed", `the kubeverb mock does not support ${what}`)

/** The 405 of a WebSocket to a path that has none in the mock. */
export const noWebSocket = (): Failure => notMocked("WebSockets but for exec, attach and port-forward")

/** The 409 of a name that is taken. */
export const alreadyExists = (resource: Named, name: string, prefix = ""): Failure =>
  new Failure(409, "AlreadyExists", `${prefix}${subject(resource, name)} already exists`, detailsOf(resource, name))

/** The 409 of a precondition that does not hold. */
export const conflict = (resource: Named, name: string, why: string): Failure => {
  const message = `Operation cannot be fulfilled on ${subject(resource, name)}: ${why}`
  return new Failure(409, "Conflict", message, detailsOf(resource, name))
}

/** A 410. */
export const expired = (message: string): Failure => new Failure(410, "Expired", message)

/** A 413. */
export const tooLarge = (why: string): Failure =>
  new Failure(413, "RequestEntityTooLarge", `Request entity too large: ${why}`)

/** A 415. */
export const unsupportedMedia = (accepted: ReadonlyArray<string>): Failure => {
  const message = `the body of the request was in an unknown format - accepted media types include: ${accepted.join(", ")}`
  return new Failure(415, "UnsupportedMediaType", message)
}

/** A 422. */
export const invalid = (
  { group, kind }: { readonly group: string; readonly kind: string },
  name: string,
  errors: ReadonlyArray<FieldError>,
): Failure => {
  const message = `${qualified(kind, group)} ${JSON.stringify(name)} is invalid: ${summary(errors)}`
  const details = { ...(name && { name }), ...(group && { group }), ...(kind && { kind }), causes: [...errors] }
  return new Failure(422, "Invalid", message, details)
}

/** The 422 of a patch that does not apply. */
export const badPatch = (): Failure =>
  new Failure(422, "Invalid", "the server rejected our request due to an error in our request", {})

/** A 500 with no reason, which is what the server makes of an error that it did not expect. */
export const unexpected = (message: string): Failure => new Failure(500, undefined, message)

/** A 500 that the server meant. */
export const internal = (message: string): Failure =>
  new Failure(500, "InternalError", `Internal error occurred: ${message}`, { causes: [{ message }] })

/** Whatever the engine threw, as a failure. A fault of the mock's own is a 500 that says so. */
export const failureOf = (thrown: unknown): Failure =>
  thrown instanceof Failure
    ? thrown
    : internal(`the kubeverb mock failed: ${thrown instanceof Error ? thrown.message : JSON.stringify(thrown)}`)
