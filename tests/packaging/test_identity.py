"""The application id, and what goes by it: the Flatpak manifest and the icons."""

import json
import unittest
from xml.etree import ElementTree

import project
from project import APP_ID, SOURCE_DIR


class ApplicationId(unittest.TestCase):
    def test_is_written_only_in_meson_build_and_the_manifest(self):
        spellings = [APP_ID.encode(), APP_ID.replace(".", "/").encode()]
        files = project.source_files(".ci", "build-aux", "data", "po", "src")
        copies = [str(path) for path in files if any(s in path.read_bytes() for s in spellings)]
        self.assertEqual(copies, [], "take the id from app_id in meson.build")


class Manifest(unittest.TestCase):
    def setUp(self):
        path = SOURCE_DIR / "flatpak" / f"{APP_ID}.json"
        self.assertTrue(path.exists(), f"rename the manifest to {path.name}, after app_id")
        self.manifest = json.loads(path.read_text(encoding="utf-8"))

    def test_has_the_application_id(self):
        self.assertEqual(self.manifest["id"], APP_ID, 'set "id" in the manifest to app_id')

    def test_asks_only_for_a_display(self):
        self.assertCountEqual(
            self.manifest["finish-args"],
            ["--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"])

    def test_builds_offline_from_the_checkout(self):
        (module,) = self.manifest["modules"]
        self.assertEqual([source["type"] for source in module["sources"]], ["dir"])
        self.assertNotIn("--share=network", json.dumps(self.manifest))

    def test_keeps_translations_in_a_bundle(self):
        self.assertIs(self.manifest["separate-locales"], False)


class Icons(unittest.TestCase):
    def test_are_square_and_start_with_svg_as_flatpak_demands(self):
        for name, side in (("tileflood.svg", "128"), ("tileflood-symbolic.svg", "16")):
            with self.subTest(name):
                text = (SOURCE_DIR / "data" / "icons" / name).read_text(encoding="utf-8")
                svg = ElementTree.fromstring(text)
                self.assertIn("<svg", text[:100])
                self.assertEqual((svg.get("width"), svg.get("height")), (side, side))


if __name__ == "__main__":
    project.main()
