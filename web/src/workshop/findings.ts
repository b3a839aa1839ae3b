import type { DraftFinding, DraftReport } from "../backend/wire";
import { nameOf, type Path } from "./values";

export interface Finding extends DraftFinding {
  level: "fault" | "warning";
}

const keyOf = (path: Path) => JSON.stringify(path.map(nameOf));

/** A draft's faults and then its warnings, ready to be looked up by place. */
export function indexFindings({ faults, warnings }: DraftReport) {
  const all: Finding[] = [
    ...faults.map((finding) => ({ ...finding, level: "fault" as const })),
    ...warnings.map((finding) => ({ ...finding, level: "warning" as const })),
  ];
  const byPlace = new Map<string, Finding[]>();
  for (const finding of all) {
    for (let length = 0; length <= finding.path.length; length++) {
      const key = keyOf(finding.path.slice(0, length));
      if (!byPlace.get(key)?.push(finding)) byPlace.set(key, [finding]);
    }
  }
  const within = (path: Path) => byPlace.get(keyOf(path)) ?? [];

  return {
    all,
    faults: faults.length,
    warnings: warnings.length,
    /** Those of the value at that path, and of all that it holds. */
    within,
    /** Those of the value itself. */
    at: (path: Path) => within(path).filter((finding) => finding.path.length === path.length),
    /** The worst that is within the value. */
    levelOf: (path: Path): Finding["level"] | undefined => within(path)[0]?.level,
  };
}

export type Findings = ReturnType<typeof indexFindings>;
