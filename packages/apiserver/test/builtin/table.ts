import { onCluster } from "@kubeverb/test/cluster"
import { describe, expect } from "vitest"
import { created, type Edit, type Subject, updated, varied } from "./outcomes.ts"

/** A title, the edits, and what they come to. One edit is a creation; each further one is an update. */
type Row = [title: string, edits: Array<Edit>, ...lines: Array<string>]

/** A test for each row. */
export const table = (title: string, subject: Subject, rows: Array<Row>) =>
  describe(title, () => {
    for (const [name, edits, ...lines] of rows) {
      onCluster(name, function* () {
        const [first, second] = edits
        const outcome = second ? updated(subject, edits) : first ? varied(subject, first) : created(subject)
        expect(yield* outcome).toEqual(lines)
      })
    }
  })
