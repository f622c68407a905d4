import { generateKeyPairSync, randomUUID } from "node:crypto"
import { writeFile } from "node:fs/promises"
import * as http from "node:http"
import * as https from "node:https"
import { join } from "node:path"
import type { Endpoint } from "@kubeverb/apiserver/https"
import { certificateIssuer } from "@kubeverb/apiserver/internal/certificates"
import { Check } from "@kubeverb/core"
import {
  freePorts,
  kubeconfigText,
  makeAuthority,
  serverCertificate,
  temporaryDirectory,
} from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import * as ScopedRef from "effect/ScopedRef"
import { apiServerFlags, controllerManagerFlags, etcdFlags } from "./flags.ts"
import { ControlPlaneError, ifOrphaned, locate, run } from "./programs.ts"

/** How to start a control plane. */
export interface ControlPlaneOptions {
  /** The folder that holds etcd and kube-apiserver. By default `KUBEBUILDER_ASSETS`, then `PATH`. */
  readonly assets?: string | undefined
  /** More flags for kube-apiserver, such as `--feature-gates=…`. */
  readonly apiServerFlags?: ReadonlyArray<string> | undefined
  /** Also runs kube-controller-manager: garbage collection, deletion of namespaces, ReplicaSets. */
  readonly controllerManager?: boolean | undefined
}

/** A running etcd and kube-apiserver. */
export interface RunningControlPlane extends Endpoint {
  /** Kills kube-apiserver and starts it again, on the same port and data. */
  readonly restart: Effect.Effect<void, ControlPlaneError>
}

const isText = (value: unknown): boolean => typeof value === "string" && value !== ""

const problemWith = Check.options<ControlPlaneOptions>({
  assets: Check.rule(isText, "the path of a folder"),
  apiServerFlags: Check.rule((flags) => Array.isArray(flags) && flags.every(isText), "a list of flags"),
  controllerManager: Check.flag,
})

const isOk = (client: Pick<typeof http, "get">, url: string, options?: https.RequestOptions): Promise<boolean> =>
  new Promise((resolve) => {
    const request = client.get(url, { ...options, agent: false, signal: AbortSignal.timeout(5000) }, (response) =>
      resolve(response.resume().statusCode === 200),
    )
    request.on("error", () => resolve(false))
  })

export const start = Effect.fnUntraced(function* (
  options: ControlPlaneOptions = {},
): Effect.fn.Return<RunningControlPlane, ControlPlaneError, Scope.Scope> {
  const problem = problemWith(options)
  if (problem) return yield* new ControlPlaneError({ program: "kube-apiserver", message: `ControlPlane: ${problem}` })
  const etcd = yield* locate("etcd", options.assets)
  const apiServer = yield* locate("kube-apiserver", options.assets)
  const directory = yield* temporaryDirectory("kubeverb-control-plane-")
  yield* ifOrphaned("sleep 1; rm -rf", directory)

  const authority = yield* makeAuthority
  const serving = yield* serverCertificate(authority)
  const [port = 0, clientPort, peerPort] = yield* freePorts(3)
  const access = { server: `https://127.0.0.1:${port}`, ca: authority.cert, token: randomUUID() }
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" })
  const files = {
    "ca.crt": authority.cert,
    "server.crt": serving.cert,
    "server.key": serving.key,
    "accounts.key": privateKey.export({ type: "sec1", format: "pem" }),
    "tokens.csv": `${access.token},admin,admin,system:masters\n`,
    kubeconfig: kubeconfigText("kubeverb-control-plane", access),
  }
  for (const [name, text] of Object.entries(files)) {
    yield* Effect.promise(() => writeFile(join(directory, name), text, { mode: 0o600 }))
  }

  const etcdUrl = `http://127.0.0.1:${clientPort}`
  const peerUrl = `http://127.0.0.1:${peerPort}`
  yield* run(etcd, etcdFlags(etcd, directory, etcdUrl, peerUrl), () => isOk(http, `${etcdUrl}/health`))

  const asAdmin = { ca: access.ca, headers: { authorization: `Bearer ${access.token}` } }
  const serve = run(
    apiServer,
    apiServerFlags(directory, port, etcdUrl, options.apiServerFlags ?? []),
    async () =>
      (await isOk(https, `${access.server}/readyz`, asAdmin)) &&
      (await isOk(https, `${access.server}/api/v1/namespaces/default`, asAdmin)),
  )
  const serverProcess = yield* ScopedRef.fromAcquire(serve)

  const kubeconfig = join(directory, "kubeconfig")
  if (options.controllerManager) {
    const program = yield* locate("kube-controller-manager", options.assets)
    yield* run(program, controllerManagerFlags(kubeconfig, directory), (output) =>
      output.includes("Started controller"),
    )
  }

  return {
    server: access.server,
    kubeconfig,
    ca: access.ca,
    token: Redacted.make(access.token),
    clientCertificate: certificateIssuer(authority),
    // The old process must give up its port before the new one starts.
    restart: Effect.andThen(ScopedRef.set(serverProcess, Effect.void), ScopedRef.set(serverProcess, serve)),
  }
})
