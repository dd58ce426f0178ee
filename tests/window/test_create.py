"""Drawing a board, and reading one from a picture."""

import signal

import driver
from desktop import run

BOARD = "classic:3x2c3:112333"
TILES = "12312" "23123" "12231" "31312"
COLORS = [(140, 90, 40), (40, 180, 60), (250, 150, 220)]


def has_much(picture, color):
    counts = picture.convert("RGB").getcolors(1 << 20)
    return any(count > 2000 and each == color for count, each in counts)


class Create(driver.WindowTest):
    def open_editor(self, *arguments):
        self.launch(*arguments)
        self.press("ctrl+e")
        self.see("From Picture…")

    def take_game(self):
        self.click("More")
        self.choose("Start from the Current Game")
        self.see("Size · 3 × 2.*")

    def expect_code(self, code):
        def copy():
            self.press("ctrl+c")
            return self.get_clipboard() == code

        self.wait(f"the code {code}", copy)

    def drag(self, start, end):
        left, top, _, _ = self.get_window()
        for step, button in enumerate([("mousedown", 1), (), ("mouseup", 1)]):
            x, y = (a + (b - a) * step // 2 for a, b in zip(start, end))
            run("xdotool", "mousemove", left + x, top + y, "sleep", 0.1, *button)

    def find_middle(self, tile):
        x, y, side, _ = self.get_tile_box(tile)
        return x + side // 2, y + side // 2

    def shows(self, color):
        return has_much(self.look((0, 0, *self.get_window()[2:])), color)

    def test_draw_by_pointer_and_survive_a_crash(self):
        self.open_editor()
        self.see("Draw a board")
        self.see("Play", driver.is_disabled)
        tiles = {tile: self.find_middle(tile) for tile in [(1, 1), (2, 2), (6, 2), (4, 4)]}
        self.click("Mirror · .*")
        self.choose("Top and Bottom")
        self.see("Mirror · Top and Bottom")
        self.click_box((*tiles[1, 1], 0, 0))
        self.drag(tiles[2, 2], tiles[6, 2])
        self.click("Hole")
        self.click_box((*tiles[4, 4], 0, 0))
        drawn = "free:7x7c5:2111111" "1222221" "1111111" "1110111" "1111111" "1222221" "2111111"
        self.expect_code(drawn)
        self.see("Par 1")

        self.press("ctrl+z", "ctrl+z")
        self.expect_code("free:7x7c5:2111111" + "1" * 35 + "2111111")
        self.press("ctrl+shift+z")
        self.click("Redo")
        draft = self.saves / "draft.ini"
        self.wait("the draft on disk", lambda: drawn.split(":")[2] in draft.read_text())
        self.process.send_signal(signal.SIGKILL)
        self.expect_exit(-signal.SIGKILL)
        self.open_editor()
        self.expect_code(drawn)

    def test_edit_by_keys_then_save_and_play(self):
        self.open_editor(BOARD)
        self.take_game()
        self.go_to(".*Row 1, column 1.*", "shift+Tab")
        self.press("Right", "Delete", "Down", "Delete")
        self.hear("Not playable.*islands.*Row 2, column 2. Hole.*")
        self.press("1", "space")
        self.hear("Par 4.*Row 2, column 2. Color 1.*")

        self.click("Start Tile")
        self.hear("Par 4. Choose the tile.*")
        self.press("space")
        self.expect_code("classic:3x2c3@2,2:102313")
        self.click("Save to My Boards")
        self.hear("Name of the Board")
        run("xdotool", "type", "Arch 1 <b>")
        self.press("Return")
        self.see("Saved to My Boards.*")
        self.assertIn("Arch 1 <b>", "".join(
            pack.read_text() for pack in (self.saves / "packs").iterdir()))

        self.click("Play")
        self.see_no("From Picture…")
        self.assertEqual(self.copy_code(), "classic:3x2c3@2,2:102313")

    def test_copy_means_the_draft(self):
        blank = "free:7x7c5:" + "1" * 49
        self.open_editor(BOARD)
        self.press("F10")
        self.choose("Copy Game Code")
        self.wait("the draft’s code", lambda: self.get_clipboard() == blank)
        self.press("ctrl+e")
        self.take_game()
        self.go_to(".*Row 1, column 1.*", "shift+Tab")
        self.press("3", "space")
        self.expect_code("classic:3x2c3:312333")

    def test_menus_have_mnemonics(self):
        self.open_editor()
        for pill, key, after in [("Mode · .*", "c", "Mode · Classic Flood"),
                                 ("Mirror · .*", "t", "Mirror · Top and Bottom"),
                                 ("Goal · .*", "2", "Goal · Color 2, yellow")]:
            self.click(pill)
            self.wait_for_menu()
            self.press(key)
            self.see(after)

    def test_delete_makes_a_hole_while_choosing_the_start(self):
        self.open_editor(BOARD)
        self.take_game()
        self.click("Start Tile")
        self.hear(".*Choose the tile.*")
        self.press("Right", "Delete")
        self.expect_code("classic:3x2c3:102333")

    def test_pages_lead_back_and_the_game_stays(self):
        self.launch("classic:4x1c4:1234")
        self.play_by_keys([(None, 2)])
        self.press("ctrl+e")
        self.see("From Picture…")
        self.open_text(BOARD)
        self.expect_code(BOARD)
        for key, shown, back in [("ctrl+h", "Move 1 of 2", "Escape"), ("F1", "Rules", "alt+Left")]:
            self.see("Par 2")
            self.press(key)
            self.see(shown)
            self.press(back)
            self.see("From Picture…")
        self.press("Escape")
        self.see_count(1)
        self.assertEqual(self.copy_code(), "classic:4x1c4:1234")

    def test_size_opens_on_the_width_and_ignores_an_empty_field(self):
        self.open_editor()
        for keys in ["Tab", "Tab", "Escape"], ["ctrl+a", "9", "Tab", "ctrl+a", "Delete", "Escape"]:
            self.click("Size · .*")
            self.hear("Width")
            self.press(*keys)
            self.see_no("Width")
        self.see("Size · 9 × 7.*")

    def test_a_menu_does_not_scroll_the_controls(self):
        self.set_settings(window_size=(360, 360))
        self.open_editor(BOARD)
        more = self.see("More", driver.is_control)
        self.click_widget(more)
        self.wait_for_menu()
        box = driver.settled(lambda: driver.get_box(more))
        self.go_to("Clear the Board", "Down")
        self.assertEqual(driver.settled(lambda: driver.get_box(more)), box)

    def test_picture(self):
        from PIL import Image

        picture = Image.new("RGB", (5, 4))
        picture.putdata([COLORS[int(tile) - 1] for tile in TILES])
        picture.resize((250, 200), Image.NEAREST).save(self.home / "board.png")
        self.launch(self.home / "board.png")
        frame = self.see("Frame Around the Board")
        self.expect_code(f"classic:5x4c3:{TILES}")

        x, y, width, height = driver.settled(lambda: driver.get_box(frame))
        side = min((width - 14) // 5, (height - 14) // 4)
        right, middle = x + (width + 5 * side) // 2, y + height // 2
        self.drag((right - 4, middle), (right - 4 - side, middle))
        self.expect_code("classic:4x4c3:1231" "2312" "1223" "3131")
        self.press("ctrl+shift+Right")
        self.expect_code(f"classic:5x4c3:{TILES}")

        (self.home / "broken.png").write_bytes((self.home / "board.png").read_bytes()[:60])
        self.send(self.home / "broken.png")
        self.see("The image is incomplete or damaged.")
        self.expect_code(f"classic:5x4c3:{TILES}")

        self.see("Solution", driver.is_control, driver.is_enabled)
        self.press("ctrl+h")
        self.see(r"Move 1 of \d+")
        self.wait("the picture’s colors", lambda: self.shows(COLORS[0]))
        self.press("Escape")
        self.click("Play")
        self.see_no("Frame Around the Board")
        self.press("ctrl+e")
        self.see("Frame Around the Board")
        self.open_text(BOARD)
        self.expect_code(BOARD)
        self.excuse_file_chooser()
        self.relaunch()
        self.wait("the picture’s colors", lambda: self.shows(COLORS[0]))

        # Only Preferences needs the player's own colors.
        self.press("ctrl+o")
        self.wait("the file chooser", lambda: not driver.has_state(self.application[0], "ACTIVE"))
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Open Board$",
            "windowmove", 1100, 900)
        self.wait("the picture’s colors", lambda: has_much(driver.grab_screen(), COLORS[0]))
        self.press("Escape")
        self.wait("the game", lambda: driver.has_state(self.application[0], "ACTIVE"))
        self.press("ctrl+n")
        self.wait("the palette’s colors", lambda: not self.shows(COLORS[0]))


if __name__ == "__main__":
    driver.main("xclip")
