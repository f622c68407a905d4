import type { Verb } from "@kubeverb/core"
import type * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"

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
  /** Runs the process with a terminal, on which stderr is part of stdout. `attach` has one if the container does. */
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
