// The snapshots are the real server's answers, and the mock must give the same. Record them only with
// `vitest run --project cluster FILE --update`.
import { onCluster } from "@kubeverb/test/cluster"
import { describe, expect } from "vitest"
import { created, type Edit, type Subject, updated } from "./outcomes.ts"

export const subjectOf = (apiVersion: string, kind: string, collection: string, fields: object = {}): Subject => ({
  path: `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/${collection}`,
  object: { apiVersion, kind, ...fields },
})

const steady = (lines: Array<string>) =>
  lines
    .map((line) => line.replace(/(clusterIP|clusterIPs\.0) = "10\.0\.[\d.]+"/, "$1 = ADDRESS"))
    .map((line) => line.replace(/odePort = 3[0-2]\d{3}$/, "odePort = PORT"))
    // Who asked for a certificate, which the mock does not know.
    .filter((line) => !/^spec\.(username|uid|groups|extra)\b/.test(line))

/** A case is the edit of a new object, or a list: that edit, and then the edit of each update. */
export const recorded = (title: string, subject: Subject, cases: Record<string, Edit | Array<Edit>>) =>
  describe(title, () => {
    onCluster("as it is", function* () {
      expect(steady(yield* created(subject)).join("\n")).toMatchSnapshot()
    })
    for (const [name, edits] of Object.entries(cases)) {
      onCluster(name, function* () {
        const usual = steady(yield* created(subject))
        const lines = steady(yield* Array.isArray(edits) ? updated(subject, edits) : created(subject, edits))
        const isRefused = lines.some((line) => /^\S+: /.test(line) && !line.startsWith("Warning"))
        const missing = isRefused || Array.isArray(edits) ? [] : usual.filter((line) => !lines.includes(line))
        const news = Array.isArray(edits) ? lines : lines.filter((line) => !usual.includes(line))
        expect([...news, ...missing.map((line) => `not ${line}`)].join("\n")).toMatchSnapshot()
      })
    }
  })
