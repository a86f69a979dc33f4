"""Print the man page or a shell's completion, made from the program's own help.

usage: generate.py man|bash|zsh PROGRAM
"""

import sys

from completions import bash_completion, zsh_completion
from help_text import read_program
from man_page import man_page

WRITERS = {"man": man_page, "bash": bash_completion, "zsh": zsh_completion}

if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in WRITERS:
        sys.exit(__doc__)
    sys.stdout.buffer.write(WRITERS[sys.argv[1]](read_program(sys.argv[2])).encode())
