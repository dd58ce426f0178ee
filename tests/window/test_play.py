"""Every mode played to its end, and what stands around a move."""

from desktop import run
from driver import WindowTest, deal, get_box, is_disabled, is_enabled, main, settled, solve

FREE = "free:4x1c4:1234"
TEN_COLORS = "classic:11x1c10:a123456789a"


class WholeGames(WindowTest):
    def win(self, play, *flags):
        code = deal("--seed=window", *flags)
        moves = solve(code)
        self.launch(code)
        self.see(f"Moves 0 · Par {len(moves)}")
        play(moves)
        self.see(f"Solved in {len(moves)} moves")
        self.see(f"Par {len(moves)} · Perfect")

    def test_free_by_mouse(self):
        self.win(self.play_by_mouse, "--mode=free")

    def test_free_by_keys(self):
        self.win(self.play_by_keys, "--mode=free")

    def test_classic_by_mouse(self):
        self.win(self.play_by_mouse, "--mode=classic", "--size=6x6", "--start=center")

    def test_classic_by_keys(self):
        self.win(self.play_by_keys, "--mode=classic")

    def test_flip_by_mouse(self):
        self.win(self.play_by_mouse, "--mode=flip", "--size=4x3")

    def test_flip_by_keys(self):
        self.win(self.play_by_keys, "--mode=flip")

    def test_cross_by_mouse(self):
        self.win(self.play_by_mouse, "--mode=cross")

    def test_cross_by_keys(self):
        self.win(self.play_by_keys, "--mode=cross")


class Moves(WindowTest):
    def test_first_launch(self):
        self.launch()
        self.hear(r"Free Flood · 5 × 5 · 5 colors\. Moves 0.*Row 1, column 1\..*")
        self.assertEqual(self.application.childCount, 1)
        side = self.get_tile_box((1, 1))[2]
        self.assertGreaterEqual(side, 60)
        buttons = [get_box(button) for button in self.find(r"Color \d+, [\w ]+")]
        self.assertEqual(len(buttons), 5)
        self.assertGreaterEqual(min(min(box[2:]) for box in buttons), 60)

        run("xdotool", "getactivewindow", "windowsize", 900, 1000)
        self.wait("the board to grow", lambda: self.get_tile_box((1, 1))[2] > side * 1.4)

    def test_selection(self):
        self.launch(FREE)
        self.click("Color 2, .*")
        self.see("Select a tile first")

        boxes = [self.get_tile_box((column, 1)) for column in (1, 4)]
        plain = settled(lambda: [self.look(box).tobytes() for box in boxes])

        def see_frames(*framed):
            self.wait(f"frames on {framed}", lambda: framed == tuple(
                self.look(box).tobytes() != before for box, before in zip(boxes, plain)))

        self.click_tile((1, 1))
        self.see("Pick a color for the framed tile")
        see_frames(True, False)
        self.click_tile((4, 1))
        see_frames(False, True)
        self.click("Color 4, .*")
        self.see("That is its color already")
        self.press("Escape")
        see_frames(False, False)
        self.press("1")
        self.see("Select a tile first")
        self.see_count(0)

        self.play_by_mouse([((2, 1), 3)])
        see_frames(False, False)
        self.press("1")
        self.see("Select a tile first")
        self.see_count(1)

    def test_classic_takes_a_click_on_a_tile(self):
        self.launch("classic:3x1c3:123")
        self.click_tile((1, 1))
        self.see("That is its color already")
        self.play_by_mouse([((2, 1), None), ((3, 1), None)])
        self.see("Solved in 2 moves")

    def test_play_goes_on_after_a_win(self):
        self.launch("free:3x1c3:121")
        self.play_by_keys([((2, 1), 1)])
        self.press("space", "3")
        self.hear(r".*Row 1, column 2\. Color 3, .*")
        self.see("Solved in 1 move")
        self.see("Par 1 · Perfect")

    def test_flip_ends(self):
        self.launch("flip:3x1c2:121")
        self.see_no("Color .*")
        self.play_by_mouse([((2, 1), None)])
        self.click_tile((1, 1))
        self.hear(r"Solved in 1 move.*Row 1, column 1\. sun")
        self.see("New Game", is_enabled)
        self.see_no("Review")
        self.click("Quit")
        self.expect_exit()

    def test_keypad(self):
        self.launch(TEN_COLORS)
        self.press("KP_1", "KP_2", "KP_3", "KP_4", "KP_5", "KP_6", "KP_7", "KP_8", "KP_9", "KP_0")
        self.see("Solved in 10 moves")
        self.send("flip:3x1c2:212")
        self.press("KP_Enter", "Right", "Right", "Return")
        self.see("Solved in 2 moves")

    def test_layout_where_digits_need_shift(self):
        run("setxkbmap", "fr")
        self.addCleanup(run, "setxkbmap", "us")
        self.launch(TEN_COLORS)
        # These are key codes: those of the row of digits.
        self.press(*(f"shift+{code}" for code in range(10, 15)), *range(15, 20))
        self.see("Solved in 10 moves")


class History(WindowTest):
    def test_undo_and_redo(self):
        self.launch(FREE)
        self.see("Undo", is_disabled)
        self.play_by_keys([((1, 1), 2), ((1, 1), 3)])
        self.click("Undo")
        self.hear(r".*Moves 1.*column 1\. Color 2, .*")
        self.press("ctrl+z", "ctrl+z")
        self.hear(r".*Moves 0.*column 1\. Color 1, .*")
        self.click("Redo")
        self.see_count(1)
        self.press("ctrl+shift+z")
        self.hear(r".*Moves 2.*column 1\. Color 3, .*")
        self.press("ctrl+z")
        self.see("Redo", is_enabled)
        self.play_by_keys([((1, 1), 4)], done=1)
        self.see("Redo", is_disabled)

    def test_restart_can_be_taken_back_but_not_by_undo(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.press("ctrl+r", "ctrl+z", "ctrl+z")
        self.assertEqual(self.copy_code(), FREE)
        self.see_count(0)
        self.click("Bring Back")
        self.see_count(1)

    def test_games_without_moves_do_not_displace_the_kept_one(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.click("New Game")
        self.see("5 × 5 · 5 colors")
        first = self.copy_code()
        self.press("ctrl+n")
        self.assertNotEqual(self.copy_code(), first)
        self.press("ctrl+b")
        self.see_count(1)
        self.assertEqual(self.copy_code(), FREE)

    def test_each_mode_keeps_its_game(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.click("Free Flood · .* colors")
        self.choose("Classic Flood")
        self.see("14 × 14 · 6 colors")
        self.see_count(0)
        self.click("Classic Flood · .* colors")
        self.choose("Free Flood")
        self.see("4 × 1 · 4 colors")
        self.see_count(1)


if __name__ == "__main__":
    main("xclip", "setxkbmap")
