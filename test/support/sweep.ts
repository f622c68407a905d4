const scale = Number(process.env["SWEEP_SCALE"] ?? 1)
if (!(scale >= 1)) throw new Error("SWEEP_SCALE must be a number of 1 or more")

/** How many random cases a sweep tries: `usual`, times `SWEEP_SCALE`. */
export const runs = (usual: number): number => Math.round(usual * scale)
