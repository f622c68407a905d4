import type { KubeRequest } from "@kubeverb/core"
import { type HintedRequest, isImpersonationHeader } from "@kubeverb/core/internal"
import * as Redacted from "effect/Redacted"

/**
 * The name under which to send one of a header's several values. Over HTTP/2, undici joins the values of one name with
 * commas, and the server would take two impersonated groups for one. undici keeps names apart that differ in case, and
 * Node puts them back in lower case, so each index gets its own mix of capitals.
 */
const repeatedHeaderName = (name: string, index: number): string => {
  let bit = 0
  return index === 0 ? name : name.replace(/[a-z]/g, (letter) => (index & (2 ** bit++) ? letter.toUpperCase() : letter))
}

/** The limit on all of a response's headers over HTTP/1.1. Node's own, 16 KiB, is too little for many warnings. */
export const maxHeaderBytes: number = 1024 * 1024

const notAscii = /[^\t -~]/

/** Node sends each character of a header as one byte. */
const asUtf8 = (value: string): string => (notAscii.test(value) ? Buffer.from(value).toString("latin1") : value)

const append = (list: Array<string>, name: string, value: string | ReadonlyArray<string>): void => {
  if (typeof value === "string") list.push(name, asUtf8(value))
  else
    value.forEach((item, index) =>
      list.push(isImpersonationHeader(name) ? repeatedHeaderName(name, index) : name, asUtf8(item)),
    )
}

/** As names and values in turn. */
export const headerList = (headers: KubeRequest.Parameters): Array<string> => {
  const list: Array<string> = []
  for (const [name, value] of Object.entries(headers)) append(list, name, value)
  return list
}

/** All of a request's headers, as names and values in turn. Its own come before any default. */
export const requestHeaders = (
  { headers, identity }: HintedRequest,
  authorization: Redacted.Redacted | undefined,
  impersonation: ReadonlyArray<string>,
): Array<string> => {
  const list: Array<string> = []
  let impersonates = false
  for (const name in headers) {
    impersonates ||= isImpersonationHeader(name)
    append(list, name, headers[name] ?? [])
  }
  if (!("accept" in headers)) list.push("accept", "application/json, */*")
  if (!("user-agent" in headers)) list.push("user-agent", "kubeverb")
  if (authorization) list.push("authorization", Redacted.value(authorization))
  // Never send both sets of impersonation headers: the request's user would get the transport's groups.
  if (!impersonates && identity === undefined) list.push(...impersonation)
  return list
}

export const responseHeaders = (received: NodeJS.Dict<string | Array<string>>): Record<string, string> => {
  const headers: Record<string, string> = {}
  for (const name in received) {
    const value = received[name] ?? ""
    const text = typeof value === "string" ? value : value.join(", ")
    headers[name] = notAscii.test(text) ? Buffer.from(text, "latin1").toString() : text
  }
  return headers
}
