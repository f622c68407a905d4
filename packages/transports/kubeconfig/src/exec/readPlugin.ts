import { basename, dirname, resolve } from "node:path"
import { isatty } from "node:tty"
import type { Http } from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import type { Cluster } from "../Cluster.ts"
import type { KubeconfigError } from "../KubeconfigError.ts"
import type { Read, Section } from "../Section.ts"
import { parseExecCredential } from "./parseExecCredential.ts"
import { runCommand } from "./runCommand.ts"

const versions = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"]

/** Long enough for a person to log in. Without a limit, a plugin that hangs would never be started again. */
const maxRunTime = "10 minutes"

const readInteractive = (exec: Section): Read<boolean> =>
  Effect.flatMap(exec.text("interactiveMode"), (mode = "IfAvailable") => {
    if (mode === "Never") return Effect.succeed(false)
    if (mode !== "IfAvailable" && mode !== "Always") {
      return exec.error("interactiveMode", "must be Never, IfAvailable or Always")
    }
    return mode === "Always" && !isatty(0)
      ? exec.error("interactiveMode", "is Always, but standard input is not a terminal")
      : Effect.succeed(isatty(0))
  })

/** What a plugin with `provideClusterInfo` is told. */
const clusterInfo = (cluster: Cluster, section: Section): Read<object> =>
  Effect.map(section.sections("extensions"), (extensions) => ({
    server: cluster.server,
    "tls-server-name": cluster.tlsServerName,
    "insecure-skip-tls-verify": cluster.insecureSkipTlsVerify || undefined,
    "certificate-authority-data": cluster.ca && Buffer.from(cluster.ca).toString("base64"),
    "proxy-url": cluster.proxy,
    "disable-compression": !cluster.compression || undefined,
    config: extensions.find((item) => item.raw("name") === "client.authentication.k8s.io/exec")?.raw("extension"),
  }))

/** A user's `exec` section, as a source of credentials. Nothing runs until a request needs one. */
export const readPlugin = Effect.fnUntraced(function* (
  exec: Section,
  cluster: Cluster,
  clusterSection: Section,
): Effect.fn.Return<Pick<Http.Options, "credentials" | "credentialPlugin">, KubeconfigError> {
  const apiVersion = yield* exec.required("apiVersion")
  if (!versions.includes(apiVersion)) return yield* exec.error("apiVersion", `must be ${versions.join(" or ")}`)
  const name = yield* exec.required("command")
  const interactive = yield* readInteractive(exec)
  const provideClusterInfo = yield* exec.flag("provideClusterInfo")
  const spec = { interactive, cluster: provideClusterInfo ? yield* clusterInfo(cluster, clusterSection) : undefined }
  const variables = yield* Effect.forEach(yield* exec.sections("env"), (variable) =>
    Effect.zipWith(variable.required("name"), variable.text("value"), (key, value = "") => [key, value] as const),
  )
  const info = yield* Effect.try({
    try: () => JSON.stringify({ apiVersion, kind: "ExecCredential", spec }),
    catch: () => clusterSection.error("extensions", "is nested too deeply"),
  })

  const credentials = runCommand({
    // A bare name is looked for on PATH.
    command: name === basename(name) ? name : resolve(dirname(exec.file), name),
    args: yield* exec.texts("args"),
    env: { ...Object.fromEntries(variables), KUBERNETES_EXEC_INFO: info },
    interactive,
    installHint: yield* exec.text("installHint"),
  }).pipe(
    Effect.timeoutOrElse({ duration: maxRunTime, orElse: () => Effect.fail(`did not finish within ${maxRunTime}`) }),
    Effect.flatMap((output) => parseExecCredential(output, apiVersion)),
    Effect.mapError((problem) => ({ message: `the exec plugin ${name} (from ${exec.file}) ${problem}` })),
  )
  return { credentials, credentialPlugin: `the exec plugin ${name}` }
})
