# Timing a command, and printing its row.

misses=0
declare -A peer_seconds

wanted() { [[ $1 =~ ${ROWS:-.} ]]; }
installed() { command -v "$1" >/dev/null; }
calculate() { awk "BEGIN { printf \"%.9g\", $1 }"; }
holds() { awk "BEGIN { exit !($1) }"; }

# Sets $seconds and $megabytes. A command that fails ends the run, since its time would be no use.
# usage: [from=FILE] [to=FILE] [within=SECONDS] [worst_status=N] clock COMMAND ...
clock() {
    local status
    read -r seconds megabytes status < <(
        "$tools/stopwatch" "${within:-1}" "${from:-/dev/null}" "${to:-/dev/null}" "$@" 2>"$work/said"
    ) && ((status <= ${worst_status:-0})) && return
    echo "failed: $*" >&2
    head -n 5 "$work/said" >&2
    exit 1
}

# Times a peer only once for each KEY. Sets $peer to its seconds, or to nothing where it is absent.
# usage: clock_peer KEY COMMAND ...
clock_peer() {
    local key=$1 seconds megabytes
    shift
    if [[ -z ${peer_seconds[$key]:-} ]] && installed "$1"; then
        clock "$@"
        peer_seconds[$key]=$seconds
    fi
    peer=${peer_seconds[$key]:-}
}

# Sets $tiny for the next row. The empty program is timed afresh, since a machine's pace drifts.
clock_tiny() {
    local seconds megabytes empty
    within=0.05 clock "$tools/empty"
    empty=$seconds
    within=0.05 clock "$@"
    tiny=$(calculate "$seconds / $empty")
}

print_line() {
    printf '%-46s %8s %16s %6s %5s  %-20s %8s %7s\n' "$@" | sed 's/ *$//'
}

print_heading() {
    echo "$(perft --version), $(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo), $(nproc) cores"
    print_line row seconds 'a second' MB tiny against ratio target
}

three_digits() {
    awk -v n="$1" 'BEGIN { printf (n >= 99.5 ? "%.0f" : n >= 9.95 ? "%.1f" : "%.2f"), n }'
}

with_prefix() {
    local n=$1 prefix
    for prefix in '' k M G T; do
        holds "$n >= 999.5" || break
        n=$(calculate "$n / 1000")
    done
    echo "$(three_digits "$n")$prefix"
}

# Prints the last clock. PEER_SECONDS is what the peer takes for as much work, or empty.
# usage: [most_megabytes=N] row NAME AMOUNT UNITS [PEER PEER_SECONDS [TARGET]]
row() {
    local name=$1 amount=$2 units=$3 against=${4:-} theirs=${5:-} target=${6:-}
    local ratio=${4:+-} start='' memory=$megabytes
    if [[ $theirs ]]; then
        ratio=$(three_digits "$(calculate "$theirs / $seconds")")
        holds "$theirs / $seconds >= ${target:-0}" || ratio="!$ratio"
    fi
    if [[ ${tiny:-} ]]; then
        start=$(three_digits "$tiny")
        holds "$tiny <= 2" || start="!$start"
    fi
    holds "$megabytes <= ${most_megabytes:-$megabytes}" || memory="!$memory"
    [[ $ratio$start$memory != *!* ]] || ((++misses))
    print_line "$name" "$(printf %.4f "$seconds")" \
        "$(with_prefix "$(calculate "$amount / $seconds")") $units" \
        "$memory" "$start" "$against" "$ratio" "$target"
    tiny=
}

# usage: threads_row NAME AMOUNT UNITS TARGET COMMAND ...
threads_row() {
    wanted "$1" || return 0
    clock "${@:5}" -j1
    local alone=$seconds
    clock "${@:5}" -j2
    row "$1" "$2" "$3" 'one thread' "$alone" "$4"
}
