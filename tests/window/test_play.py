"""Every mode played to its end, and what stands around a move."""

from desktop import run
from driver import (COLOR_BUTTON, WindowTest, deal, get_box, is_control, is_disabled, is_enabled,
                    main, settled, solve)

FREE = "free:4x1c4:1234"
TEN_COLORS = "classic:11x1c10:a123456789a"


class WholeGames(WindowTest):
    def win(self, play, *flags):
        code = deal("--seed=window", *flags)
        moves = solve(code)
        self.launch(code)
        self.see(f".* · Par {len(moves)}")
        play(moves)
        self.see_result("Perfect", f"Par {len(moves)}")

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
        self.hear(r"Free Flood · 5 × 5 · 5 colors\. Make the board one color.*")
        for way in "Levels", "Daily", "Create":
            self.see(way, is_enabled)
        self.assertEqual(self.application.childCount, 1)
        side = self.get_tile_box((1, 1))[2]
        self.assertGreaterEqual(side, 60)
        buttons = [get_box(button) for button in self.find(rf"Color \d+, {COLOR_BUTTON}")]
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
        self.see("Pick a color for the framed tile.*")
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
        self.see_count(2)

    def test_play_goes_on_after_a_win(self):
        self.launch("free:3x1c3:121")
        self.play_by_keys([((2, 1), 1)])
        self.press("space", "3")
        self.hear(r".*Row 1, column 2\. Color 3, .*")
        self.see_result("Perfect", "Par 1")

    def test_flip_ends(self):
        self.launch("flip:3x1c2:121")
        self.see_no("Color .*")
        self.play_by_mouse([((2, 1), None)])
        self.click_tile((1, 1))
        self.hear(r"Perfect. Solved in 1 move.*Row 1, column 1\. sun")
        self.see("New Game", is_enabled)
        self.see_no("Review")
        self.click("Quit")
        self.expect_exit()

    def test_drag_turns_a_run_and_is_timed(self):
        self.launch("flip:7x1c2:1111222")
        left, top, _, _ = self.get_window()
        points = [(left + x + side // 2, top + y + side // 2)
                  for x, y, side, _ in map(self.get_tile_box, [(7, 1), (3, 1)])]
        run("xdotool", "mousemove", *points[0], "mousedown", 1, "sleep", 0.1,
            "mousemove", *points[1], "sleep", 0.1, "mouseup", 1)
        self.see_result("Perfect", r"Par 3\n[\d.]+ s, your best time for this size")

    def test_color_first_is_offered(self):
        self.launch(FREE)
        self.click("Color 4, .*")
        self.click("Pick Colors First")
        for count, column in enumerate((3, 2, 1), 1):
            self.click_tile((column, 1))
            self.see_count(count)
        self.assertEqual(self.get_settings()["input"], "'color-first'")

    def test_enter_plays_a_hint_in_classic(self):
        self.launch("classic:3x1c3:123")
        self.assertIn("no star", self.see("Hint").description)
        self.press("h")
        self.hear("Hint: .*")
        self.press("Return")
        self.see_count(1)
        self.see("Assisted")

    def test_over_par_suggests_another_try(self):
        self.launch("free:3x1c3:121")
        self.play_by_keys([((1, 1), 2), ((3, 1), 2)])
        self.see_result("So Close", "Par 1 · 1 move over\nYour best: 2")
        warning = self.see("After a review, this board earns no star")
        self.assertEqual(self.see("Review", is_control).description, warning.name)
        self.click("Try Again")
        self.play_by_keys([((2, 1), 1)])
        self.see_result("Perfect", "Par 1\nYour new best, down from 2")
        self.see_no("After a review.*|Try Again")

    def test_keep_searching(self):
        self.launch("--size=40x40", "--colors=4", "--seed=deep")
        self.click("Keep Searching")
        self.see(r"Searching… Par is between \d+ and \d+")
        self.click("Stop")
        self.see("Keep Searching")
        self.see_no(".*Assisted.*")
        self.quit()
        self.assertIn("best-line=", (self.saves / "recent.ini").read_text())

        self.launch()
        self.click("Hint")
        self.click("Keep Searching")
        self.see(r"Searching… Par is between \d+ and \d+ · Assisted")

    def test_wrong_color_is_no_win(self):
        self.launch("free:3x1c3g3:121")
        self.play_by_keys([((2, 1), 1)])
        self.see("All tiles match, but not the goal.*")
        self.press("space", "3")
        self.see_result("Perfect", "Par 2")

    def test_toast_covers_neither_score_nor_board(self):
        config = self.home / ".config/gtk-4.0/settings.ini"
        config.parent.mkdir()
        for size, points in [((360, 480), 11), ((720, 360), 11), ((360, 400), 22)]:
            config.write_text(f"[Settings]\ngtk-font-name=Sans {points}")
            self.set_settings(window_size=size)
            self.launch("--size=9x9")
            self.open_text("This is not a board at all")
            toast = self.see("Dismiss", is_control).parent
            x, y, _, _ = settled(lambda: (box := get_box(toast))[2] and box)
            left, top, side, _ = self.get_tile_box((9, 9))
            self.assertTrue(x >= left + side or y >= top + side, size)
            _, top, _, height = get_box(self.see("Make the board one color"))
            self.assertGreater(y, top + height)
            self.quit()

    def test_low_window_shows_a_result_s_buttons_and_then_the_colors(self):
        def see_in_sight(name):
            self.wait(f"“{name}” in sight", lambda: (
                sum(get_box(self.see("Board"))[1::2]) <= (box := get_box(self.see(name)))[1]
                and sum(box[1::2]) <= 360))

        self.set_settings(window_size=(360, 360))
        self.launch("free:3x1c10:121")
        self.play_by_keys([((1, 1), 2)])
        self.open_text("This is not a board at all")
        self.see("Dismiss", is_control)
        self.play_by_keys([((3, 1), 2)], done=1)
        self.assertFalse(any(self.find("Dismiss")))
        see_in_sight("Try Again")
        self.click("Try Again")
        see_in_sight(f"Color 1, {COLOR_BUTTON}")

    def test_a_click_on_a_color_hides_the_cursor(self):
        self.launch("classic:5x1c3:12313")
        box = self.get_tile_box((5, 1))
        plain = settled(lambda: self.look(box).tobytes())
        self.press("End")
        self.wait("the cursor", lambda: self.look(box).tobytes() != plain)
        self.play_by_mouse([(None, 2)])
        self.wait("no cursor", lambda: self.look(self.get_tile_box((5, 1))).tobytes() == plain)

    def test_keypad(self):
        self.launch(TEN_COLORS)
        self.press("KP_1", "KP_2", "KP_3", "KP_4", "KP_5", "KP_6", "KP_7", "KP_8", "KP_9", "KP_0")
        self.see_result("Perfect", "Par 10")
        self.send("flip:3x1c2:212")
        self.press("KP_Enter", "Right", "Right", "Return")
        self.see_count(2)

    def test_layout_where_digits_need_shift(self):
        run("setxkbmap", "fr")
        self.addCleanup(run, "setxkbmap", "us")
        self.launch(TEN_COLORS)
        # These are key codes: those of the row of digits.
        self.press(*(f"shift+{code}" for code in range(10, 15)), *range(15, 20))
        self.see_result("Perfect", "Par 10")


class History(WindowTest):
    def test_undo_and_redo(self):
        self.launch(FREE)
        self.see("Undo", is_disabled)
        self.play_by_keys([((1, 1), 2), ((1, 1), 3)])
        self.click("Undo")
        self.hear(r"Undone.*Moves 1.*column 1\. Color 2, .*")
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

    def test_recent_games(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.send("cross:3x3c2:121211112")
        self.send("free:3x1c3:123")
        self.see("3 × 1 · 3 colors")
        self.press("ctrl+shift+b")
        self.see("Cross Flip · 3 × 3 · Not played yet")
        self.click("Free Flood · 4 × 1 · 4 colors · Moves 1.*")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Moves 1.*")

    def test_size_in_the_title_leads_to_preferences(self):
        self.launch()
        self.click("5 × 5 · 5 colors")
        self.see("Number of Colors")

    def test_a_double_click_in_a_menu_plays_no_move(self):
        self.launch("--mode=flip")
        x, y, width, height = settled(lambda: get_box(self.see("Flip", is_control)))
        self.click("Flip")
        self.wait_for_menu()
        settled(lambda: self.look((0, 0, *self.get_window()[2:])).tobytes())
        self.click_box((x + width // 2, y + height + 120, 0, 0), "--repeat", 2, "--delay", 100, 1)
        self.see_board("Cross Flip", "5 × 5")
        self.copy_code()
        self.see_count(0)

    def test_each_mode_keeps_its_game(self):
        self.launch(FREE)
        self.play_by_keys([((1, 1), 2)])
        self.click("Free Flood")
        self.choose("Classic Flood")
        self.see("14 × 14 · 6 colors")
        self.see_count(0)
        self.click("Classic Flood")
        self.choose("Free Flood")
        self.see("4 × 1 · 4 colors")
        self.see_count(1)


if __name__ == "__main__":
    main("xclip", "setxkbmap")
