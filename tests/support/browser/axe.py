"""axe-core's audit of a page as it stands."""

from tests.support.paths import ROOT

SOURCE = ROOT / "web/node_modules/axe-core/axe.min.js"

# Text that is fading in has not yet reached its contrast.
SETTLED = """() => document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity
)"""


def accessibility_faults(page):
    """Each serious or critical violation, with the elements at fault."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text())
    # A notice can begin to fade in during one audit, so a fault counts if a second finds it too.
    return _audit(page) and _audit(page)


def _audit(page):
    page.wait_for_function(SETTLED)
    found = page.evaluate("axe.run(document, {resultTypes: ['violations']}).then((it) => it.violations)")
    return [
        f"{rule['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
