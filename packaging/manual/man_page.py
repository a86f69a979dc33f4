"""Writes lockstep(1)."""

import os
import time
from itertools import groupby

from help_text import Command, Entry, Program

ENDING = r""".SH FILES
.TP
.I \(ti/.config/lockstep/
settings, and your own rules and dialects
.TP
.I \(ti/.local/share/lockstep/recovery/
copies of unsaved reviews
.SH EXAMPLES
.nf
lockstep logs/
lockstep compare gpu.log npu.log \-\-rel 2% \-\-figure loss.pdf
lockstep compare baselines/ \-\-submission vendor.zip \-\-report review.pdf
.fi
.SH SEE ALSO
The manual is in
.I share/doc/lockstep/
under the folder that Lockstep is installed in, such as
.IR /usr .
"""


def escaped(text: str) -> str:
    plain = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("~", r"\(ti")
    plain = "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in plain)
    return r"\&" + plain if plain.startswith(".") else plain


def described(entry: Entry) -> list[str]:
    names = ", ".join(rf"\fB{escaped(name)}\fR" for name in entry.names)
    return [".TP", rf"{names} \fI{escaped(entry.value)}\fR" if entry.value else names, escaped(entry.text)]


def section(command: Command) -> list[str]:
    lines = [f'.SH "LOCKSTEP {command.name.upper()}"', *(escaped(line[0].upper() + line[1:]) for line in command.about)]
    entries = [entry for entry in command.entries if "--help" not in entry.names]
    for heading, group in groupby(entries, lambda entry: entry.heading):
        if heading not in ("Positionals", "Options"):
            lines.append(f".SS {escaped(heading)}")
        lines += [line for entry in group for line in described(entry)]
    return lines


def man_page(program: Program) -> str:
    date = time.strftime("%Y-%m-%d", time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))))
    lines = [f'.TH LOCKSTEP 1 {date} "{program.version}" "User Commands"', ".nh", ".ad l"]
    lines += [".SH NAME", r"lockstep \- compare the loss, speed and memory of training runs"]
    lines += [".SH SYNOPSIS", ".nf", "lockstep [PATH...]", *(escaped(c.usage) for c in program.subcommands), ".fi"]
    lines += [".SH DESCRIPTION", *map(escaped, program.top.about)]
    lines += [line for entry in program.top.entries for line in described(entry)]
    lines += [line for command in program.subcommands for line in section(command)]
    for text in program.top.footer:
        heading, _, rest = text.partition(": ")
        lines += [f'.SH "{heading.upper()}"', escaped(rest)] if rest else [".PP", escaped(text)]
    return "\n".join(lines) + "\n" + ENDING
