import type { Step } from "../internal/Run.ts"
import type { Manifest } from "../options.ts"

/** The objects of a run, and what is known of where they came from. */
export interface Input {
  readonly objects: ReadonlyArray<Manifest>
  /** Helm has just rendered them against this cluster, so a new value in a Secret is one that the chart means. */
  readonly sawCluster?: boolean | undefined
  /** The objects that are known to be a chart's, whatever their labels say. */
  readonly ofChart?: ReadonlySet<Manifest> | undefined
  /** The objects that are left as they are if they exist, as Helm leaves those of a chart's `crds` folder. */
  readonly createOnly?: ReadonlySet<Manifest> | undefined
  /** The revision that a chart was rendered as, and how to render the next. */
  readonly revision?: { readonly number: number; readonly next: Step<Input> } | undefined
}

/** Returns the objects. A run asks again if another has written meanwhile, since a chart's `lookup` may then differ. */
export type Source = (release: {
  readonly isUpgrade: boolean
  /** The revision that the inventory records, if any. */
  readonly revision: number | undefined
}) => Step<Input>
