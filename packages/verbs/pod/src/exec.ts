import { type Kind, type KubeError, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import type { Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import { podProblem, refuseIf } from "./internal/checks.ts"
import { runSession } from "./internal/session.ts"

/** The size of a terminal, in characters. */
export interface TerminalSize {
  readonly columns: number
  readonly rows: number
}

/** The options of `exec` and `attach`. If one of the streams or handlers fails, so does the call. */
export interface ExecOptions<E = never, R = never> extends Verb.Options {
  /** By default the one that kubectl would pick: that of the `default-container` annotation, else the first. */
  readonly container?: string | undefined
  /** The process's input. A stream is pulled no faster than the connection takes it. */
  readonly stdin?: string | Uint8Array | Stream.Stream<string | Uint8Array, E, R> | undefined
  /** Closes the process's stdin when `stdin` ends. By default true, which a server that speaks only v4 cannot do. */
  readonly closeStdin?: boolean | undefined
  /** Takes stdout piece by piece, in place of the result. Nothing more is read until it returns. */
  readonly onStdout?: ((data: Uint8Array) => Effect.Effect<unknown, E, R>) | undefined
  /** The same for stderr. */
  readonly onStderr?: ((data: Uint8Array) => Effect.Effect<unknown, E, R>) | undefined
  /** Gives the process a terminal, on which stderr is part of stdout. */
  readonly tty?: boolean | undefined
  /** The terminal's first size, and each new one. */
  readonly resize?: Stream.Stream<TerminalSize, E, R> | undefined
  /** The most that the result holds of stdout, and of stderr. More is a `TooLarge` error. By default 16 MiB. */
  readonly maxOutputBytes?: number | undefined
}

/** How a process ended. Output is read as UTF-8, and is empty if a handler took it. */
export interface ExecResult {
  readonly exitCode: number
  readonly stdout: string
  readonly stderr: string
}

/** No process can be given a NUL in an argument, and a lone surrogate would arrive as another character. */
const commandProblem = (command: ReadonlyArray<string>): string | undefined => {
  if (!Array.isArray(command) || !command[0]) {
    return `the command must be an array of a program and its arguments, such as ["sh", "-c", "ls /"]`
  }
  const bad = command.findIndex((word) => typeof word !== "string" || /[\0\p{Cs}]/u.test(word))
  return bad < 0 ? undefined : `command[${bad}] must be a string of valid Unicode with no NUL`
}

/**
 * Runs a command in a container, with no shell, until it exits. Any exit code is a success of the call, and a connection
 * that ends without one is an error. Interrupting it closes the connection, but may leave the command running.
 */
export const exec = <E = never, R = never>(
  kind: Kind<Pod>,
  name: string,
  command: ReadonlyArray<string>,
  options: ExecOptions<E, R> = {},
): Effect.Effect<ExecResult, KubeError | E, Transport | R> =>
  Verb.request("exec", kind, { name, namespace: options.namespace, subresource: "exec" }).pipe(
    Effect.flatMap(refuseIf(podProblem(kind) ?? commandProblem(command))),
    Effect.map(KubeRequest.setQuery({ command })),
    Effect.flatMap((request) => runSession(request, options)),
  )

/**
 * Joins a container's main process until it ends or the call is interrupted. Runtimes do not report that process's exit
 * code here: it is in the pod's status.
 */
export const attach = <E = never, R = never>(
  kind: Kind<Pod>,
  name: string,
  options: ExecOptions<E, R> = {},
): Effect.Effect<ExecResult, KubeError | E, Transport | R> =>
  Verb.request("attach", kind, { name, namespace: options.namespace, subresource: "attach" }).pipe(
    Effect.flatMap(refuseIf(podProblem(kind))),
    Effect.flatMap((request) => runSession(request, options)),
  )
