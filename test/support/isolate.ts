// Keeps every test, and each process that it starts, away from the machine's own kubeconfig, cluster and proxies.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll } from "vitest"

const home = mkdtempSync(join(tmpdir(), "kubeverb-home-"))
process.env.HOME = process.env.USERPROFILE = home
for (const name of Object.keys(process.env)) {
  if (/^(KUBECONFIG|KUBERNETES_.*|(HTTPS?|ALL|NO)_PROXY)$/i.test(name)) delete process.env[name]
}
const before = { ...process.env }

// The next file runs in the same process.
afterAll(() => {
  for (const name of Object.keys(process.env)) delete process.env[name]
  Object.assign(process.env, before)
  rmSync(home, { recursive: true, force: true })
})
