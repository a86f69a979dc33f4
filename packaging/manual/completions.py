"""Writes the completions for bash and zsh."""

import re
from shlex import quote

from help_text import Command, Entry, Program

# It needs nothing of the bash-completion package, which a cluster may lack.
BASH = """# bash completion for lockstep, made from its --help.
_lockstep() {{
    local current=$2 previous=$3 options='' words='' paths=yes
    # Bash splits --option=value at the sign.
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    case ${{COMP_WORDS[1]}} in
{commands}
    esac
    if ((COMP_CWORD == 1)); then
        options={options} words={names}
    fi
    [[ $current != -* || -z $options ]] || words=$options paths=''
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if [[ -n $paths ]]; then
        compopt -o filenames -o default 2>/dev/null
        # With no word to offer, bash's own completion of paths takes over.
        ((${{#COMPREPLY[@]}} == 0)) || mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$current")
    fi
}}
complete -F _lockstep lockstep
"""

ZSH = """#compdef lockstep
# zsh completion for lockstep, made from its --help.
if ((CURRENT == 2)); then
    local -a subcommands=({names})
    [[ $PREFIX == -* ]] || _describe subcommand subcommands
    _arguments {options} '*:path:_files'
    return
fi
shift words
((CURRENT--))
case $words[1] in
{commands}
*) _files ;;
esac
"""


def words_for(entry: Entry, program: Program) -> list[str]:
    return program.rules if "--rule" in entry.names else entry.choices


def option_names(command: Command) -> str:
    return quote(" ".join(name for entry in command.options for name in entry.names))


def bash_case(command: Command, program: Program) -> str:
    lines = [f"    {command.name})", f"        options={option_names(command)}", "        case $previous in"]
    for entry in command.options:
        if entry.value:
            words, paths = quote(" ".join(words_for(entry, program))), "yes" if entry.takes_path else "''"
            lines.append(f"        {' | '.join(entry.names)}) options='' words={words} paths={paths} ;;")
    return "\n".join([*lines, "        esac", "        ;;"])


def bash_completion(program: Program) -> str:
    return BASH.format(
        commands="\n".join(bash_case(command, program) for command in program.subcommands),
        options=option_names(program.top),
        names=quote(" ".join(command.name for command in program.subcommands)),
    )


def zsh_options(command: Command, program: Program) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[][:\\]", r"\\\g<0>", text)

    specifications = []
    for entry in command.options:
        words = " ".join(words_for(entry, program))
        if words and entry.takes_path:
            action = f"{{compadd {words}; _files}}"
        else:
            action = f"({words})" if words else "_files" if entry.takes_path else " "
        value = f":{escaped(entry.value)}:{action}" if entry.value else ""
        repeat = "*" if "repeatable" in entry.text else ""
        specifications += [quote(f"{repeat}{name}[{escaped(entry.text)}]{value}") for name in entry.names]
    return " \\\n        ".join(specifications)


def zsh_completion(program: Program) -> str:
    cases = [f"{c.name})\n    _arguments {zsh_options(c, program)} '*:path:_files' ;;" for c in program.subcommands]
    return ZSH.format(
        names=" ".join(quote(f"{command.name}:{command.about[0]}") for command in program.subcommands),
        options=zsh_options(program.top, program),
        commands="\n".join(cases),
    )
