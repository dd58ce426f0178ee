"""Par, hints, the move limit, the solution and the review."""

from driver import WindowTest, deal, is_disabled, is_enabled, main, solve

# Coloring the middle and flooding outward takes 2 moves; starting from an end takes more.
RINGS = "free:5x1c3:12321"
WASTEFUL = [((1, 1), 2), ((3, 1), 2), ((5, 1), 2)]
SHORTEST = [((3, 1), 2), ((3, 1), 1)]


class Advice(WindowTest):
    def test_hints_lead_to_par_and_mark_the_board(self):
        code = deal("--mode=cross", "--size=4x3", "--seed=hints")
        par = len(solve(code))
        self.launch(code)
        for count in range(1, par + 1):
            self.press("h")
            self.hear(r"Hint: Row \d, column \d\. Par is still within reach.*")
            self.press("space")
            self.see_count(count)
        self.see(f"Par {par} · Matched · Assisted")

        self.press("ctrl+r")
        self.see_count(0)
        self.play_by_keys(solve(code))
        self.see(f"Par {par} · Matched · Assisted")

    def test_hint_after_a_wasted_move(self):
        self.launch(RINGS)
        self.play_by_keys(WASTEFUL[:1])
        self.click("Hint")
        self.see("Par is out of reach from here")
        self.press("ctrl+z")
        self.see_no("Par is out of reach from here")
        self.press("h")
        self.hear(r"Hint: Row 1, column 3\. Color 2, \w+\. Par is still within reach.*")

    def test_undo_is_no_help(self):
        self.launch(RINGS)
        self.play_by_keys(WASTEFUL[:1])
        self.press("ctrl+z")
        self.see_count(0)
        self.play_by_keys(SHORTEST)
        self.see("Par 2 · Perfect")

    def test_board_without_a_solution(self):
        self.launch("cross:2x1c2:12")
        self.see("This board has no solution")
        self.see("Hint", is_disabled)

    def test_move_limit(self):
        self.launch(RINGS)
        self.open_preferences()
        self.pick("Move Limit", "Par")
        self.close_preferences()
        self.see("Moves 0 of 2 · Par 2")
        self.play_by_keys(WASTEFUL[:2])
        self.hear(r".*Moves 2 of 2.*Out of moves\. Undo, or play on.*")
        self.press("ctrl+z")
        self.see_no(r"Out of moves\. Undo, or play on")
        self.play_by_keys([((1, 1), 1), ((1, 1), 2)], done=1)
        self.see("1 move over the limit")
        self.play_by_keys(WASTEFUL[1:], done=3)
        self.see("Par 2 · 3 moves over")

    def test_solution(self):
        self.launch(RINGS)
        self.see("Moves 0 · Par 2")
        self.press("ctrl+h")
        self.see("Move 1 of 2")
        self.see("No solution is shorter than this one")
        self.press("Right")
        self.see("Move 2 of 2")
        self.click("Previous Move")
        self.see("Move 1 of 2")
        self.click("Play Through")
        self.see("Solved in 2 moves")
        self.see("Try from Here", is_disabled)

        self.press("Escape")
        self.hear(".*Moves 0.*")
        self.play_by_keys(SHORTEST)
        self.see("Par 2 · Matched · Assisted")

    def test_review_and_try_from_here(self):
        self.launch(RINGS)
        self.play_by_keys([SHORTEST[0], ((1, 1), 2), ((5, 1), 2)])
        self.see("Par 2 · 1 move over")
        self.click("Review")
        self.see("Move 1 of 3")
        self.see("Your move was as good as any")
        self.click("Next Move")
        self.see(r"Your move cost 1 extra move\. A better one is marked")
        self.click("Try from Here")
        self.hear(".*Moves 1 · Par 2.*")
        self.play_by_keys(SHORTEST[1:], done=1)
        self.see("Par 2 · Matched · Assisted")

    def test_storm_and_a_quit_in_mid_search(self):
        self.set_settings(sizes="{'free': (64, 64, 10), 'classic': (40, 40, 10)}")
        self.launch()
        storm = ["ctrl+n", "h", "space", "1", "space", "2", "h", "ctrl+z", "ctrl+h", "Escape"] * 5
        self.press(*storm)
        self.send("--mode=classic")
        self.press(*storm, "ctrl+c")
        self.see("Game code copied")

        # No result of the searches above may land on this board.
        self.send(RINGS)
        self.see("Moves 0 · Par 2")
        self.play_by_keys(SHORTEST)
        self.see("Par 2 · Perfect")

        self.press("ctrl+n")
        self.see(r"Moves 0 · Best known \d+")
        self.see("Hint", is_enabled)
        self.press("space", "1", "space", "2", "h")
        self.quit()


if __name__ == "__main__":
    main()
