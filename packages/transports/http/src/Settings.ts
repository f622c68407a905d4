import { constants } from "node:buffer"
import { X509Certificate } from "node:crypto"
import { Check, Impersonation } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import * as Result from "effect/Result"
import { headerList } from "./calls/headers.ts"
import { type Address, addressOf, type Proxy } from "./network/Address.ts"
import { proxyVariable } from "./network/environment.ts"
import { HttpOptionsError, type Options } from "./options.ts"

/** The options, checked and with their defaults. Times are in milliseconds. */
export interface Settings {
  readonly origin: string
  /** The server's own path, with no slash at its end. */
  readonly prefix: string
  readonly address: Address
  /** What a request that has no connection yet is said to wait for. */
  readonly connectionName: string
  readonly proxy: Proxy | undefined
  readonly ca: string | undefined
  readonly tlsServerName: string
  readonly verify: boolean
  /** Names and values in turn. */
  readonly impersonation: ReadonlyArray<string>
  readonly http2: boolean
  readonly compression: boolean
  readonly maxResponseBytes: number
  readonly connectTimeout: number
  readonly pingInterval: number
}

type Checked<A> = Effect.Effect<A, HttpOptionsError>

const refuse = (field: string, problem: string): Checked<never> => Effect.fail(new HttpOptionsError({ field, problem }))

// No URL is quoted, since it may hold a password.
const serverUrl = (text: string): Checked<URL> => {
  const url = URL.parse(text)
  if (url === null || !/^https?:$/.test(url.protocol)) return refuse("server", "is not an https:// or http:// URL")
  if (url.username !== "" || url.password !== "") return refuse("server", "must not hold a user name or a password")
  return Effect.succeed(url)
}

const proxyAt = (field: string, text: string): Checked<Proxy> => {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`)
  if (url === null || !/^(?:https?|socks5h?):$/.test(url.protocol) || url.hostname === "") {
    return refuse(field, "is not an http://, https:// or socks5:// URL")
  }
  return Effect.try({
    try: () => ({
      ...addressOf(url),
      origin: `${url.protocol}//${url.host}`,
      socks: url.protocol.startsWith("socks"),
      username: decodeURIComponent(url.username),
      password: Redacted.make(decodeURIComponent(url.password)),
    }),
    catch: () => new HttpOptionsError({ field, problem: `has a "%" in its user name or password: write it as %25` }),
  })
}

const proxyFor = (server: URL, option: Options["proxy"]): Checked<Proxy | undefined> => {
  if (option) return proxyAt("proxy", String(Redacted.isRedacted(option) ? Redacted.value(option) : option))
  const variable = proxyVariable(addressOf(server), process.env)
  return variable === undefined ? Effect.undefined : proxyAt(variable.name, variable.value)
}

/** Node ignores a `ca` that it cannot read, and would then blame the server's certificate. */
const authorities = (ca: string | undefined): Checked<string | undefined> =>
  ca === undefined || Result.isSuccess(Result.try(() => new X509Certificate(ca)))
    ? Effect.succeed(ca)
    : refuse("ca", "holds no certificate in PEM form")

/** An error names its field itself, so the checks are given no name. */
const checked = <A>(field: string, result: Result.Result<A, string>): Checked<A> =>
  Result.isSuccess(result) ? Effect.succeed(result.success) : refuse(field, result.failure.trim())

const milliseconds = (field: string, input: Duration.Input = "10 seconds"): Checked<number> =>
  Effect.map(checked(field, Check.duration("", input, { max: "1 day" })), Math.ceil)

const byteLimit = (bytes: number = 128 * 1024 * 1024): Checked<number> =>
  checked("maxResponseBytes", Check.integer("", bytes, { max: constants.MAX_STRING_LENGTH }))

/** kubectl does not escape the capitals in the keys of `extra`, so the server reads them in lower case. */
const withLowerCaseKeys = (identity: Impersonation.Identity): Impersonation.Identity => {
  if (!Predicate.isObject(identity?.extra)) return identity
  const extra = Object.entries(identity.extra).map(([key, values]) => [
    key.replace(/[A-Z]/g, (c) => c.toLowerCase()),
    values,
  ])
  return { ...identity, extra: Object.fromEntries(extra) }
}

const impersonation = (option: Options["impersonate"]): Checked<ReadonlyArray<string>> =>
  option === undefined
    ? Effect.succeed([])
    : Effect.map(checked("impersonate", Impersonation.toHeaders(withLowerCaseKeys(option))), headerList)

const problemWith = Check.options<Options>({
  ...OptionRules.tuning,
  http2: Check.flag,
  compression: Check.flag,
  server: true,
  clusterName: Check.text,
  namespace: Check.text,
  ca: true,
  tlsServerName: Check.text,
  insecureSkipTlsVerify: Check.flag,
  credentials: true,
  credentialPlugin: Check.text,
  impersonate: true,
  proxy: Check.rule((value) => value !== "", "a URL, or be left out"),
})

export const settingsFrom = Effect.fnUntraced(function* (
  options: Options,
): Effect.fn.Return<Settings, HttpOptionsError> {
  const problem = problemWith(options ?? null)
  if (problem !== undefined) return yield* refuse("options", `are wrong: ${problem}`)
  const server = yield* serverUrl(options.server)
  const address = addressOf(server)
  return {
    origin: server.origin,
    prefix: server.pathname.replace(/\/+$/, ""),
    address,
    connectionName: `a connection to ${server.origin}`,
    proxy: yield* proxyFor(server, options.proxy),
    ca: yield* authorities(options.ca),
    tlsServerName: options.tlsServerName || address.host,
    verify: options.insecureSkipTlsVerify !== true,
    impersonation: yield* impersonation(options.impersonate),
    http2: options.http2 ?? true,
    compression: options.compression ?? true,
    maxResponseBytes: yield* byteLimit(options.maxResponseBytes),
    connectTimeout: yield* milliseconds("connectTimeout", options.connectTimeout),
    pingInterval: yield* milliseconds("pingInterval", options.pingInterval),
  }
})
