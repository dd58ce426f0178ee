"""The AppStream metainfo, which software centers show."""

import re
import unittest
from xml.etree import ElementTree

import project
from project import APP_ID, BUILD_DIR, VERSION

METAINFO = BUILD_DIR / "data" / f"{APP_ID}.metainfo.xml"

# Only a publisher can supply a homepage, or a developer id that they own.
NEEDS_A_PUBLISHER = {"url-homepage-missing", "developer-info-missing", "developer-id-missing"}


class Metainfo(unittest.TestCase):
    def setUp(self):
        self.component = ElementTree.parse(METAINFO).getroot()

    def test_validates(self):
        result = project.run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        issues = set(re.findall(r"^[EWI]: \S+ (\S+)", result.stdout, re.MULTILINE))
        self.assertRegex(result.stdout, "Validation (was successful|failed)", result.stderr)
        self.assertTrue(issues or result.returncode == 0, result.stdout)
        self.assertEqual(issues - NEEDS_A_PUBLISHER, set(), result.stdout)

    def test_names_the_application(self):
        self.assertEqual(self.component.findtext("id"), APP_ID)
        self.assertEqual(self.component.findtext("launchable"), f"{APP_ID}.desktop")

    def test_newest_release_is_this_version(self):
        self.assertEqual(self.component.find("releases/release").get("version"), VERSION)

    def test_has_what_stores_ask_for(self):
        colors = self.component.findall("branding/color")
        controls = self.component.findall("supports/control")
        self.assertEqual(self.component.find("content_rating").get("type"), "oars-1.1")
        self.assertCountEqual([c.get("scheme_preference") for c in colors], ["light", "dark"])
        self.assertCountEqual([c.text for c in controls], ["pointing", "keyboard", "touch"])


if __name__ == "__main__":
    project.main("appstreamcli")
