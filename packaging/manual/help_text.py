"""Reads the subcommands and options out of the program's help."""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field

# Where CLI11 starts an entry's description.
COLUMN = 30


@dataclass
class Entry:
    """An option, a positional argument or a subcommand."""

    heading: str
    names: list[str]
    value: str  # the placeholder, such as "NAME|FILE"; empty for a flag
    text: str

    @property
    def is_option(self) -> bool:
        return self.names[0].startswith("-")

    @property
    def choices(self) -> list[str]:
        """Placeholders are in capitals, so "abs|percent" lists the words themselves."""
        return self.value.split("|") if re.fullmatch(r"[a-z][\w-]*(\|[a-z][\w-]*)+", self.value) else []

    @property
    def takes_path(self) -> bool:
        return re.search("FILE|PATH|FOLDER|DIR", self.value) is not None


@dataclass
class Command:
    name: str
    about: list[str] = field(default_factory=list)
    usage: str = ""
    entries: list[Entry] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)

    @property
    def options(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_option]


@dataclass
class Program:
    version: str
    top: Command
    subcommands: list[Command]
    rules: list[str]


def parse_entry(heading: str, line: str) -> Entry:
    # A name that reaches the column has its description on the next line.
    end = COLUMN if line[COLUMN - 1:COLUMN] == " " else len(line)
    names, _, value = line[:end].strip().partition(" ")
    return Entry(heading, names.split(","), value.strip(), line[end:].strip())


def parse_help(name: str, text: str) -> Command:
    command, heading = Command(name), ""
    for line in filter(str.strip, text.splitlines()):
        if line.startswith("Usage: "):
            command.usage = line.removeprefix("Usage: ")
        elif not command.usage:
            command.about.append(line)
        elif line.startswith(" " * COLUMN):
            command.entries[-1].text = f"{command.entries[-1].text} {line.strip()}".strip()
        elif line.startswith("  "):
            command.entries.append(parse_entry(heading, line))
        elif line.endswith(":"):
            heading = line.removesuffix(":")
        else:
            command.footer.append(line)
    if not any("--help" in entry.names for entry in command.options) or not all(e.text for e in command.entries):
        raise SystemExit(f"The help of {name} has a layout that is not understood:\n{text}")
    return command


def read_program(path: str) -> Program:
    def output(*arguments: str) -> str:
        # In English, and without the user's own rules.
        with tempfile.TemporaryDirectory() as home:
            environment = os.environ | {"LOCKSTEP_LANGUAGE": "en", "HOME": home, "XDG_CONFIG_HOME": home}
            return subprocess.check_output([path, *arguments], env=environment, encoding="utf-8")

    top = parse_help("lockstep", output("--help"))
    names = [entry.names[0] for entry in top.entries if not entry.is_option]
    subcommands = [parse_help(name, output(name, "--help")) for name in names]
    rules = [rule["name"] for rule in json.loads(output("rules", "--json"))["rules"]]
    return Program(output("--version").strip(), top, subcommands, rules)
