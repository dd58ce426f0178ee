"""What a screen reader is told, and that everything fits a small window."""

import re

from desktop import run
from driver import climb, get_box, has_state, is_control, main, settled, walk
from tour import TourTest

SMALL = (360, 480)
EXTENTS_ERROR = 16


class Access(TourTest):
    def test_what_the_board_says(self):
        self.launch("free:3x2c3:112331")
        self.see("Moves 0 · Par 2")
        for keys, words in [
            (["Right"], "Row 1, column 2. Color 1, red"),
            (["Down", "Down"], "Row 2, column 2. Color 3, turquoise"),
            (["End"], "Row 2, column 3. Color 1, red"),
            (["Home", "space"], "Selected. Row 2, column 1. Color 3, turquoise"),
            (["Escape"], "Selection cleared. Row 2, column 1. Color 3, turquoise"),
            (["1"], "Select a tile first. Row 2, column 1. Color 3, turquoise"),
            (["Return", "1"], "Color 1, red, now covers 5 tiles of 6. Moves 1 · Par 2. "
                              "Row 2, column 1. Color 1, red"),
            (["space", "2"], "Solved in 2 moves. Par 2 · Perfect. "
                             "Row 2, column 1. Color 2, yellow"),
        ]:
            self.press(*keys)
            self.hear(re.escape(words))

        self.send("classic:2x2c3:1233")
        self.hear(r"Classic Flood.*Row 1, column 1\. Color 1, red\. Start Tile")
        self.send("flip:4x1c2:1221")
        self.press("space")
        self.hear(r"moon, now covers 3 tiles of 4\. Moves 1.*Row 1, column 1\. moon")

    def test_preferences_becomes_the_active_window(self):
        self.launch()
        preferences = self.open_preferences()
        self.wait("the state", lambda: has_state(preferences, "ACTIVE"))

    def test_arrows_move_among_levels(self):
        self.launch()
        self.press("ctrl+l")
        self.hear("Level 1 · .*")
        self.press("Right")
        self.hear("Level 2 · .*")

    def test_focus_returns_to_the_board_from_a_menu(self):
        self.launch()
        self.press("F10")
        self.hear("New Game")
        self.press("Escape")
        self.hear(r"Row 1, column 1\..*")

    def test_tab_reaches_every_card(self):
        self.launch()
        self.press("F1")
        for words in "Select any tile", "Par is the fewest", "as assisted", "Copy the game code":
            self.hear(f".*{words}.*")
            self.press("Tab")

    def test_every_page_is_named_and_fits_a_small_window(self):
        self.tour(self.check_page, window_size=SMALL)

    def check_page(self, page):
        window = self.get_top_window()
        if page.name == "Preferences" and self.get_window()[2:] != SMALL:
            run("xdotool", "getactivewindow", "windowsize", *SMALL)
            self.wait("Preferences to shrink", lambda: get_box(window)[2:] == SMALL)
        settled(lambda: get_box(self.get_focus()))

        controls = self.wait("the controls", lambda: [*filter(is_control, walk(page))])
        self.assertEqual([(control.getRoleName(), control.name) for control in controls
                          if not is_named(control)], [])
        self.assertEqual([control.name for control in controls if sticks_out(control)], [])
        self.assertEqual(self.get_window()[2:], SMALL)


def is_named(control):
    # GTK 4.8 falls back on the name of the type.
    def has_name(widget):
        return widget.name and not re.match("Gtk|Tf", widget.name)

    # Scrolled areas and the rows of a drop-down are spoken through what is in them.
    return has_name(control) or (
        (control.getRoleName() == "scroll pane"
         or is_inside(control, "combo box") and control.parent.getRoleName() != "combo box")
        and any(map(has_name, walk(control))))


def sticks_out(control):
    """A popover hangs from the button that opened it, and may reach beyond the window."""
    x, _, width, _ = get_box(control)
    return (x + width > SMALL[0] + EXTENTS_ERROR
            and not is_inside(control, "push button", "button", "combo box"))


def is_inside(widget, *roles):
    return any(outer.getRoleName() in roles for outer in climb(widget.parent))


if __name__ == "__main__":
    main("xclip")
