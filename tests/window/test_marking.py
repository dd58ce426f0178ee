"""Runs the game in a made-up language that brackets every message, to find those never marked."""

import calendar
import re
import subprocess
import unittest
from pathlib import Path

from desktop import run
from driver import APP_ID, main, walk
from tour import TourTest

SOURCE_DIR = Path(__file__).resolve().parents[2]
C_LOCALE = Path("/usr/lib/locale/C.utf8")
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]

# What is rightly not in the catalog: names, and the words of GTK and of the C library.
FOREIGN = re.compile("|".join([
    re.escape(APP_ID), r"Tileflood[\s\d.]*", r"(Gtk|Tf)\w+",
    r"\(None\)", "(Minimize|Maximize|Close)( the window)?",
    r"((Ctrl|Shift|Alt|Control)\+?|[A-Z]|F\d+|Space|Return|Escape|Delete|Left|Right"
    r"|Page (Up|Down)|\W|\d)+",
    *calendar.day_abbr,
]))


def find_unmarked(text):
    """Returns the words that are outside all brackets."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    text = text.strip()
    return text if re.search(r"[^\W\d]", text) and not FOREIGN.fullmatch(text) else None


@unittest.skipUnless(C_LOCALE.is_dir(), f"needs {C_LOCALE}")
class Marking(TourTest):
    def get_name(self, widget):
        return re.sub("[⟦⟧]", "", widget.name)

    def translate(self, forgotten=None):
        template = run("xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES", "--output=-",
                       *(f"--keyword={keyword}" for keyword in KEYWORDS), cwd=SOURCE_DIR)
        catalog = run("msginit", "--no-translator", "--locale=en_US.UTF-8", "--input=-",
                      "--output=-", input=template, stderr=subprocess.DEVNULL)
        catalog = run("msgfilter", "--keep-header", "sed", "-z", r"s/^.*[^\n]/⟦&⟧/", input=catalog)
        if forgotten:
            catalog = catalog.replace(f"⟦{forgotten}⟧", forgotten)
        messages = self.home / "locale/xx/LC_MESSAGES"
        messages.mkdir(parents=True)
        run("msgfmt", "--output-file", messages / "tileflood.mo", "-", input=catalog)

        # LANGUAGE needs a locale that is not called C.
        (self.home / "en_US.UTF-8").symlink_to(C_LOCALE)
        self.env.update(LANG="en_US.UTF-8", LOCPATH=str(self.home), LANGUAGE="xx",
                        TILEFLOOD_LOCALE_DIR=str(self.home / "locale"))

    def list_unmarked(self, page):
        texts = self.wait("the texts", lambda: {text for widget in walk(page)
                                                for text in (widget.name, widget.description)})
        return set(filter(None, map(find_unmarked, texts)))

    def test_every_string_is_marked(self):
        self.translate()
        self.tour(lambda page: self.assertEqual(self.list_unmarked(page), set()))

    def test_a_string_left_out_is_caught(self):
        self.translate(forgotten="Hint")
        self.launch()
        self.assertEqual(self.list_unmarked(self.application), {"Hint"})


if __name__ == "__main__":
    main("xclip", "xgettext", "msginit", "msgfilter", "msgfmt")
