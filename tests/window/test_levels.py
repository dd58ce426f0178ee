"""The Levels page: chapters, and the player's packs."""

import re
import signal
import time
from hashlib import sha256
from pathlib import Path

import driver
from desktop import run
from driver import SOLVER, get_box, is_control, solve, walk

LEVELS = Path(__file__).parents[2] / "data/levels"
ONE, TWO = "free:3x1c3:123", "classic:2x2c2:1221"


def list_codes(chapter):
    return re.findall(r"^\w+:\S+", (LEVELS / f"{chapter}.tsv").read_text(), re.MULTILINE)


def get_text(widget):
    if "Text" not in widget.get_interfaces():
        return None
    text = widget.queryText()
    return text.getText(0, text.characterCount)


class LevelsTest(driver.WindowTest):
    def open_levels(self):
        self.launch()
        self.press("ctrl+l")

    def wait_until_in_view(self, widget):
        self.wait("it to be in view", lambda: 50 < get_box(widget)[1] < self.get_window()[3] - 50)


class Chapters(LevelsTest):
    def test_a_star_is_earned_and_continue_goes_on(self):
        first, second = list_codes("first-steps")[:2]
        self.open_levels()
        self.hear("Level 1 · Heart · Par 1")
        self.press("Return")
        self.get_cursor()
        self.play_by_keys(solve(first))

        self.press("ctrl+l")
        self.hear("Level 2 · Par 1")
        self.see("Level 1 · Heart · Par 1 · Perfect")
        self.see("First Steps · Solved: 1 of 12 · Perfect: 1")
        self.click("Continue")
        self.get_cursor()
        self.assertEqual(self.copy_code(), second)

    def test_earlier_progress_finishes_chapters_and_keys_move_through_them(self):
        codes = sum(map(list_codes, ["first-steps", "open-water", "clean-sweep"]), [])
        solved = " ".join(sha256(code.encode()).hexdigest()[:16] for code in codes)
        self.saves.mkdir(parents=True)
        (self.saves / "progress.ini").write_text(
            f"[Tileflood]\nversion=1\n[Boards]\nsolved={solved}\nperfect=\nrevealed=\n[End]\n")
        self.open_levels()
        level = self.hear("Level 1 · Par 2")
        self.assertEqual(level.description, "Small Beginnings")
        self.wait_until_in_view(level)
        self.see("Complete", within=self.see("Clean Sweep · Solved: 12 of 12 .*"))

        self.press("Right", "Up")
        self.assertEqual(self.hear(".* · Solved").description, "Clean Sweep")
        self.press("Tab", "Tab", "Return")
        self.get_cursor()
        self.assertEqual(self.copy_code(), list_codes("honeycomb")[0])

    def test_a_double_click_plays_no_move_and_the_back_button_leads_back(self):
        self.open_levels()
        self.click("Cross Flip")
        self.see("Start")
        levels = self.wait("the levels", lambda: [*self.find("Level 3 · .*")])
        self.click_widget(levels[1], "--repeat", 2, "--delay", 150, 1)
        self.hear("Cross Flip · .* · 3 of .*")
        self.copy_code()
        self.see_count(0)
        self.click_tile((1, 1))
        self.see_count(1)

        self.press("ctrl+l")
        self.see("Continue")
        self.click("Classic Flood")
        # This comes last, since GTK 4.22 on X11 loses the click after one of a side button.
        self.click_widget(self.see("Start"), 8)
        self.hear(r"Cross Flip · .* · 3 of .*Moves 1.*")

    def test_keys_that_come_before_the_layout(self):
        self.launch()
        self.process.send_signal(signal.SIGSTOP)
        self.press("ctrl+l", "Next", "Right")
        self.process.send_signal(signal.SIGCONT)
        self.see("Level 1 · Heart · Par 1")


