import { spawn } from "node:child_process"
import { once } from "node:events"
import { fileURLToPath } from "node:url"

const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url))

interface Options {
  env?: NodeJS.ProcessEnv
  /** With `null`, standard input stays open. */
  input?: string | null
  cwd?: string
}

/** Starts a program. `printed` waits until its output matches, and fails if it ends first. */
export const start = (program: string, args: Array<string>, { env, input = "", cwd }: Options = {}) => {
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd })
  const output = { stdout: "", stderr: "" }
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text))
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text))
  child.stdin.on("error", () => {})
  if (input !== null) child.stdin.end(input)
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }))
  const printed = async (pattern: RegExp) => {
    while (!pattern.test(output.stdout)) {
      const result = await Promise.race([once(child.stdout, "data").then(() => undefined), ended])
      if (result && !pattern.test(result.stdout)) throw new Error(`No ${pattern} in ${JSON.stringify(result)}`)
    }
  }
  return { child, ended, printed }
}

/** Starts the command from its sources. */
export const startKubeverb = (args: Array<string>, options?: Options) =>
  start(process.execPath, ["--conditions=@kubeverb/source", bin, ...args], options)

/** Runs the command to its end. */
export const kubeverb = (args: Array<string>, options?: Options) => startKubeverb(args, options).ended
