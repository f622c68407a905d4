import { Check, TaggedError, type Token } from "@kubeverb/core"
import { tokenRule } from "@kubeverb/core/internal"
import * as Result from "effect/Result"

/** The options of `Fetch.layer`. */
export interface Options {
  /** The URL of the API server, or of a proxy to it. If it has a path, that goes before the path of each request. */
  readonly server: string
  /** Leave it out for a proxy that knows the user by a cookie. */
  readonly token?: Token
  /** The namespace of a call that names none. By default `"default"`. */
  readonly namespace?: string | undefined
  /** Takes the place of the global `fetch`, as to send cookies to another origin. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined
  /** A whole response that is longer fails with `TooLarge`, as does a socket with more unread. By default 128 MiB. */
  readonly maxResponseBytes?: number | undefined
}

/** An option of `Fetch.layer` cannot be used. It never quotes a credential. */
export class FetchOptionsError extends TaggedError("FetchOptionsError")<{ readonly message: string }> {}

/** The options, checked and with their defaults. */
export interface Settings {
  /** With no slash at its end. */
  readonly server: string
  readonly token: Token | undefined
  readonly fetch: NonNullable<Options["fetch"]>
  readonly maxResponseBytes: number
}

const problemWith = Check.options<Options>({
  server: true,
  token: tokenRule,
  namespace: Check.text,
  fetch: Check.callback,
  maxResponseBytes: (option, value) => Check.integer(option, value, { min: 1 }),
})

const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname)

export const settingsFrom = (options: Options): Result.Result<Settings, string> => {
  const problem = problemWith(options ?? null)
  if (problem !== undefined) return Result.fail(problem)
  const { token, maxResponseBytes = 128 * 1024 * 1024 } = options
  if ("token" in options && token === undefined)
    return Result.fail("token is undefined: give it a value, or leave it out")
  const url = URL.parse(options.server)
  if (url === null || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    return Result.fail("server must be a whole https:// or http:// URL, with no user name, password or query")
  if (token !== undefined && url.protocol === "http:" && !isLoopback(url))
    return Result.fail("server must be an https:// URL, or the token would be sent in the clear")
  // A browser's `fetch` throws if it is called as a method of another object.
  const fetch: Settings["fetch"] = (target, init) => (options.fetch ?? globalThis.fetch)(target, init)
  return Result.succeed({ server: url.origin + url.pathname.replace(/\/+$/, ""), token, fetch, maxResponseBytes })
}
