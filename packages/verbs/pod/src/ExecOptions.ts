import { Check, type Verb } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

/** The size of a terminal, in characters. */
export interface TerminalSize {
  readonly columns: number
  readonly rows: number
}

type Handled<E, R> = Effect.Effect<unknown, E, R> | PromiseLike<unknown> | void

/** The options of `exec` and `attach`. If one of the streams or handlers fails, so does the call. */
export interface ExecOptions<E = never, R = never> extends Verb.Options {
  /** By default the one that kubectl would pick: that of the `default-container` annotation, else the first. */
  readonly container?: string | undefined
  /** The process's input. A stream is pulled no faster than the connection takes it. */
  readonly stdin?: string | Uint8Array | Stream.Stream<string | Uint8Array, E, R> | undefined
  /** Closes the process's stdin when `stdin` ends. By default true, which a server that speaks only v4 cannot do. */
  readonly closeStdin?: boolean | undefined
  /** Takes stdout piece by piece, in place of the result. Nothing more is read until it returns. */
  readonly onStdout?: ((data: Uint8Array) => Handled<E, R>) | undefined
  /** The same for stderr. */
  readonly onStderr?: ((data: Uint8Array) => Handled<E, R>) | undefined
  /** Runs the process with a terminal, on which stderr is part of stdout. `attach` has one if the container does. */
  readonly tty?: boolean | undefined
  /** The terminal's first size, and each new one. */
  readonly resize?: Stream.Stream<TerminalSize, E, R> | undefined
  /** The most that the result holds of stdout, and of stderr. More is a `TooLarge` error. By default 16 MiB. */
  readonly maxOutputBytes?: number | undefined
  /** Returns an exit code other than 0 in the result, instead of failing with `CommandFailed`. */
  readonly ignoreExitCode?: boolean | undefined
}

export const execOptionsProblem: (options: unknown) => string | undefined = Check.options<ExecOptions>({
  ...OptionRules.place,
  container: Check.text,
  stdin: Check.rule(
    (value) => typeof value === "string" || value instanceof Uint8Array || Stream.isStream(value),
    "a string, a Uint8Array or a Stream",
  ),
  closeStdin: Check.flag,
  onStdout: Check.callback,
  onStderr: Check.callback,
  tty: Check.flag,
  resize: Check.rule(Stream.isStream, "a Stream"),
  maxOutputBytes: (option, value) => Check.integer(option, value, { min: 0, max: 2 ** 28 }),
  ignoreExitCode: Check.flag,
})

/** How a process ended. Output is empty if a handler took it, as one must unless it is UTF-8. */
export interface ExecResult {
  readonly exitCode: number
  readonly stdout: string
  readonly stderr: string
}
