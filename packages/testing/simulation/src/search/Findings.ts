import type { Scenario } from "../options.ts"
import type { Finding, SimulationReason } from "../SimulationError.ts"
import type { Difference } from "../state/Expected.ts"

/** One bug shows alike in each object of a kind, and in each item of a list. */
const symptomOf = ({ object, field, expected }: Difference): string => {
  const place = field
    ?.replace(/\[[^\]]*\]/g, "")
    .split(".", 3)
    .join(".")
  return `${object.split(" ")[0]} ${place ?? (expected === undefined ? "extra" : "missing")}`
}

const symptomsOf = (reason: SimulationReason): Array<string> =>
  "differences" in reason
    ? reason.differences.map((difference) => `${reason._tag} ${symptomOf(difference)}`)
    : [`${reason._tag} ${reason.detail.replace(/"[^"]*"|[\w.-]+\/[\w.*-]+|\d+/g, "")}`]

/** Whether two failures have a symptom in common. */
export const isAlike = (one: SimulationReason, other: SimulationReason | undefined): boolean =>
  other !== undefined && symptomsOf(other).some((symptom) => symptomsOf(one).includes(symptom))

/** The distinct findings of a search. */
export class Findings {
  readonly all: Array<Finding> = []
  readonly #symptoms = new Set<string>()
  /** The parts of the outside system's state, and the calls to it, that findings are about. */
  readonly #blamed = new Set<string>()
  readonly #outsideParts: ReadonlySet<string>

  constructor({ outsideParts }: Scenario) {
    this.#outsideParts = outsideParts
  }

  /**
   * Whether a failure shows a symptom that no earlier finding does. `call` is the outside call that its only fault struck.
   * A bug in such a call shows under each key that the system makes up, and in whatever the program stores of the result.
   */
  isNew(reason: SimulationReason, call?: string): boolean {
    const blame = this.#blameFor(reason, call)
    if (blame.some((each) => this.#blamed.has(each))) return false
    return symptomsOf(reason).some((symptom) => !this.#symptoms.has(symptom))
  }

  /** Whether one of them means that further runs would tell nothing. */
  get isFinal(): boolean {
    return this.all.some(({ reason }) =>
      ["NotSimulated", "NotRepeatable", "InvalidOption", "NoEffect"].includes(reason._tag),
    )
  }

  /** `unshrunk` is the failure that it was shrunk from, which need not be shrunk again. */
  add(finding: Finding, unshrunk: SimulationReason = finding.reason, call?: string): void {
    if (this.isNew(finding.reason, call)) this.all.push(finding)
    for (const symptom of [finding.reason, unshrunk].flatMap(symptomsOf)) this.#symptoms.add(symptom)
    for (const each of this.#blameFor(finding.reason, call)) this.#blamed.add(each)
  }

  #blameFor(reason: SimulationReason, call: string | undefined): Array<string> {
    const differences = "differences" in reason ? reason.differences : []
    const parts = differences
      .filter(({ object }) => object === "outside")
      .map(({ field = "" }) => field.split(/[.[]/)[1] ?? "")
      .map((key) => (this.#outsideParts.has(key) ? `state.${key}` : "state"))
    return call === undefined ? parts : [...parts, call]
  }
}
