import { type Kind, type KubeError, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import type { Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { type ExecOptions, execOptionsProblem, type ExecResult } from "./ExecOptions.ts"
import { podProblem } from "./internal/checks.ts"
import { findContainer } from "./internal/containers.ts"
import { runSession } from "./internal/runSession.ts"

/** No process can be given a NUL in an argument, and a lone surrogate would arrive as another character. */
const commandProblem = (command: ReadonlyArray<string>): string | undefined => {
  if (!Array.isArray(command) || !command[0]) {
    return `the command must be an array of a program and its arguments, such as ["sh", "-c", "ls /"]`
  }
  const bad = command.findIndex((word) => typeof word !== "string" || /[\0\p{Cs}]/u.test(word))
  return bad < 0 ? undefined : `command[${bad}] must be a string of valid Unicode with no NUL`
}

/**
 * Runs a command in a container, with no shell, until it exits. An exit code other than 0 fails with `CommandFailed`,
 * which holds the code and the output. Interrupting it closes the connection, but may leave the command running.
 * @example
 * ```ts
 * import { exec } from "kubeverb/pod"
 * import { Pod } from "kubeverb/kinds"
 * exec(Pod, "web-0", ["ls", "/data"], { container: "app" })
 * ```
 */
export const exec = <E = never, R = never>(
  kind: Kind<Pod>,
  name: string,
  command: ReadonlyArray<string>,
  options: ExecOptions<E, R> = {},
): Effect.Effect<ExecResult, KubeError | E, Transport | R> => {
  const problem = execOptionsProblem(options)
  if (problem !== undefined) return refuse("exec", kind, problem)
  return Verb.request("exec", kind, { name, namespace: options.namespace, subresource: "exec" }).pipe(
    Effect.flatMap(Verb.refuseIf(podProblem(kind) ?? commandProblem(command))),
    Effect.map(KubeRequest.setQuery({ command })),
    Effect.flatMap((request) => runSession(request, options)),
  )
}

/** A container with a terminal has no stderr of its own, and the runtime refuses a request for it. */
const withContainerTty = <E, R>(request: KubeRequest, options: ExecOptions<E, R>): Verb<ExecOptions<E, R>> =>
  options.container && options.tty
    ? Effect.succeed(options)
    : Effect.map(findContainer(request, options.container), ({ name, tty }) => ({
        ...options,
        container: name,
        tty: options.tty || tty,
      }))

/**
 * Joins a container's main process until it ends or the call is interrupted. Runtimes do not report that process's exit
 * code here: it is in the pod's status.
 */
export const attach = <E = never, R = never>(
  kind: Kind<Pod>,
  name: string,
  options: ExecOptions<E, R> = {},
): Effect.Effect<ExecResult, KubeError | E, Transport | R> => {
  const problem = execOptionsProblem(options)
  if (problem !== undefined) return refuse("attach", kind, problem)
  return Verb.request("attach", kind, { name, namespace: options.namespace, subresource: "attach" }).pipe(
    Effect.flatMap(Verb.refuseIf(podProblem(kind))),
    Effect.flatMap((request) => Effect.flatMap(withContainerTty(request, options), (all) => runSession(request, all))),
  )
}
