"""What the packaging tests know about the project. Meson sets the variables."""

import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

APP_ID = os.environ["APP_ID"]
VERSION = os.environ["VERSION"]
BUILD_DIR = Path(os.environ["BUILD_DIR"])
SOURCE_DIR = Path(__file__).resolve().parents[2]

EXIT_SKIPPED = 77


def run(*command, **options):
    """Runs a tool from the top of the source tree, with its messages in English."""
    return subprocess.run(command, cwd=SOURCE_DIR, capture_output=True, encoding="utf-8",
                          env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}, **options)


def source_files(*folders):
    """The files in some folders of the source tree, less hidden ones and backups."""
    return sorted(path for folder in folders for path in (SOURCE_DIR / folder).rglob("[!.]*[!~]")
                  if path.is_file())


def main(*tools):
    """Runs the calling file's tests, or skips them when a tool that they need is missing."""
    missing = [tool for tool in tools if shutil.which(tool) is None]
    if missing:
        print("Skipped for want of", ", ".join(missing))
        sys.exit(EXIT_SKIPPED)
    unittest.main(verbosity=2)
