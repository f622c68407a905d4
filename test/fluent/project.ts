import { execFile } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { afterAll } from "vitest"

const root = join(import.meta.dirname, "../..")

export const original = readFileSync(join(import.meta.dirname, "program.ts"), "utf8")

/** The same source with only its imports changed. */
export const moved = (source: string) => source.replace(/"kubernetes-fluent-client[^"]*"/g, '"@kubeverb/fluent"')

const execute = (file: string, args: Array<string>, env = {}) =>
  new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(file, args, { env: { ...process.env, ...env }, timeout: 150_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    )
  })

/** A user's project that has both clients. */
export const project = () => {
  const folder = mkdtempSync(join(tmpdir(), "kubeverb-fluent-"))
  afterAll(() => rmSync(folder, { recursive: true }))
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  write("app/package.json", '{ "type": "module" }')
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"))
  symlinkSync(join(root, "test/node_modules"), join(folder, "app/node_modules"))
  const include = [".", join(root, "packages/transports/http/src/**/*.d.ts")]
  write(
    "app/tsconfig.json",
    JSON.stringify({ extends: join(root, "tsconfig.json"), include, exclude: ["node_modules"] }),
  )
  return {
    write: (path: string, text: string) => write(join("app", path), text),
    compile: () => execute(join(root, "node_modules/.bin/tsc"), ["-p", join(folder, "app")]),
    /** Resolves only once the script has exited by itself. */
    run: (path: string, args: Array<string> = [], env = {}) =>
      execute(process.execPath, ["--conditions=@kubeverb/source", join(folder, "app", path), ...args], env),
  }
}
