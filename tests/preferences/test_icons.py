#!/usr/bin/env python3
"""The game brings every icon that it names, since no icon theme is sure to be installed."""

import re
import runpy
import unittest
from pathlib import Path

UI = Path(__file__).parents[2] / "src/ui"


class Icons(unittest.TestCase):
    def test_every_icon_is_drawn(self):
        icons = runpy.run_path(str(UI / "style/draw-icons.py"))["ICONS"]
        drawn = {f"tf-{name}-symbolic" for name in icons}
        named = {(path.name, name) for path in UI.rglob("*") if path.suffix in (".c", ".css", ".ui")
                 for name in re.findall(r"[\w-]+-symbolic", path.read_text(encoding="utf-8"))}
        self.assertTrue(named)
        self.assertEqual(sorted(use for use in named if use[1] not in drawn), [])


if __name__ == "__main__":
    unittest.main()
