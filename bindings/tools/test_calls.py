"""Each way in which the table's judge must fail."""

import unittest

from calls import TESTS
from header import read
from interface import interpret
from table import gaps, parse
from test_declarations import interface_of
from verdicts import faults

INTERFACE = interface_of("""#define ZUMA_OK 0
typedef struct {
  // Its slot, counted from 0.
  int32_t slot;
  int32_t color;
  // Its place in the window, counted from 0. Default 0.
  int32_t window_index;
} ZumaShot;
void zuma_play(const ZumaShot *shot, ZumaShot *next);
""")
SHOT = '{"slot": 2, "color": 1, "window_index": 0}'


def faults_of(table: str, **outputs: str) -> list[str]:
    return list(faults(INTERFACE, parse(table), outputs))


class Judge(unittest.TestCase):
    def test_each_language_may_spell_and_count_in_its_own_way(self) -> None:
        outputs = {
            "cs": '{"Slot": 2, "Color": 1, "WindowIndex": 0}',
            "lua": '{"slot": 3, "color": 2, "window_index": 1}',
        }
        self.assertEqual(faults_of("== A\nshot | it == Shot(2, 1)", py=SHOT, **outputs), [])

    def test_a_false_condition_names_its_row(self) -> None:
        (fault,) = faults_of("== A\nshot | slot == 3", py=SHOT)
        self.assertIn("line 2, in py: slot == 3 is false", fault)

    def test_a_field_that_no_condition_reads_must_still_agree(self) -> None:
        other = SHOT.replace('"color": 1', '"color": 5')
        (fault,) = faults_of("== A\nshot | slot == 2", py=SHOT, cpp=other)
        self.assertIn("line 2, in cpp: the result is", fault)
        self.assertEqual(faults_of("== A (varies)\nshot | slot == 2", py=SHOT, cpp=other), [])

    def test_a_program_that_ends_early_names_the_row_that_it_lacks(self) -> None:
        found = faults_of("== A\nshot | slot == 2\nshot | color == 1", py=SHOT)
        self.assertEqual(found, ["line 3, in py: the program ended before this result"])

    def test_a_refusal_needs_its_status_and_its_words(self) -> None:
        table = '== A\nsolver.step() | refused("bad_option", "work_limit is")'
        self.assertEqual(faults_of(table, cs='{"Refused": "bad_option", "Message": "WorkLimit is -1"}'), [])
        self.assertTrue(faults_of(table, cs='{"Refused": "bad_text", "Message": "WorkLimit is -1"}'))
        self.assertTrue(faults_of(table, cs='{"Refused": "bad_option", "Message": "Effort is -1"}'))
        self.assertTrue(faults_of(table, cs="false"))

    def test_a_function_or_a_field_with_no_row_is_a_gap(self) -> None:
        interface = interpret(read())
        rows = (TESTS / "table.txt").read_text("utf-8").splitlines()
        for word, gap in (
            ("trim(", "no row calls trim"),
            ("max_singles", "no row sets Recipe.max_singles"),
            ("keeping_win", "no condition reads Report.keeping_win"),
        ):
            table = "\n".join(f"# {row}" if word in row else row for row in rows)
            self.assertIn(gap, gaps(interface, parse(table)))
