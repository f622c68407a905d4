import { spawn } from "node:child_process"
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { TaggedError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** A program of the control plane is missing, or did not start. */
export class ControlPlaneError extends TaggedError("ControlPlaneError")<{
  readonly program: string
  readonly message: string
}> {}

const startLimitSeconds = 120

const install = [
  "micromamba create -y -p ~/.kubeverb -c conda-forge kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd",
  "export KUBEBUILDER_ASSETS=~/.kubeverb/bin",
]

/** The path of a program: in `assets` if that is given, else in `KUBEBUILDER_ASSETS` or on `PATH`. */
export const locate = (program: string, assets?: string): Effect.Effect<string, ControlPlaneError> =>
  Effect.suspend(() => {
    const { KUBEBUILDER_ASSETS = "", PATH = "" } = process.env
    const folders = assets === undefined ? [KUBEBUILDER_ASSETS, ...PATH.split(delimiter)] : [assets]
    const path = folders
      .filter(Boolean)
      .map((folder) => join(folder, program))
      .find((candidate) => existsSync(candidate))
    if (path !== undefined) return Effect.succeed(path)
    const where = assets === undefined ? "KUBEBUILDER_ASSETS or on PATH" : assets
    const message = `${program} is not in ${where}. Install it with:\n  ${install.join("\n  ")}`
    return Effect.fail(new ControlPlaneError({ program, message }))
  })

/**
 * Runs a shell command if this process dies, even by SIGKILL, before the scope closes: the shell waits for the end of
 * a pipe that only this process holds.
 */
export const ifOrphaned = (command: string, argument: string): Effect.Effect<() => void, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => {
      const script = `read _; ${command} "$1"`
      const guard = spawn("/bin/sh", ["-c", script, "sh", argument], {
        stdio: ["pipe", "ignore", "ignore"],
        detached: true,
      })
      return () => void guard.kill("SIGKILL")
    }),
    (dismiss) => Effect.sync(dismiss),
  )

/** Starts a program, waits until `isReady`, and kills it when the scope closes. It waits in real time, on no Clock. */
export const run = Effect.fnUntraced(function* (
  program: string,
  flags: ReadonlyArray<string>,
  isReady: (output: string) => boolean | Promise<boolean>,
): Effect.fn.Return<void, ControlPlaneError, Scope.Scope> {
  let output = ""
  let ended = false
  const keep = (text: unknown): void => {
    output = (output + String(text)).slice(-65_536)
  }
  const { child } = yield* Effect.acquireRelease(
    Effect.sync(() => {
      const child = spawn(program, flags, { stdio: ["ignore", "ignore", "pipe"], env: {} })
      child.on("error", keep).stderr.on("data", keep)
      child.once("close", () => {
        ended = true
      })
      return { child, closed: new Promise((resolve) => child.once("close", resolve)) }
    }),
    ({ child, closed }) =>
      Effect.promise(() => {
        child.kill("SIGKILL")
        return closed
      }),
  )
  // Once the program has ended its id may be given to another, which must not be killed in its place.
  if (child.pid !== undefined) child.once("exit", yield* ifOrphaned("kill -9", String(child.pid)))

  const deadline = performance.now() + startLimitSeconds * 1000
  while (!(yield* Effect.promise(async () => isReady(output)))) {
    if (ended || performance.now() > deadline) {
      const what = ended ? "ended while starting" : `was not ready after ${startLimitSeconds} s`
      return yield* new ControlPlaneError({ program, message: `${program} ${what}:\n${output.slice(-3000)}` })
    }
    yield* Effect.promise(() => sleep(50))
  }
})
