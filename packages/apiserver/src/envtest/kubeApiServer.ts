import { readFile } from "node:fs/promises"
import { join } from "node:path"
import type { KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { ServiceRange } from "../builtin/network/ServiceRange.ts"
import { MockServerError } from "../https/Endpoint.ts"
import { listenHttps } from "../https/listenHttps.ts"
import { start } from "../start.ts"
import { readFlags } from "./readFlags.ts"

const honoured = ["secure-port", "bind-address", "cert-dir", "client-ca-file", "service-cluster-ip-range"] as const

/** The flags that envtest always passes, and that ask for what the mock does anyway. */
const usual = /^(?:etcd-servers|authorization-mode|allow-privileged|disable-admission-plugins|service-account-.*)$/

const read = (path: string): Effect.Effect<string, MockServerError> =>
  Effect.tryPromise({
    try: () => readFile(path, "utf8"),
    catch: (cause) => new MockServerError({ message: (cause as Error).message, cause }),
  })

/** Stands in for kube-apiserver: a mock without controllers, whose users are those of client certificates. */
export const kubeApiServer = Effect.fnUntraced(function* (
  args: Array<string>,
): Effect.fn.Return<void, MockServerError | KubeError, Scope.Scope> {
  const { flags, others } = readFlags(args, honoured)
  const {
    "secure-port": port = "6443",
    "bind-address": host = "127.0.0.1",
    "cert-dir": directory,
    "client-ca-file": clientCa,
    "service-cluster-ip-range": range = "10.0.0.0/24",
  } = flags
  const serviceRange = ServiceRange.parse(range)
  if (serviceRange === undefined) {
    const message = `--service-cluster-ip-range must be one IPv4 range, from /12 to /30, but is "${range}"`
    return yield* new MockServerError({ message })
  }
  if (directory === undefined) {
    return yield* new MockServerError({ message: "--cert-dir must name a folder with apiserver.crt and apiserver.key" })
  }
  const ignored = others.filter((name) => !usual.test(name)).map((name) => `--${name}`)
  if (ignored.length > 0) yield* Effect.logWarning(`the kubeverb mock ignores ${ignored.join(", ")}`)
  yield* listenHttps(yield* start({ controllers: false, loopbackWebhooks: true }, serviceRange), {
    host,
    port: Number(port),
    cert: yield* read(join(directory, "apiserver.crt")),
    key: yield* read(join(directory, "apiserver.key")),
    clientCa: clientCa && (yield* read(clientCa)),
  })
})
