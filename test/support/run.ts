import { execFile } from "node:child_process"
import { join } from "node:path"

/** Runs a source file, named from the root, in a Node of its own. */
export const runScript = (script: string, ...args: Array<string>) =>
  new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const flags = ["--conditions=@kubeverb/source", join(import.meta.dirname, "../..", script), ...args]
    execFile(process.execPath, flags, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }))
  })
