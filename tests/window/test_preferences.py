"""The Preferences window, and the settings behind it."""

from desktop import run
from driver import WindowTest, grab_screen, is_disabled, main

FREE = "free:4x1c4:1234"


class Preferences(WindowTest):
    def test_size_deals_at_once_and_is_kept_per_mode(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.open_preferences()
        self.type_into("Width", 8)
        self.see("Free Flood · 8 × 5 · 5 colors")
        self.type_into("Colors", 99)
        self.see("Free Flood · 8 × 5 · 10 colors")
        self.pick("Mode", "Classic Flood")
        self.see("Classic Flood · 14 × 14 · 6 colors")
        self.type_into("Height", 3)
        self.see("Classic Flood · 14 × 3 · 6 colors")
        self.pick("Start Tile", "Bottom Right")
        self.close_preferences()
        self.assertRegex(self.copy_code(), "^classic:14x3c6@14,3:")

        self.relaunch()
        self.press("ctrl+n")
        self.assertRegex(self.copy_code(), "^classic:14x3c6@14,3:")
        self.send("--mode=free")
        self.see("Free Flood · 8 × 5 · 10 colors")
        self.click("Bring Back")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Moves 1.*")

        self.click("7 × 7 · 5 colors", within=self.open_preferences())
        self.see("Free Flood · 7 × 7 · 5 colors")

    def test_closing_takes_a_typed_size(self):
        self.launch()
        self.open_preferences()
        self.go_to("Height")
        self.press("ctrl+a", "9")
        self.close_preferences()
        self.see("Free Flood · 5 × 9 · 5 colors")

    def test_quit_from_preferences(self):
        self.launch()
        self.open_preferences()
        self.quit()

    def test_colors_change_at_once(self):
        self.launch(FREE)
        self.play_by_keys([((4, 1), 3)])
        # Preferences would hide the board.
        run("xdotool", "getactivewindow", "windowmove", 0, 0)
        self.wait("the window to move", lambda: self.get_window()[0] < 10)
        x, y, side, _ = self.get_tile_box((1, 1))
        place = (x + side // 4, y + side // 2)
        original = grab_screen().getpixel(place)

        preferences = self.open_preferences()
        self.go_to("Color 1, .*")
        self.press("space")
        self.type_into("Color Code", "nonsense")
        self.see("A color code has six .*", within=preferences)
        self.press("ctrl+a")
        run("xdotool", "type", "#102030")
        self.wait("the new color", lambda: grab_screen().getpixel(place) == (0x10, 0x20, 0x30))
        self.go_to("Reset")
        self.press("space")
        self.see("Reset", is_disabled)
        self.wait("the old color", lambda: grab_screen().getpixel(place) == original)
        self.see_count(1)

    def test_style_changes_at_once(self):
        self.launch()
        x, y, _, height = self.get_window()
        place = (x + 8, y + height // 2)
        self.wait("a light window", lambda: min(grab_screen().getpixel(place)) > 200)
        self.open_preferences()
        self.pick("Style", "Dark")
        self.wait("a dark window", lambda: max(grab_screen().getpixel(place)) < 80)

    def test_mode_stays_when_it_cannot_be_stored(self):
        # This bus has no dconf service, and dconf warns of each write that fails.
        self.env.update(GSETTINGS_BACKEND="dconf", G_DEBUG="fatal-criticals")
        self.launch("flip:3x1c2:121")
        self.play_by_keys([((1, 1), None)])
        self.wait("the write to fail", lambda: "dconf" in self.log.read_text())
        self.play_by_keys([((3, 1), None)], done=1)
        self.assertEqual(self.copy_code(), "flip:3x1c2:121")

    def test_nonsense_falls_back_to_the_defaults(self):
        self.set_settings(
            mode="'chess'", series="7", start="'nowhere'", move_limit="'never'", palette="[",
            sizes="{'free': (0, 65, -3), 'flip': (3, 3, 9), 'go': (19, 19, 2)}",
            custom_colors="['red?', '#12', '', '', '', '', '', '', '', '', '', '#ffffff']",
            pictures="'custom'", window_size="(-5, 99999)")
        self.launch()
        self.see("Free Flood · 5 × 5 · 5 colors")
        self.see(r"Moves 0 · Par \d+")
        self.see("Color 1, red")
        self.assertEqual(self.get_window()[2:], (560, 720))
        self.open_preferences()
        self.pick("Mode", "Flip")
        self.close_preferences()
        self.assertRegex(self.copy_code(), "^flip:3x3c2:")


if __name__ == "__main__":
    main("xclip")
