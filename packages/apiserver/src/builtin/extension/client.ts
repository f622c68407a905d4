import type { WebhookClientConfig } from "@kubeverb/kinds/admissionregistration/v1"
import { type Errors, invalid, required } from "../FieldError.ts"
import { dnsSubdomain } from "../formats.ts"

function* validateUrl(field: string, url: string): Errors {
  const form = "; desired format: https://host[/path]"
  const [, scheme = "", user, host = "", query, fragment] =
    /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?[^?#]*(?:\?([^#]*))?(?:#(.*))?$/is.exec(url) ?? []
  if (scheme.toLowerCase() !== "https") yield invalid(field, scheme, `'https' is the only allowed URL scheme${form}`)
  if (host === "") yield invalid(field, host, `host must be specified${form}`)
  if (user !== undefined) yield invalid(field, user, "user information is not permitted in the URL")
  if (fragment) yield invalid(field, fragment, "fragments are not permitted in the URL")
  if (query) yield invalid(field, query, "query parameters are not permitted in the URL")
}

function* validatePath(field: string, path: string): Errors {
  if (path === "" || path === "/") return
  if (!path.startsWith("/")) yield invalid(field, path, "must start with a '/'")
  for (const [index, segment] of path.slice(1).replace(/\/$/, "").split("/").entries()) {
    if (segment === "") yield invalid(field, path, `segment[${index}] may not be empty`)
    else yield* dnsSubdomain(segment).map((why) => invalid(field, path, `segment[${index}]: ${why}`))
  }
}

/** Checks the port of a Service that the server is to call. */
export const validateServicePort = (field: string, port = 443): Errors =>
  port < 1 || port > 65_535 ? [invalid(field, port, "port is not valid: must be between 1 and 65535, inclusive")] : []

/** Checks where a webhook is, whether it admits or converts. */
export function* validateClient(field: string, { url, service }: WebhookClientConfig): Errors {
  if (url !== undefined && !service) return yield* validateUrl(`${field}.url`, url)
  if (url !== undefined || !service) return yield required(field, "exactly one of url or service is required")
  // The server names each of these for the other.
  if (!service.name) yield required(`${field}.service.namespace`)
  if (!service.namespace) yield required(`${field}.service.name`)
  yield* validateServicePort(`${field}.service.port`, service.port)
  yield* validatePath(`${field}.service.path`, service.path ?? "")
}
