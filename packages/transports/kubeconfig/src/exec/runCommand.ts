import type { ChildProcess } from "node:child_process"
import type { Socket } from "node:net"
import { basename } from "node:path"
import spawn from "cross-spawn"
import * as Effect from "effect/Effect"
import which from "which"

export interface Command {
  readonly command: string
  readonly args: ReadonlyArray<string>
  readonly env: Readonly<Record<string, string>>
  /** Whether it gets our standard input, to ask the user something. */
  readonly interactive: boolean
  readonly installHint: string | undefined
}

const maxOutputLength = 1024 * 1024
const maxStderrLength = 1500
/** How long to wait for the rest of a failed command's stderr, which a process that it started may hold open. */
const stderrGraceMillis = 200

/** A bare name is looked for on our own PATH, as kubectl does. `spawn` would use the PATH that is meant for the command. */
const locate = (command: string): Effect.Effect<string, unknown> =>
  command === basename(command)
    ? Effect.tryPromise({ try: () => which(command), catch: (error) => error })
    : Effect.succeed(command)

/** Waits for the exit and the end of stdout, but not of stderr: a browser that a login opens inherits that. */
const outputOf = (child: ChildProcess, notStarted: (error: unknown) => string): Effect.Effect<string, string> =>
  Effect.callback((resume) => {
    let stdout = ""
    let stderr = ""
    const succeedIfDone = (): void => {
      if (child.exitCode === 0 && child.stdout?.readableEnded) resume(Effect.succeed(stdout))
    }
    const fail = (): void => {
      const ending = child.signalCode ? `was ended by ${child.signalCode}` : `exited with code ${child.exitCode}`
      resume(Effect.fail(stderr ? `${ending}: ${stderr}` : ending))
    }
    child.stdout
      ?.setEncoding("utf8")
      .on("end", succeedIfDone)
      .on("data", (text: string) => {
        if ((stdout += text).length > maxOutputLength) resume(Effect.fail("wrote more than 1 MiB"))
      })
    // It may be a prompt, such as a device code, so it is shown at once even with no terminal.
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      process.stderr.write(text)
      stderr = (stderr + text).slice(-maxStderrLength)
    })
    child.on("error", (error) => resume(Effect.fail(notStarted(error))))
    child.on("exit", (code) => {
      if (code === 0) return succeedIfDone()
      child.on("close", fail)
      setTimeout(fail, stderrGraceMillis).unref()
    })
  })

const stop = (child: ChildProcess): void => {
  child.on("error", () => {}).kill("SIGKILL")
  child.stdout?.destroy()
  // Closing stderr could kill a browser that still writes to it, and waiting for it would keep our process alive.
  const stderr = child.stderr as Socket | null
  stderr?.unref()
}

/**
 * Runs a program, and returns its stdout. Only a `.cmd` or `.bat` file on Windows goes through a shell. The error is a
 * phrase to put after the program's name, and never quotes its arguments or stdout.
 */
export const runCommand = ({
  command,
  args,
  env,
  interactive,
  installHint,
}: Command): Effect.Effect<string, string> => {
  const notStarted = (error: unknown): string => {
    const { code } = error as NodeJS.ErrnoException
    return code === "ENOENT" ? `was not found${installHint ? `. ${installHint}` : ""}` : `could not be run (${code})`
  }
  const start = (path: string): ChildProcess =>
    spawn(path, args, {
      env: { ...process.env, ...env },
      stdio: [interactive ? "inherit" : "ignore", "pipe", "pipe"],
      windowsHide: true,
    })

  return Effect.flatMap(Effect.mapError(locate(command), notStarted), (path) =>
    Effect.acquireUseRelease(
      Effect.try({ try: () => start(path), catch: notStarted }),
      (child) => outputOf(child, notStarted),
      (child) => Effect.sync(() => stop(child)),
    ),
  )
}
