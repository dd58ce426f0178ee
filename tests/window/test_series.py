"""Playing levels and daily boards, sharing their results, and the statistics."""

from datetime import datetime, timedelta, timezone

from driver import WindowTest, is_disabled, main, settled, solve

SECONDS_TO_MIDNIGHT = 4
FREE = "free:4x1c4:1234"
SHORTEST = [((1, 1), 2), ((1, 1), 3), ((1, 1), 4)]


def describe(day):
    return f"{day:%B} {day.day}, {day.year}"


class Series(WindowTest):
    def test_newcomer_takes_the_first_lesson(self):
        self.launch()
        self.click("Take the First Lesson")
        self.hear(r"Free Flood · First Steps · 1 of \d+\..*")
        self.see("Par 1 · A flood recolors a whole region.*")
        code = self.copy_code()
        self.play_by_mouse(solve(code))
        self.see("Heart")
        self.relaunch()

        # The picture comes back, and the solved board is one click away.
        def count_colors():
            boxes = [self.get_tile_box(tile) for tile in ((1, 1), (5, 4))]
            colors = [self.look(box).getpixel((box[2] // 2,) * 2) for box in boxes]
            return 2 if max(abs(a - b) for a, b in zip(*colors)) > 90 else 1

        self.wait("the picture", lambda: settled(count_colors) == 2)
        self.click_tile((5, 4))
        self.wait("the solved board", lambda: settled(count_colors) == 1)

        self.click("Next Level")
        self.hear(r"Free Flood · First Steps · 2 of .*")
        self.click("Back")
        self.hear("Free Flood · 5 × 5.*")
        self.see_no("Take the First Lesson")

    def test_page_follows_midnight(self):
        midnight = datetime.now(timezone.utc) + timedelta(seconds=SECONDS_TO_MIDNIGHT)
        self.env["TZ"] = f"LATE{midnight:%H:%M:%S}"
        self.launch()
        self.click("Daily")
        self.see(f"Classic Flood · {describe(midnight.date())}")
        self.see(describe(midnight.date()), lambda day: not is_disabled(day))

    def move_to_noon(self):
        """So that the day cannot end during the test. Returns it, and last month's last day."""
        now = datetime.now(timezone.utc)
        self.env["TZ"] = f"NOON{now.hour - 12:+}"
        return now.date(), now.date().replace(day=1) - timedelta(days=1)

    def test_daily_board_and_calendar(self):
        today, earlier = self.move_to_noon()
        self.launch(FREE)
        self.play_by_keys(SHORTEST[:1])
        self.press("ctrl+d")
        self.hear(f"Free Flood · Daily · {describe(today)}\\..*")
        code = self.copy_code()
        moves = solve(code)
        self.play_by_keys(moves)
        self.click("Copy Result")
        self.see("Result copied")
        self.assertEqual(self.get_clipboard(),
                         f"Tileflood · Free Flood · {describe(today)}\n"
                         f"Solved in {len(moves)} moves · Par {len(moves)} · Perfect\n"
                         f"{'🟩' * len(moves)}\n{code}")
        self.press("ctrl+r")
        self.see_count(0)
        self.see_no(".*Assisted.*")
        self.press("ctrl+b", "Escape")

        self.click("Daily")
        self.see(r"Solved today: 1 of 3\. Day streak: 1\. Longest streak: 1")
        self.see(f"{describe(today)} · Free Flood · Perfect")
        self.see("Next Month", is_disabled)
        self.click("Previous Month")
        self.click(describe(earlier))
        self.click(f"Free Flood · {describe(earlier)}")
        self.hear(f"Free Flood · Daily · {describe(earlier)}\\. Make.*")
        self.assertNotEqual(self.copy_code(), code)
        self.click("Back")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Moves 1.*")

    def test_keys_turn_the_calendar(self):
        today, earlier = self.move_to_noon()
        self.launch()
        self.click("Daily")
        self.go_to("Previous Month")
        for key, day in [("End", today), ("Home", today.replace(day=1)),
                         ("Prior", earlier.replace(day=1)), ("End", earlier),
                         ("Next", today.replace(day=min(today.day, earlier.day)))]:
            self.press(key)
            self.hear(describe(day))
        self.press("Next", "Home")
        self.hear(describe(today.replace(day=1)))

    def test_shared_result_can_be_pasted(self):
        self.launch(FREE)
        self.play_by_keys(SHORTEST)
        self.click("Copy Result")
        self.see("Result copied")
        self.assertEqual(self.get_clipboard().splitlines(), [
            "Tileflood · Free Flood · 4 × 1 · 4 colors", "Solved in 3 moves · Par 3 · Perfect",
            FREE])
        self.press("ctrl+n")
        self.hear("Free Flood · 5 × 5.*")
        self.press("ctrl+v")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Make.*Your best: 3.*")

    def open_statistics(self):
        self.press("F10")
        self.choose("Statistics")

    def test_statistics(self):
        self.launch(FREE)
        self.play_by_keys(SHORTEST)
        self.see("Perfect")
        self.press("ctrl+z")
        self.see_count(2)
        self.relaunch()
        self.press("ctrl+shift+z")
        self.see_count(3)

        self.send("free:4x1c4:4321")
        self.play_by_keys([((1, 1), 3)])
        self.send("free:4x1c4:1134")
        self.press("h")
        self.hear("Hint: .*")
        self.play_by_keys([((1, 1), 2), ((1, 1), 3), ((1, 1), 4)])

        self.open_statistics()
        self.hear(r"Played: 3\. Solved: 2\. Perfect: 100%\. Over par: 0\.0")
        self.go_to("By Size")
        self.press("space")
        self.see(r"4 × 1 · 4 colors\. Played: 2\. Solved: 1\. Perfect: 1\..*Par: 1\. \+1: 0.*")
        self.see(r"4 × 1 · 4 colors · Assisted\. Played: 1\. Solved: 1\..*Par: 0\. \+1: 1.*")
        self.go_to("Reset Statistics")
        self.press("space")
        self.hear("Reset")
        self.press("space")
        self.see("No games played yet")

        self.relaunch()
        self.open_statistics()
        self.see("No games played yet")


if __name__ == "__main__":
    main("xclip")
