/** What an exploration that passed has covered. */
export interface ExploreReport {
  readonly runs: number
  /** How many fields the examples' schemas have, and how many were varied. If that is fewer, `runs` was too low. */
  readonly fields: { readonly possible: number; readonly tried: number }
  /** The same for changes of one field, of which a field has one for each value. */
  readonly changes: { readonly possible: number; readonly tried: number }
  /** How many of each were judged. */
  readonly edits: number
  readonly drifts: number
  readonly pairs: number
  readonly restarts: number
  readonly faultRuns: number
  /** A hint: the fields that never changed anything, such as `Site spec.theme`. */
  readonly unusedFields: ReadonlyArray<string>
  /** The fields for which every value that was tried was refused. An example that sets one lets it be explored. */
  readonly refusedFields: ReadonlyArray<string>
  /** All of this in a few sentences. */
  readonly summary: string
}

const maxNamed = 5

const hint = (title: string, fields: ReadonlyArray<string>): string => {
  const more = fields.length > maxNamed ? ` and ${fields.length - maxNamed} more` : ""
  return fields.length === 0 ? "" : ` ${title}: ${fields.slice(0, maxNamed).join(", ")}${more}.`
}

const isWithin = (field: string, parent: string): boolean =>
  field.startsWith(parent) && /^(?:$|[.[])/.test(field.slice(parent.length))

/** Counts what an exploration covers. */
export class Coverage {
  runs = 0
  readonly changes = { possible: 0, tried: 0 }
  readonly judged = { Creation: 0, Edit: 0, Drift: 0, Pair: 0, Restart: 0, Faults: 0 }
  readonly fields: Readonly<Record<"possible" | "tried" | "accepted" | "effective", Set<string>>> = {
    possible: new Set(),
    tried: new Set(),
    accepted: new Set(),
    effective: new Set(),
  }

  get report(): ExploreReport {
    const { runs, changes } = this
    const { possible, tried, accepted, effective } = this.fields
    const { Edit: edits, Drift: drifts, Pair: pairs, Restart: restarts, Faults: faultRuns } = this.judged
    const without = (fields: Set<string>, others: Set<string>): Array<string> =>
      [...fields].filter((field) => ![...others].some((other) => isWithin(other, field))).sort()
    // An empty object that changed nothing says nothing of the fields in it.
    const untried = [...possible].filter((field) => !tried.has(field))
    const unusedFields = without(accepted, new Set([...effective, ...untried]))
    const refusedFields = without(tried, accepted)
    const summary =
      `${runs} runs passed: ${changes.tried} of ${changes.possible} changes to ${tried.size} of ${possible.size} fields, ` +
      `${edits} edits, ${drifts} drifts, ${pairs} pairs, ${restarts} restarts and ${faultRuns} runs with faults.` +
      hint("These fields never changed anything", unusedFields) +
      hint("Every value was refused for", refusedFields)
    const fields = { possible: possible.size, tried: tried.size }
    return { runs, fields, changes, edits, drifts, pairs, restarts, faultRuns, unusedFields, refusedFields, summary }
  }
}
