from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
PLUGINS = ROOT / "tests" / "support" / "plugins"
