// Uses a project that `kubeverb init` has written, with nothing but its own scripts.
import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"

export const checkNewProject = async (cwd: string): Promise<void> => {
  const npm = (...args: Array<string>): unknown =>
    execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio: "inherit" })
  npm("install", "--no-audit", "--no-fund")
  for (const script of ["test", "check", "bundle"]) npm("run", script)

  const bundle = join(cwd, "dist/operator.mjs")
  assert.doesNotMatch(readFileSync(bundle, "utf8"), /nothing runs in the kubeverb mock/)
  // Each would cost every replica megabytes: Node's own fetch, and the source at two bytes a character.
  assert.doesNotMatch(readFileSync(bundle, "utf8"), /^import .* from "node:http";$|\P{ASCII}/mu)
  const printed = execFileSync(process.execPath, [bundle, "manifests", "--image", "a", "-n", "b", "-A"], {
    encoding: "utf8",
  })
  assert.match(printed, /"name": "my-sites"/)

  const env = { ...process.env, KUBEVERB_RUN_OPTIONS: `{ "port": 0 }` }
  const dev = spawn(process.execPath, ["main.ts", "dev"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] })
  for await (const line of createInterface(dev.stdout)) if (line.includes("leading")) dev.kill()
  assert.equal(dev.exitCode ?? (await once(dev, "exit"))[0], 0)
  console.log("a new project passes its tests and its type check, bundles, and runs on the mock")
}
