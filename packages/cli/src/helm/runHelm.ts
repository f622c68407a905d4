import { execFile } from "node:child_process"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Kind } from "@kubeverb/core"
import { SyncError } from "@kubeverb/sync"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { startRelay } from "./relay.ts"
import type { Revision } from "./revision.ts"

/** How `helm` ended. */
export interface Ended {
  readonly isSuccess: boolean
  readonly stdout: string
  readonly stderr: string
}

/** The limit of a manifest. */
const maxBuffer = 64 * 1024 * 1024

export const renderError = (problem: string): SyncError =>
  new SyncError({
    reason: { _tag: "InvalidSet" },
    message: `the chart could not be rendered, so nothing was written: ${problem}`,
    results: [],
  })

export const orRenderError = <A>(attempt: () => Promise<A>): Effect.Effect<A, SyncError> =>
  Effect.tryPromise({ try: attempt, catch: (error) => renderError((error as Error).message) })

/** A folder that only this user can read, and that is deleted with the scope. */
export const privateFolder: Effect.Effect<string, SyncError, Scope.Scope> = Effect.acquireRelease(
  orRenderError(() => mkdtemp(join(tmpdir(), "kubeverb-"))),
  (folder) => Effect.promise(() => rm(folder, { recursive: true, force: true })),
)

/** Runs the `helm` on the PATH, with no shell. Node's own error is not passed on, since it quotes the arguments. */
export const runHelm = (
  args: ReadonlyArray<string>,
  env: NodeJS.ProcessEnv = process.env,
): Effect.Effect<Ended, SyncError> =>
  Effect.callback((resume, signal) => {
    const child = execFile("helm", args, { env, signal, maxBuffer }, (error, stdout, stderr) => {
      if (typeof error?.code !== "string") return resume(Effect.succeed({ isSuccess: error === null, stdout, stderr }))
      const problem =
        error.code === "ENOENT" ? "there is no helm on the PATH: install Helm 4" : `helm failed with ${error.code}`
      resume(renderError(problem))
    })
    child.stdin?.end()
  })

/** Runs `helm` on the cluster of the `Transport`, as if that also had `kinds` and the `last` revision. */
export const runOnCluster = Effect.fnUntraced(function* (
  args: ReadonlyArray<string>,
  kinds: ReadonlyArray<Kind.Resource>,
  last?: Revision,
) {
  const folder = yield* privateFolder
  const kubeconfig = join(folder, "kubeconfig")
  const name = "kubeverb"
  const config = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    clusters: [{ name, cluster: { server: yield* startRelay(kinds, last) } }],
    contexts: [{ name, context: { cluster: name } }],
  }
  yield* orRenderError(() => writeFile(kubeconfig, JSON.stringify(config)))
  const inherited = Object.entries(process.env).filter(([variable]) => !variable.startsWith("HELM_KUBE"))
  return yield* runHelm(args, {
    ...Object.fromEntries(inherited),
    KUBECONFIG: kubeconfig,
    KUBECACHEDIR: folder,
    HELM_DRIVER: "secret",
  })
}, Effect.scoped)
