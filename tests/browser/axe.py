"""axe-core's audit of a page as it stands."""

from pathlib import Path

SOURCE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# Text that is fading in has not yet reached its contrast.
SETTLED = """() => document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity
)"""


def serious_faults(page):
    """Each serious or critical violation, with the elements at fault."""
    page.wait_for_function(SETTLED)
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text())
    found = page.evaluate("axe.run(document, {resultTypes: ['violations']}).then((it) => it.violations)")
    return [
        f"{rule['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
