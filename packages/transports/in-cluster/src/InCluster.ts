import { readFile } from "node:fs/promises"
import { isIPv6 } from "node:net"
import { resolve } from "node:path"
import { Check, TaggedError, type Transport } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import { Http } from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** This is not a pod, or its service account cannot be used. It never quotes a credential. */
export class InClusterError extends TaggedError("InClusterError")<{
  readonly message: string
  /** The file at fault. */
  readonly file?: string | undefined
  /** The option or the environment variable at fault. */
  readonly field?: string | undefined
  /** Set only when this is not a pod: the environment variable that every pod has, and this process lacks. */
  readonly lookedFor?: ReadonlyArray<string> | undefined
}> {}

/** The options of `InCluster.layer`. */
export interface Options extends Http.Tuning {
  /** The folder that holds `token`, `ca.crt` and `namespace`. By default where a pod has its service account. */
  readonly directory?: string | undefined
  /** A name or an IP address. By default `KUBERNETES_SERVICE_HOST`. */
  readonly host?: string | undefined
  /** By default `KUBERNETES_SERVICE_PORT`, or else 443. */
  readonly port?: number | string | undefined
  /** The namespace of a call that names none. By default the pod's own. */
  readonly namespace?: string | undefined
}

const problemWith = Check.options<Options>({
  ...OptionRules.tuning,
  directory: Check.text,
  host: Check.text,
  port: true,
  namespace: Check.text,
})

const serviceAccountDirectory = "/var/run/secrets/kubernetes.io/serviceaccount"
const hostVariable = "KUBERNETES_SERVICE_HOST"
const portVariable = "KUBERNETES_SERVICE_PORT"

const serverOf = (options: Options): Effect.Effect<string, InClusterError> => {
  const host = options.host || process.env[hostVariable]
  const port = String(options.port ?? (process.env[portVariable] || 443))
  const invalid = (field: string, what: string) =>
    Effect.fail(new InClusterError({ field, message: `${field} is not ${what}` }))
  if (!host) {
    const message = `this is not a pod: ${hostVariable} is not set`
    return Effect.fail(new InClusterError({ lookedFor: [hostVariable], message }))
  }
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535) {
    return invalid(options.port === undefined ? portVariable : "port", "a port number")
  }
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`
  return /[/\\?#@]/.test(host) || !URL.canParse(server)
    ? invalid(options.host ? "host" : hostVariable, "a host name or an IP address")
    : Effect.succeed(server)
}

/** A file's text, or `fallback` if there is one and the file does not exist. */
const read = (file: string, fallback?: string): Effect.Effect<string, InClusterError> =>
  Effect.tryPromise({
    try: (signal) => readFile(file, { encoding: "utf8", signal }),
    catch: (cause) => (cause as NodeJS.ErrnoException).code,
  }).pipe(
    Effect.map((text) => text.trim()),
    Effect.catch((code) =>
      code === "ENOENT" && fallback !== undefined
        ? Effect.succeed(fallback)
        : new InClusterError({ file, message: `${file} cannot be read (${code})` }),
    ),
  )

/** A transport to the cluster that this pod runs in, as its service account. The token is read again as it rotates. */
export const layer = (options: Options = {}): Layer.Layer<Transport, InClusterError> =>
  Layer.effectContext(
    Effect.gen(function* () {
      const problem = problemWith(options)
      if (problem !== undefined) return yield* new InClusterError({ message: `InCluster.layer: ${problem}` })
      const { directory = serviceAccountDirectory, host: _host, port: _port, namespace, ...tuning } = options
      const server = yield* serverOf(options)
      const pathOf = (name: string): string => resolve(directory, name)
      const credentials = Http.tokenFile(pathOf("token"))
      yield* Effect.mapError(credentials, ({ message }) => {
        const hint = "Is automountServiceAccountToken false for this pod or its account?"
        return new InClusterError({ file: pathOf("token"), message: `${message}. ${hint}` })
      })
      const toInClusterError = ({ field, problem: why, message }: Http.HttpOptionsError): InClusterError =>
        new InClusterError(
          field === "ca" ? { file: pathOf("ca.crt"), message: `${pathOf("ca.crt")} ${why}` } : { field, message },
        )
      const transport = Http.layer({
        ...tuning,
        server,
        credentials,
        ca: yield* read(pathOf("ca.crt")),
        namespace: namespace ?? ((yield* read(pathOf("namespace"), "")) || undefined),
      })
      return yield* Effect.mapError(Layer.build(transport), toInClusterError)
    }),
  )
