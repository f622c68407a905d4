import type { Progress } from "@kubeverb/sync"
import { Presets, SingleBar } from "cli-progress"

/** A progress bar on the terminal's last line. */
export interface Bar {
  readonly advance: (event: Progress) => void
  /** Takes the bar away while `print` writes. */
  readonly above: (print: () => void) => void
  readonly stop: () => void
}

const labels = { apply: "applying", wait: "waiting", prune: "pruning" }

/** Draws nothing until the first phase starts. */
export const makeBar = (dryRun: boolean | undefined): Bar => {
  // Signals are left to `run`, and the line is cut here rather than by a mode that a crash would leave set.
  const options = { format: "{label} {bar} {value}/{total}", barsize: 30, clearOnComplete: true, linewrap: true }
  const bar = new SingleBar({ ...options, gracefulExit: false }, Presets.shades_classic)
  let phase = { label: "", total: 0, done: 0 }
  const above = (print: () => void): void => {
    bar.stop()
    print()
    if (phase.done < phase.total) bar.start(phase.total, phase.done, { label: phase.label })
  }
  const startPhase = (label: string, total: number): void => {
    phase = { label, total, done: 0 }
    above(() => {})
  }
  return {
    advance: (event) => {
      if (event._tag === "Phase") startPhase(dryRun ? "planning" : labels[event.phase], event.total)
      else bar.update(++phase.done)
    },
    above,
    stop: () => startPhase("", 0),
  }
}
