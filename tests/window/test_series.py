"""Levels, daily boards and statistics."""

import re
import signal
from datetime import datetime, timedelta, timezone
from hashlib import sha256
from pathlib import Path

from driver import WindowTest, get_box, is_disabled, main, solve

LEVELS = Path(__file__).parents[2] / "data/levels/free.tsv"
FREE = "free:4x1c4:1234"
SHORTEST = [((1, 1), 2), ((1, 1), 3), ((1, 1), 4)]


def describe(day):
    return f"{day:%B} {day.day}, {day.year}"


class Series(WindowTest):
    def test_levels(self):
        self.launch(FREE)
        self.play_by_keys(SHORTEST[:1])
        self.press("ctrl+l")
        self.see(r"Solved: 0 of \d+ · Perfect: 0")
        self.hear(r"Level 1 · Par \d+")
        self.press("Return")
        self.hear(r"Free Flood · Level 1\..*")
        self.play_by_mouse(solve(self.copy_code()))
        self.click("Next Level")
        self.hear(r"Free Flood · Level 2\..*")

        self.relaunch()
        self.hear(r"Free Flood · Level 2\..*")
        self.click("Levels")
        self.see(r"Solved: 1 of \d+ · Perfect: 1")
        self.see(r"Level 1 · Par \d+ · Perfect")
        self.hear(r"Level 2 · Par \d+")
        self.click("Cross Flip")
        self.see(r"Solved: 0 of \d+ · Perfect: 0")
        self.click(r"Level 3 · Par \d+")
        self.hear(r"Cross Flip · Level 3\..*")

        self.send("--mode=free")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Moves 1.*")

    def test_levels_open_at_the_first_unsolved_one(self):
        codes = re.findall(r"^free:\S+", LEVELS.read_text(), re.MULTILINE)[:50]
        solved = " ".join(sha256(code.encode()).hexdigest()[:16] for code in codes)
        self.saves.mkdir(parents=True)
        (self.saves / "progress.ini").write_text(
            f"[Tileflood]\nversion=1\n[Boards]\nsolved={solved}\nperfect=\nrevealed=\n[End]\n")
        self.launch()
        self.press("ctrl+l")
        level = self.hear(r"Level 51 · Par \d+")
        self.wait("it to be in view", lambda: 100 < get_box(level)[1] < self.get_window()[3])

    def test_keys_that_come_before_the_levels_are_laid_out(self):
        self.launch()
        self.process.send_signal(signal.SIGSTOP)
        self.press("ctrl+l", "Next", "Up")
        self.process.send_signal(signal.SIGCONT)
        self.hear(r"Level \d+ · Par \d+")

    def test_daily_board_and_calendar(self):
        # Where it is about noon, so that the day cannot end during the test.
        now = datetime.now(timezone.utc)
        self.env["TZ"] = f"NOON{now.hour - 12:+}"
        today = now.date()
        earlier = today.replace(day=1) - timedelta(days=1)

        self.launch(FREE)
        self.play_by_keys(SHORTEST[:1])
        self.press("ctrl+d")
        self.hear(f"Free Flood · {describe(today)}\\..*")
        code = self.copy_code()
        moves = solve(code)
        self.play_by_keys(moves)
        self.see(f"Par {len(moves)} · Perfect")
        self.click("Copy Result")
        self.see("Result copied")
        self.assertEqual(self.get_clipboard(),
                         f"Tileflood · Free Flood · {describe(today)}\n"
                         f"Solved in {len(moves)} moves · Par {len(moves)} · Perfect")

        self.click("Calendar")
        self.hear(f"{describe(today)} · Perfect")
        self.see("Next Month", is_disabled)
        self.click("Previous Month")
        self.click(describe(earlier))
        self.hear(f"Free Flood · {describe(earlier)}\\. Moves 0.*")
        self.assertNotEqual(self.copy_code(), code)
        self.click("Back")
        self.hear(r"Free Flood · 4 × 1 · 4 colors\. Moves 1.*")

    def open_statistics(self):
        self.click("Free Flood · .* colors")
        self.choose("Statistics")

    def test_statistics(self):
        self.launch(FREE)
        self.play_by_keys(SHORTEST)
        self.see("Par 3 · Perfect")
        self.press("ctrl+z")
        self.see_count(2)
        self.relaunch()
        self.press("ctrl+shift+z")
        self.see("Solved in 3 moves")

        self.send("free:4x1c4:4321")
        self.play_by_keys([((1, 1), 3)])
        self.send("free:4x1c4:1134")
        self.press("h")
        self.hear("Hint: .*")
        self.play_by_keys([((1, 1), 2), ((1, 1), 3), ((1, 1), 4)])

        self.open_statistics()
        self.hear(r"4 × 1 · 4 colors\. Played: 2\. Solved: 1\. Perfect: 1\..*Par: 1\. \+1: 0.*")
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
