import type { KubeResponse } from "../KubeResponse.ts"

const maxDetailLength = 2000

/** Text from elsewhere as one line of bounded length, with no control character for a terminal to obey. */
export const oneLine = (text: string, limit: number = maxDetailLength): string => {
  const line = text
    .slice(0, limit)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
  return text.length > limit ? `${line}…` : line
}

/** What to say of a response that is not from the API: the page of a proxy, or plain text. */
export const describeBody = ({ code, headers, body }: KubeResponse): string => {
  const start = body.slice(0, 4096)
  if (code >= 300 && code < 400) {
    const location = headers["location"]?.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//")
    return `HTTP ${code}, a redirect${location ? ` to ${location}` : ""}, which is never followed`
  }
  if (headers["content-type"]?.includes("html") || /^\s*<(?:!doctype|html)/i.test(start)) {
    const title = /<title[^>]*>([^<]*)/i.exec(start)?.[1]
    const page = title ? `an HTML page ("${oneLine(title, 200)}")` : "an HTML page"
    return `HTTP ${code} with ${page}, probably from a proxy or a login page in front of the API server`
  }
  return start.trim() === "" ? `HTTP ${code} with no body` : `HTTP ${code}: ${oneLine(start, 500)}`
}

/** At most this many bytes of UTF-8, with no character cut in two. */
export const truncate = (text: unknown, bytes: number): string => {
  const whole = String(text).toWellFormed()
  return whole.length * 3 <= bytes
    ? whole
    : whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(bytes)).read)
}
