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

  /** Whether a failure shows a symptom that no earlier finding does. */
  isNew(reason: SimulationReason): boolean {
    return symptomsOf(reason).some((symptom) => !this.#symptoms.has(symptom))
  }

  /** Whether one of them means that further runs would tell nothing. */
  get isFinal(): boolean {
    return this.all.some(({ reason }) =>
      ["NotSimulated", "NotRepeatable", "InvalidOption", "NoEffect"].includes(reason._tag),
    )
  }

  /** `unshrunk` is the failure that it was shrunk from, which need not be shrunk again. */
  add(finding: Finding, unshrunk: SimulationReason = finding.reason): void {
    if (this.isNew(finding.reason)) this.all.push(finding)
    for (const symptom of [finding.reason, unshrunk].flatMap(symptomsOf)) this.#symptoms.add(symptom)
  }
}
