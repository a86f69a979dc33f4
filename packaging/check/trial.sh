# shellcheck shell=bash
# Tries an installed Lockstep in the latest root, and judges what it wrote from outside, so that the root stays bare.
: "${root:?}" "${display:?}"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_for WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" >/dev/null; do
        ((SECONDS < deadline)) || fail "no $1 after two minutes"
        sleep 1
    done
}

give_job() {
    local example=$root/resources/example/logs
    install -m 755 "$root"/packaging/check/{job,window}.sh "${given:?}"
    install -D -m 644 "$example/baseline.log" "$given/logs/基线.log"
    install -m 644 "$example/rerun.log" "$given/logs/重跑.log"
    install -m 644 "$example/bf16-no-master.log" "$given/logs/新款芯片.log"
    printf '第%s步，损失：%s\n' 1 2.5 2 2.3 3 2.1 4 2.0 5 1.9 | iconv -f UTF-8 -t GB18030 >"$given/logs/国标.log"
}

try_command_line() {
    as_user /given/job.sh "$1"
    local file
    for file in "${results:?}"/{figure,report}.pdf; do
        [[ $(pdftotext "$file" -) == *新款芯片* ]] || fail "$file lacks the run's Chinese name"
        [[ $(pdffonts "$file") == *NotoSansCJK* ]] || fail "$file has no font with Chinese glyphs"
        [[ $(pdffonts "$file") == *Inter* ]] || fail "$file is not set in Inter"
    done
}

shows_a_plot() {
    import -display "$display" -window root "$results/window.png"
    # The start page and a window that is still loading have no red; a failing verdict has.
    (($(convert "$results/window.png" -scale 50% -fx 'r > g + 0.35 && r > b + 0.35 && g < 0.35' \
        -format '%[fx:round(mean * w * h)]' info:) > 20))
}

try_window() {
    local window running file
    # The display's abstract socket reaches into the root.
    as_user DISPLAY="$display" LANG=C.UTF-8 /given/window.sh "$1" &
    running=$!
    wait_for window env DISPLAY="$display" xdotool search --onlyvisible --name Lockstep
    wait_for "verdict in the window" shows_a_plot
    sleep 2
    shows_a_plot
    touch "$results/seen"
    wait_for "list of loaded files" test -e "$results/loaded"
    window=$(DISPLAY=$display xdotool search --onlyvisible --name Lockstep)
    DISPLAY=$display xdotool windowfocus --sync "$window" sleep 1 key ctrl+q
    wait_for "end after Ctrl+Q" test ! -e "/proc/$running"
    wait "$running" || fail "the window ended with $?"
    for file in libqxcb.so libqsvg NotoSansCJK Inter-; do
        grep -q "$file" "$results/loaded" || fail "the window didn't load $file"
    done
    # A bare system has no session, which Qt remarks on.
    if grep -v XDG_RUNTIME_DIR "$results/window-stderr"; then fail "the window complained"; fi
}

# try_lockstep PROGRAM
try_lockstep() {
    give_job
    try_command_line "$1"
    try_window "$1"
}
