"""With exceptions off, input that the rules refuse stops the program with the reason."""
import unittest

from common import shell


class ShippedRules(unittest.TestCase):
    def test_a_refusal_aborts_with_its_message(self) -> None:
        done = shell("ulimit -c 0; exec test-shipped-rules 7")
        self.assertNotIn(done.returncode, (0, 1))
        self.assertEqual(done.stderr, "exodds: a die shows 7, but faces run from 1 to 6\n")


if __name__ == "__main__":
    unittest.main()
