import { spawn } from "node:child_process"
import * as Effect from "effect/Effect"

export interface Command {
  readonly command: string
  readonly args: ReadonlyArray<string>
  readonly env: Readonly<Record<string, string>>
  /** Whether it gets the terminal, to ask the user something. */
  readonly interactive: boolean
  readonly installHint: string | undefined
}

const longestOutput = 1024 * 1024
const longestComplaint = 1500

/** Runs a program with no shell. It fails with words that follow its name, and never quote its arguments or output. */
export const run = ({ command, args, env, interactive, installHint }: Command): Effect.Effect<string, string> => {
  const notStarted = (error: unknown): string => {
    const { code } = error as NodeJS.ErrnoException
    return code === "ENOENT" ? `was not found${installHint ? `. ${installHint}` : ""}` : `could not be run (${code})`
  }
  const start = () =>
    spawn(command, args, {
      env: { ...process.env, ...env },
      stdio: [interactive ? "inherit" : "ignore", "pipe", "pipe"],
      windowsHide: true,
    })

  return Effect.acquireUseRelease(
    Effect.try({ try: start, catch: notStarted }),
    (child) =>
      Effect.callback<string, string>((resume) => {
        let output = ""
        let complaint = ""
        child.stdout?.setEncoding("utf8").on("data", (text: string) => {
          if ((output += text).length > longestOutput) resume(Effect.fail("wrote more than 1 MiB"))
        })
        child.stderr?.setEncoding("utf8").on("data", (text: string) => {
          if (interactive) process.stderr.write(text)
          complaint = (complaint + text).slice(-longestComplaint)
        })
        child.on("error", (error) => resume(Effect.fail(notStarted(error))))
        child.on("close", (code, signal) => {
          const ending = signal ? `was ended by ${signal}` : `exited with code ${code}`
          resume(code === 0 ? Effect.succeed(output) : Effect.fail(complaint ? `${ending}: ${complaint}` : ending))
        })
      }),
    (child) =>
      Effect.sync(() => {
        child.on("error", () => {}).kill("SIGKILL")
        // A process that it started may still hold these, which would keep ours alive.
        child.stdout?.destroy()
        child.stderr?.destroy()
      }),
  )
}