class Packs(LevelsTest):
    def pick_file(self, path):
        self.wait("the file chooser", lambda: self.application.childCount == 2)
        self.wait("its focus", lambda: not driver.has_state(self.application[0], "ACTIVE"))
        self.press("ctrl+l", "ctrl+a")
        # Typed keys race with the chooser's completion, which then leaves its letters in the name.
        self.paste_text(str(path))
        self.wait("the name", lambda: str(path) in map(get_text, walk(self.get_top_window())))
        self.wait("it to take the name", self.try_return)

    def try_return(self):
        """The chooser ignores Return while it is looking at the folder."""
        self.press("Return")
        deadline = time.monotonic() + 3
        while self.application.childCount > 1 and time.monotonic() < deadline:
            time.sleep(0.05)
        return self.application.childCount == 1

    def choose_for_pack(self, item):
        self.click("Options for .*")
        self.choose(item)

    def test_add_rename_export_and_remove(self):
        self.excuse_file_chooser()
        (self.home / "Gift.txt").write_text(f"{ONE}\t1\t<b>Mine\nnonsense\n{TWO}\n")
        self.open_levels()
        self.click("Packs")
        self.click("Add Pack…")
        self.pick_file(self.home / "Gift.txt")
        self.see("Added “Gift” with 2 boards\nLine 2: .*nonsense.*")
        self.see("Level 1 · <b>Mine")

        self.choose_for_pack("Rename…")
        self.hear("Pack title")
        self.press("ctrl+a", "ctrl+c", "End", "ctrl+v", "Return")
        self.see("GiftGift · Solved: 0 of 2 .*")
        self.choose_for_pack("Rename…")
        self.hear("Pack title")
        self.type_into("Pack title", "A/B")
        self.see("A/B · Solved: 0 of 2 .*")

        self.choose_for_pack("Export…")
        self.pick_file(self.home / "out.tsv")
        self.see("Pack exported")
        self.assertEqual((self.home / "out.tsv").read_text(), f"# A/B\n{ONE}\t1\t<b>Mine\n{TWO}\n")

        self.choose_for_pack("Remove Pack")
        self.see("Removed “A/B”")
        self.assertEqual(list((self.saves / "packs").iterdir()), [])
        self.click("Undo")
        self.click("Level 1 · <b>Mine")
        self.see(".* · Par 2")
        self.play_by_keys(solve(ONE))
        self.press("ctrl+l")
        self.see("A/B · Solved: 1 of 2 · Perfect: 1")

    def open_dealt_pack(self, count):
        codes = run(SOLVER, f"--generate={count}", "--seed=many").split()
        pack = self.saves / "packs/many.tsv"
        pack.parent.mkdir(parents=True)
        pack.write_text("\n".join(codes) + "\n")
        self.open_levels()
        self.click("Packs")
        return pack, codes

    def test_a_double_click_removes_one_board(self):
        pack, codes = self.open_dealt_pack(4)
        self.choose_for_pack("Remove Boards…")
        self.see("Picking a board removes it")
        # The notice of the first removal may move the boards.
        self.click("Level 4")
        self.see("Removed “Level 4”")
        self.click_widget(self.see("Level 1", is_control), "--repeat", 2, "--delay", 150, 1)
        self.see("Removed “Level 1”")
        self.quit()
        self.assertEqual(pack.read_text().split(), codes[1:3])

    def test_ten_thousand_boards(self):
        pack, codes = self.open_dealt_pack(10000)
        self.click("Show All 10000 Boards")
        self.hear("Level 1")
        x, y, width, height = self.get_window()
        run("xdotool", "mousemove", x + width // 2, y + height // 2,
            "click", "--repeat", 30, "--delay", 1, 5)
        self.see_no("Level 20")
        self.see_no(r"Level \d{4}")
        self.press("End", "Left")
        self.hear("Level 9999")
        self.press("Delete")
        self.wait("it to go", lambda: pack.read_text().split() == codes[:-2] + codes[-1:])
        self.press("ctrl+z")
        self.wait("it to be back", lambda: pack.read_text().split() == codes)
        self.hear("Level 9999")
        self.press("Return")
        self.get_cursor()
        self.assertEqual(self.copy_code(), codes[-2])

        self.press("ctrl+l")
        self.wait_until_in_view(self.hear("Level 9999"))
        self.press("Escape")
        self.see("Show All 10000 Boards")


if __name__ == "__main__":
    driver.main("xclip")
