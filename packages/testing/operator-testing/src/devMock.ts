// The mock of `node main.ts dev`. It is a process of its own, so that it and its objects outlive a restart by `--watch`.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { resolve } from "node:path"
import { setTimeout } from "node:timers/promises"
import { Client } from "@kubeverb/client"
import { get } from "@kubeverb/crud"
import { Namespace } from "@kubeverb/kinds"
import type { DevMock } from "@kubeverb/operator/internal"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { serveWebhooks } from "./serveWebhooks.ts"

class DevMockError extends Data.TaggedError("DevMockError")<{ readonly message: string }> {}

const isAlive = (pid: number): boolean => Result.isSuccess(Result.try(() => process.kill(pid, 0)))

/** The body of the mock's process. It tells its parent why it cannot start, or with `""` that it has. */
export const serveFor = async (owner: number, kubeconfig: string): Promise<void> => {
  const { startMock } = await import("@kubeverb/testing")
  const mock = await startMock({ kubeconfig, workloads: true }).catch((error: Error) => error)
  const isStopped = once(process, "SIGTERM")
  // With a callback, a parent that has gone is no error.
  process.send?.(mock instanceof Error ? mock.message : "", () => {})
  if (mock instanceof Error) return
  const isOrphaned = async (): Promise<void> => {
    while (isAlive(owner)) await setTimeout(200)
  }
  await Promise.race([isStopped, isOrphaned()])
  await mock.close()
  process.exit()
}

const script = `const [url, owner, path] = process.argv.slice(1); import(url).then((it) => it.serveFor(+owner, path))`

/** Only a mock's kubeconfig has this context, so no other cluster is asked. */
const isServed = (kubeconfig: string): Effect.Effect<boolean> =>
  get(Namespace, "default").pipe(
    Effect.provide(Client.layer({ kubeconfig, context: "kubeverb-mock", timeout: "5 seconds", retry: { times: 0 } })),
    Effect.isSuccess,
  )

const serve = Effect.gen(function* () {
  const kubeconfig = resolve("mock.kubeconfig")
  if (yield* isServed(kubeconfig)) return kubeconfig
  const { WATCH_REPORT_DEPENDENCIES: isWatched, ...env } = process.env
  const conditions = process.execArgv.filter((flag) => flag.startsWith("--conditions="))
  const owner = String(isWatched ? process.ppid : process.pid)
  const args = [...conditions, "--eval", script, import.meta.resolve("@kubeverb/operator-testing/internal"), owner]
  // Detached, so that Ctrl-C stops the operator first.
  const child = spawn(process.execPath, [...args, kubeconfig], {
    env,
    detached: true,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  })
  const exited = once(child, "exit").then(() => ["the mock did not start"])
  if (!isWatched) yield* Effect.addFinalizer(() => Effect.promise(async () => child.kill() && exited))
  const [problem] = yield* Effect.promise(() => Promise.race([once(child, "message"), exited]))
  if (child.connected) child.disconnect()
  return problem ? yield* new DevMockError({ message: String(problem) }) : kubeconfig
})

export const devMock: DevMock = { serve, serveWebhooks: (set) => serveWebhooks(set, { allNamespaces: true }) }
