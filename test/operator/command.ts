import { mkdtempSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { start } from "../../packages/cli/test/kubeverb.ts"

export const example = (name: string) => join(import.meta.dirname, "../../examples", name, "main.ts")

export const newFolder = () => mkdtempSync(join(homedir(), "project-"))

/** Starts a program of this repository from its sources. */
export const node = (args: Array<string>, options = {}) =>
  start(process.execPath, ["--conditions=@kubeverb/source", ...args], { cwd: homedir(), ...options })
